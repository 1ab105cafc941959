import { stampOf, type Stamp } from '../../core/basics/stamp'
import type { Code } from '../../core/game/clue'
import { drawable, GRADES } from '../../core/game/games'
import { SOLO, type Mode } from '../../core/game/mode'
import { slotOf, standingOfPlay } from '../../core/game/modes'
import { isAskedFor, isOutdated, resumesWith, underClueCheck } from '../../core/game/next'
import type { Notes } from '../../core/game/notes'
import type { Play } from '../../core/game/play'
import { applyMove, type Origin, type Round } from '../../core/game/round'
import { resultsOf } from '../../core/game/series'
import { rulesOf, type Setup } from '../../core/game/setup'
import {
  continuePlay,
  firstRoundSetup,
  hasOpenGuesses,
  hasOpenWork,
  isWorthAsking,
  startPlay,
} from '../../core/game/start'
import { codeName } from '../../core/wording/names'
import type { Dealer } from './dealing'
import type { Environment } from './environment'
import type { Stopwatch } from './stopwatch'
import type { Table } from './table.svelte'
import type { Tally } from './tally.svelte'

interface StartOptions {
  /** For this round and the next ones; without them, secrets are drawn. */
  secrets?: Code[]
  origin?: Origin
  mode?: Mode
  /** The round before this one, in a series that its feature deals itself. */
  follows?: Play
  /** A puzzle's rows. */
  given?: Code[]
  /** For a round that begins as it is opened, and not with its first key. */
  began?: Stamp
  /** Shown under the board, and said, as the round opens. */
  note?: string
}

/** The ways in which a round comes onto the table. */
export interface Starting {
  /** Resumes the game if it is in progress as asked for, and else starts it. */
  open(asked: Setup, note?: string): Promise<boolean>
  resume(saved: Play, note?: string): Promise<void>
  /** Lays a play back on the table as it was left for a lesson, even a finished one. */
  comeBack(play: Play): Promise<void>
  /** Starts a game anew. Gives false if the player would rather keep the one that it replaces. */
  start(asked: Setup, options?: StartOptions): Promise<boolean>
  /** Lays a round on the table that is never saved or recorded, such as a lesson's. */
  visit(round: Round, mode: Mode, options?: { notes?: Notes; note?: string }): Promise<void>
  /** The next round of a series; once that is over, the same game anew. */
  nextRound(play: Play, options?: Pick<StartOptions, 'secrets' | 'note'>): Promise<void>
  /** The same game with a new secret, in the language that the player has chosen by now. */
  restart(play: Play, note?: string): Promise<void>
  /** Lets the round follow the clue check, and one that nobody has touched any other setting too. */
  refresh(): Promise<void>
  /** Saves the game on the table up to this moment. */
  flush(): Promise<void>
}

interface Own {
  table: Table
  stopwatch: Stopwatch
  dealer: Dealer
  tally: Tally
}

