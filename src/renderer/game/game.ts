import { carryOver, textOf } from '../../core/game/draft'
import { onwardOf } from '../../core/game/modes'
import { afterRound } from '../../core/game/next'
import type { Marks } from '../../core/game/notes'
import type { Play } from '../../core/game/play'
import { applyMove, repeatedRow, statusOf, type Round } from '../../core/game/round'
import { timeLeft } from '../../core/game/series'
import { submit } from '../../core/game/slips'
import type { Technique } from '../../core/game/techniques'
import type { Settings } from '../../core/settings'
import { refusalMessage } from '../../core/wording/names'
import { createDaily, type Daily } from './daily'
import { Dealer } from './dealing'
import type { Environment } from './environment'
import { Marking } from './marking.svelte'
import { createPlayers, type Players } from './players'
import { createStarting, type Starting } from './starting'
import { Stopwatch } from './stopwatch'
import { Table, type TableView } from './table.svelte'
import { Tally } from './tally.svelte'
import { createTyping, type Typing } from './typing'

/** The owner of the game in play. It takes intents, and tells what came of them through `emit`. */
export interface Game extends Typing, Starting {
  table: TableView
  daily: Daily
  players: Players
  tally: Pick<Tally, 'after'>
  /** OK: plays the row, or says why not. */
  play(): void
  /** Notes in the round that the player had help. */
  hint(technique?: Technique): void
  giveUp(): void
  /** The time is up, or the player quits the campaign or the match. */
  stopSeries(options?: { quietly?: boolean }): void
  /** Enter on a finished round: the next level, a retry, or the same game again. */
  goOn(): Promise<void>
  /** Keeps the player's own marks with the play. */
  mark(changes: Partial<Marks>): void
  marking: Pick<Marking, 'can' | 'go'>
  /** Changes settings, and lets an untouched round follow them. */
  changeSettings(changes: Partial<Settings>): Promise<void>
  /** Shows a sentence under the board, and has it said. */
  showRemark(text: string): void
  refuse(text: string): void
  /** Takes that sentence away. */
  clearRemark(): void
  /** Whether the player has the board in front of them. Only then does its time count. */
  attend(attending: boolean): void
  /** The player has pressed or clicked something, so a resumed game's time counts again. */
  wake(): void
}

export function createGame(environment: Environment): Game {
  const { session, emit, hooks } = environment
  const { t, tell } = session
  const table = new Table(environment)
  const stopwatch = new Stopwatch(environment, table, stopSeries)
  const dealer = new Dealer(environment)
  const marking = new Marking(table)
  const tally = new Tally(table)
  const starting = createStarting(environment, { table, stopwatch, dealer, tally })
  const daily = createDaily(environment, table, starting)

  /** The repeated guess that has been held back once, and is played if OK is pressed again. */
  let warned: { round: Round; row: number } | undefined

  function playRow(): void {
    stopwatch.settle()
    const { play, rules } = table
    if (!play || !rules || !table.playing) return
    if (timeLeft(play) === 0) return stopSeries()
    const guess = textOf(play.draft)
    const played = submit(play.round, guess, dealer.dictionary)
    // The coach explains such a refusal better than one line can.
    if (!played.ok && played.error === 'contradicts' && hooks.holdsBack(guess)) return
    if (!played.ok) return table.refuse(tell(refusalMessage(rules, played.error)))
    const earlier = repeatedRow(played.value)
    if (earlier === undefined) {
      if (hooks.holdsBack(guess)) return
    } else if (warned?.round !== play.round || warned.row !== earlier) {
      warned = { round: play.round, row: earlier }
      return table.refuse(t('refusal.playedBefore', { row: earlier + 1 }))
    }

    const next = { ...play, round: played.value, draft: carryOver(play.draft) }
    const { outcome, lives } = statusOf(next.round)
    const lifeLost = !outcome && lives < statusOf(play.round).lives
    table.remark = lifeLost ? { text: t('round.lifeLost', { lives }), refusal: false } : null
    if (outcome) table.commit(next, { record: true })
    else table.commitRow(next)
    emit({ type: 'evaluated', play: next })
    if (outcome) finish(next)
  }

  function hint(technique?: Technique): void {
    const hinted =
      table.round && applyMove(table.round, { type: 'hint', ...(technique && { technique }) })
    if (hinted?.ok) table.commit({ round: hinted.value })
  }

  function giveUp(): void {
    stopwatch.settle()
    const ended = table.round && table.playing && applyMove(table.round, { type: 'end' })
    if (!ended || !ended.ok) return
    table.remark = null
    table.commit({ round: ended.value }, { record: true })
    if (table.play) finish(table.play)
  }

  function finish(play: Play): void {
    const { outcome, guesses } = statusOf(play.round)
    tally.count(play)
    if (guesses === 0) daily.rememberSeen(play)
    if (afterRound(play) === 'result') return emit({ type: 'finished', play })
    const { secret } = play.round
    const note = t(outcome === 'won' ? 'round.timedWon' : 'round.oldSecret', { secret })
    void starting.nextRound(play, { note })
  }

  function stopSeries({ quietly = false } = {}): void {
    if (table.play && table.playing) tally.count(table.play)
    table.remark = null
    table.commit({ stopped: true })
    if (table.play && !quietly) emit({ type: 'finished', play: table.play })
  }

  async function goOn(): Promise<void> {
    const { play } = table
    if (!play || table.playing || hooks.goOn(play)) return
    // An ordinary game may be waiting beside a daily, and must not be ended.
    if (onwardOf(play) === 'otherGame') await starting.open({ game: play.setup.game })
    else await starting.nextRound(play)
  }

  async function changeSettings(changes: Partial<Settings>): Promise<void> {
    if ('language' in changes) table.remark = null
    await session.change(changes)
    await starting.refresh()
  }

  return {
    ...createTyping(environment, table),
    ...starting,
    table,
    daily,
    players: createPlayers(environment, table, starting, daily),
    tally,
    play: playRow,
    hint,
    giveUp,
    stopSeries,
    goOn,
    changeSettings,
    mark: (changes) => marking.mark(changes),
    marking,
    showRemark: (text) => table.showRemark(text),
    refuse: (text) => table.refuse(text),
    clearRemark: () => (table.remark = null),
    attend: (attending) => stopwatch.attend(attending),
    wake: () => stopwatch.rest(false),
  }
}
