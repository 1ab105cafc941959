import { tick } from 'svelte'
import type { Code } from '../../core/game/clue'
import { gameOf } from '../../core/game/games'
import type { Play } from '../../core/game/play'
import { statusOf, type Origin } from '../../core/game/round'
import { isRoundOver, standingOfPlay } from '../../core/game/series'
import { rulesOf, setupKey, type Setup } from '../../core/game/setup'
import {
  continuePlay,
  firstRoundSetup,
  hasOpenGuesses,
  isUntouched,
  isWorthAsking,
  startPlay,
} from '../../core/game/start'
import { stampOf, type Stamp } from '../../core/stamp'
import { codeName, gameName } from '../../core/text/names'
import { afterPaint } from '../after-paint'
import { announce } from '../audio/announcer.svelte'
import { clock } from './clock.svelte'
import { confirm, dialogs } from './dialogs.svelte'
import { focusBoard } from './focus'
import { notices } from './notices.svelte'
import { completeSetup, deal, newId } from './secrets'
import { session, t } from './session.svelte'
import { sitting } from './sitting.svelte'
import { savePlay, table } from './table.svelte'
import { loadDictionary, wordsFor } from './words'

export interface StartOptions {
  /** For this round and the next ones; without them, secrets are drawn. */
  secrets?: Code[]
  origin?: Origin
  began?: Stamp
  duel?: Play['duel']
  /** Shown under the board, and said, as the round opens. */
  note?: string
}

/** Resumes the game if it is in progress as asked for, and else starts it. */
export async function openGame(asked: Setup, note?: string): Promise<boolean> {
  putAside()
  const saved = session.plays[asked.game]
  if (!saved) return startGame(asked, { note })
  const wanted = isUntouched(saved) ? completeSetup(asked) : { ...saved.setup, ...asked }
  if (setupKey(wanted) !== setupKey(saved.setup)) return startGame(asked, { note })
  await resume(saved, note)
  return true
}

export async function resume(saved: Play, note?: string): Promise<void> {
  putAside()
  clock.resting = true
  const lostLevel = gameOf(saved.setup.game).levels && statusOf(saved.round).outcome === 'lost'
  if (isRoundOver(saved) && !saved.duel && !lostLevel) return nextRound(saved, { note })
  await show(saved, note ?? (hasOpenGuesses(saved) ? t('round.resumed') : undefined))
}

/** Starts a game anew. Gives false if the player would rather keep the one that it replaces. */
export async function startGame(asked: Setup, options: StartOptions = {}): Promise<boolean> {
  putAside()
  const player = session.player.id
  const saved = session.plays[asked.game]
  if (saved && isWorthAsking(saved)) {
    if (!table.play) await show(saved)
    if (!(await mayReplace(saved))) return false
  }
  const setup = completeSetup(asked)
  const dealt = await deal(
    firstRoundSetup(setup),
    options.secrets ?? [],
    options.origin ?? 'person',
  )
  if (!dealt.ok) {
    notices.add(dealt.error)
    return false
  }
  // A list can take a moment to load, in which the player may have played on, or changed.
  if (session.player.id !== player) return false
  putAside()
  const old = session.plays[asked.game]
  const { round, queue } = dealt.value
  const notes = [options.note, old && hasOpenGuesses(old) ? giveUp(old) : undefined]
  const play = startPlay({ ...round.setup, game: setup.game }, round, newId(), queue)
  const { began = null, duel } = options
  await show({ ...play, began, ...(duel && { duel }) }, notes.filter(Boolean).join(' '))
  return true
}

/** The next round of a series; once that is over, the same game anew. */
export async function nextRound(play: Play, options: StartOptions = {}): Promise<void> {
  const { next } = standingOfPlay(play)
  if (next === null) return restart(play)
  const dealt = await deal({ ...play.setup, game: next }, options.secrets ?? play.queue, 'person')
  if (!dealt.ok) return notices.add(dealt.error)
  const following = continuePlay(play, dealt.value.round, newId(), dealt.value.queue)
  // The clock of a timed run does not wait for a key between its rounds.
  const began = play.setup.seconds ? stampOf(new Date()) : null
  await show({ ...following, began }, options.note)
}

/** The same game with a new secret, in the language that the player has chosen by now. */
export async function restart({ setup, queue }: Play): Promise<void> {
  const { game, list, custom } = setup
  // An own list may have been emptied or removed since; then the shipped one takes over.
  const own = list === undefined ? undefined : await wordsFor(setup, 'secrets')
  if (own && !own.ok) notices.add(own.error)
  await startGame({ game, custom, list: own?.ok ? list : undefined }, { secrets: queue })
}

/** Lets a round that nobody has touched follow a changed setting, such as the words' language. */
export async function refreshUntouched(): Promise<void> {
  const { play } = table
  if (!play || !isUntouched(play) || play.setup.list !== undefined) return
  const { game, custom } = play.setup
  if (setupKey(completeSetup({ game, custom })) !== setupKey(play.setup)) await restart(play)
}

/** Saves the game on the table up to this moment. */
export function putAside(): void {
  clock.settle()
  // Main takes calls in order, so there is no need to wait for this one.
  void table.flush()
}

function mayReplace(old: Play): Promise<boolean> {
  return confirm({
    title: t('ask.replaceTitle'),
    text: t('ask.replaceText', { game: gameName(t, old.setup.game) }),
    yes: t('command.newGame'),
    no: t('ask.keepPlaying'),
  })
}

/** Records the round as ended, and gives the sentence that names its secret. */
function giveUp(old: Play): string {
  const { round } = old
  const ended: Play = { ...old, round: { ...round, moves: [...round.moves, { type: 'end' }] } }
  void savePlay(ended, { record: true })
  sitting.count(ended)
  return t('round.oldSecret', { secret: codeName(t, rulesOf(round.setup), round.secret) })
}

async function show(play: Play, note?: string): Promise<void> {
  const dictionary = await loadDictionary(play.round.setup)
  if (!dictionary.ok) notices.add(dictionary.error)
  table.play = play
  table.remark = note ? { text: note, refusal: false } : null
  table.saveSoon()
  // The first save is slow, and should neither delay the board nor be left to the first row.
  afterPaint(() => void table.flush())
  const { game } = play.setup
  if (session.settings.lastGame !== game) void session.change({ lastGame: game })
  announce({ type: 'opened', play, note: note || undefined })
  await tick()
  if (!dialogs.isOpen) focusBoard()
}