export function createStarting(
  environment: Environment,
  { table, stopwatch, dealer, tally }: Own,
): Starting {
  const { session, words, clock, emit, hooks } = environment
  const { t } = session

  async function open(asked: Setup, note?: string): Promise<boolean> {
    void flush()
    const saved = table.plays[asked.game]
    if (!saved || !isAskedFor(saved, asked, session.preferences)) return start(asked, { note })
    await resume(saved, note)
    return true
  }

  async function resume(saved: Play, note?: string): Promise<void> {
    stopwatch.rest(true)
    if (resumesWith(saved) === 'nextRound') return nextRound(saved, { note })
    if (!(await isStillAsked(dealer.loadDictionary(saved.round.setup)))) return
    const latest = savedIn(slotOf(saved)) ?? saved
    show(latest, note ?? (hasOpenGuesses(latest) ? t('round.resumed') : undefined))
  }

  function comeBack(play: Play): Promise<void> {
    const saved = savedIn(slotOf(play))
    stopwatch.rest(true)
    return load(saved?.roundId === play.roundId ? saved : play)
  }

  async function start(asked: Setup, options: StartOptions = {}): Promise<boolean> {
    void flush()
    const { secrets = [], origin = 'person', mode = SOLO, given, follows } = options
    const player = session.player.id
    const slot = slotOf({ mode, setup: session.complete(asked) })
    const saved = savedIn(slot)
    if (saved && isWorthAsking(saved)) {
      if (!table.play) await load(saved)
      if (!(await hooks.mayReplace(saved))) return false
    }
    const setup = session.complete(asked)
    const dealt = await dealer.deal(firstRoundSetup(setup), secrets, origin)
    if (!dealt.ok) {
      emit({ type: 'trouble', message: dealt.error })
      return false
    }
    const round = { ...dealt.value.round, ...(given && { given }) }
    await dealer.loadDictionary(round.setup)
    // A list can take a moment to load, in which the player may have played on, or changed.
    if (session.player.id !== player) return false
    void flush()
    const old = savedIn(slot)
    // Main replaces only a game that this window has saved, and this may be another computer's.
    if (old && old !== table.play && !hasOpenWork(old)) void table.save(old, false)
    const notes = [options.note, old && hasOpenWork(old) && giveUp(old)]
    const play = startPlay(
      { ...round.setup, game: setup.game },
      round,
      dealer.newId(),
      dealt.value.queue,
      mode,
    )
    // The work on a puzzle begins with reading it, long before the first key.
    const began = options.began ?? (round.given ? stampOf(clock.now()) : null)
    const series = follows && { seriesId: follows.seriesId, earlier: resultsOf(follows) }
    show({ ...play, ...series, began }, notes.filter(Boolean).join(' '))
    return true
  }

  function visit(round: Round, mode: Mode, { notes = {}, note = '' } = {}): Promise<void> {
    return load({ ...startPlay(round.setup, round, dealer.newId(), [], mode), notes }, note)
  }

  async function nextRound(play: Play, options: StartOptions = {}): Promise<void> {
    const { next } = standingOfPlay(play)
    if (next === null) return restart(play)
    const setup = { ...play.setup, game: next }
    const dealing = dealer.deal(setup, options.secrets ?? play.queue, 'person')
    if (!(await isStillAsked(dealing))) return
    const dealt = await dealing
    if (!dealt.ok) return emit({ type: 'trouble', message: dealt.error })
    const following = continuePlay(play, dealt.value.round, dealer.newId(), dealt.value.queue)
    // The clock of a timed run does not wait for a key between its rounds.
    await load({ ...following, began: setup.seconds ? stampOf(clock.now()) : null }, options.note)
  }

  async function restart({ setup, queue }: Play, note?: string): Promise<void> {
    const { game, list, custom } = setup
    // An own list may have been emptied or removed since; then the shipped one takes over.
    const own = list === undefined ? undefined : await words.wordsFor(setup, 'secrets')
    if (own && !own.ok) emit({ type: 'trouble', message: own.error })
    const grade = setup.grade && Math.min(setup.grade, GRADES.made)
    const asked = own?.ok ? { game, list } : { game: queue.length > 0 ? game : drawable(game) }
    await start({ ...asked, custom, grade }, { secrets: queue, note })
  }

  async function refresh(): Promise<void> {
    const checked = table.play && underClueCheck(table.play, session.preferences)
    if (checked && checked !== table.play) table.commit(checked)
    if (table.play && isOutdated(table.play, session.preferences)) await restart(table.play)
  }

  /** A list can take a moment to load. If the player has changed by then, the game is not theirs. */
  async function isStillAsked(loading: Promise<unknown>): Promise<boolean> {
    const { id } = session.player
    await loading
    return session.player.id === id
  }

  function savedIn(slot: string | null): Play | undefined {
    return slot === null ? undefined : table.plays[slot]
  }

  function flush(): Promise<void> {
    stopwatch.settle()
    return table.flush()
  }

  /** Records the round as ended, and gives the sentence that names its secret. */
  function giveUp(old: Play): string {
    const ended = applyMove(old.round, { type: 'end' })
    if (ended.ok) {
      const play = { ...old, round: ended.value }
      void table.save(play, true)
      tally.count(play)
    }
    return t('round.oldSecret', { secret: codeName(t, rulesOf(old.round.setup), old.round.secret) })
  }

  async function load(play: Play, note?: string): Promise<void> {
    if (!(await isStillAsked(dealer.loadDictionary(play.round.setup)))) return
    stopwatch.settle()
    show(play, note)
  }

  function show(saved: Play, note?: string): void {
    const play = underClueCheck(saved, session.preferences)
    table.lay(play, note)
    // A puzzle is worked on by looking at it, so its time waits for no key.
    if (play.round.given) stopwatch.rest(false)
    const [lastGame, lastSlot] = [play.setup.game, slotOf(play)]
    const isNew = lastGame !== session.settings.lastGame || lastSlot !== session.settings.lastSlot
    if (lastSlot !== null && isNew) void session.change({ lastGame, lastSlot })
    emit({ type: 'opened', play, note: note || undefined })
  }

  return { open, resume, comeBack, start, visit, nextRound, restart, refresh, flush }
}
