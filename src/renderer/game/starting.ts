import type { Code } from '../../core/game/clue'
import { drawable, GRADES } from '../../core/game/games'
import { isAskedFor, isOutdated, resumesWith } from '../../core/game/next'
import type { Play } from '../../core/game/play'
import { applyMove, type Origin, type Round } from '../../core/game/round'
import { standingOfPlay } from '../../core/game/series'
import { rulesOf, type Setup } from '../../core/game/setup'
import { slotOf } from '../../core/game/slot'
import {
  continuePlay,
  firstRoundSetup,
  hasOpenGuesses,
  isWorthAsking,
  startPlay,
} from '../../core/game/start'
import { stampOf } from '../../core/basics/stamp'
import { codeName } from '../../core/wording/names'
import type { Dealer } from './dealing'
import type { Parts } from './parts'
import type { Stopwatch } from './stopwatch'
import type { Table } from './table.svelte'
import type { Tally } from './tally.svelte'

interface StartOptions {
  /** For this round and the next ones; without them, secrets are drawn. */
  secrets?: Code[]
  origin?: Origin
  /** What the first round has besides its secret. */
  round?: Omit<Round, 'setup' | 'secret' | 'origin' | 'moves'>
  /** What the play has from its start, such as the players of a match. */
  play?: Partial<Play>
  /** Shown under the board, and said, as the round opens. */
  note?: string
}

/** The ways in which a round comes onto the table. */
export interface Starting {
  /** Resumes the game if it is in progress as asked for, and else starts it. */
  open(asked: Setup, note?: string): Promise<boolean>
  resume(saved: Play, note?: string): Promise<void>
  /** Starts a game anew. Gives false if the player would rather keep the one that it replaces. */
  start(asked: Setup, options?: StartOptions): Promise<boolean>
  /** Lays a round on the table that is never saved or recorded, such as a lesson's. */
  visit(round: Round, options?: Pick<StartOptions, 'play' | 'note'>): Promise<void>
  /** The next round of a series; once that is over, the same game anew. */
  nextRound(play: Play, options?: Pick<StartOptions, 'secrets' | 'note'>): Promise<void>
  /** The same game with a new secret, in the language that the player has chosen by now. */
  restart(play: Play, note?: string): Promise<void>
  /** Lets a round that nobody has touched follow a changed setting, such as the words' language. */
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

export function createStarting(parts: Parts, { table, stopwatch, dealer, tally }: Own): Starting {
  const { session, words, clock, emit, hooks } = parts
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
    await dealer.loadDictionary(saved.round.setup)
    const latest = table.plays[slotOf(saved)] ?? saved
    show(latest, note ?? (hasOpenGuesses(latest) ? t('round.resumed') : undefined))
  }

  async function start(asked: Setup, options: StartOptions = {}): Promise<boolean> {
    void flush()
    const { secrets = [], origin = 'person', play: extras } = options
    const player = session.player.id
    const slot = slotOf({
      setup: session.complete(asked),
      round: { origin, ...options.round },
      began: extras?.began ?? null,
      practice: extras?.practice,
    })
    const saved = table.plays[slot]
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
    const round = { ...dealt.value.round, ...options.round }
    await dealer.loadDictionary(round.setup)
    // A list can take a moment to load, in which the player may have played on, or changed.
    if (session.player.id !== player) return false
    void flush()
    const old = table.plays[slot]
    const notes = [options.note, old && hasOpenGuesses(old) && giveUp(old)]
    const play = startPlay(
      { ...round.setup, game: setup.game },
      round,
      dealer.newId(),
      dealt.value.queue,
    )
    // The work on a puzzle begins with reading it, long before the first key.
    if (round.given) play.began = stampOf(clock.now())
    show({ ...play, ...extras }, notes.filter(Boolean).join(' '))
    return true
  }

  function visit(round: Round, { play, note }: StartOptions = {}): Promise<void> {
    const fresh = startPlay(round.setup, round, dealer.newId(), [])
    return load({ ...fresh, unrecorded: {}, ...play }, note)
  }

  async function nextRound(play: Play, options: StartOptions = {}): Promise<void> {
    const { next } = standingOfPlay(play)
    if (next === null) return restart(play)
    const setup = { ...play.setup, game: next }
    const dealt = await dealer.deal(setup, options.secrets ?? play.queue, 'person')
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
    if (table.play && isOutdated(table.play, session.preferences)) await restart(table.play)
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
    await dealer.loadDictionary(play.round.setup)
    stopwatch.settle()
    show(play, note)
  }

  function show(play: Play, note?: string): void {
    table.lay(play, note)
    const { game } = play.setup
    if (!play.unrecorded && session.settings.lastGame !== game)
      void session.change({ lastGame: game })
    emit({ type: 'opened', play, note: note || undefined })
  }

  return { open, resume, start, visit, nextRound, restart, refresh, flush }
}
