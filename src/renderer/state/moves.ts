import { tick } from 'svelte'
import { carryOver, textOf } from '../../core/game/draft'
import type { Play } from '../../core/game/play'
import { applyMove, statusOf, submit } from '../../core/game/round'
import { standingOfPlay, timeLeft } from '../../core/game/series'
import { refusalMessage } from '../../core/text/names'
import { announce } from '../audio/announcer.svelte'
import { coach } from '../coach/coach.svelte'
import { clock } from './clock.svelte'
import { rememberSeen } from './daily'
import { confirm, dialogs } from './dialogs.svelte'
import { focusBoard } from './focus'
import { nextRound } from './opening'
import { t, tell } from './session.svelte'
import { sitting } from './sitting.svelte'
import { savePlay, table } from './table.svelte'
import { loadedDictionary } from './words'

/** OK: plays the row, or says why not. */
export function playRow(): void {
  clock.settle()
  const { play, rules } = table
  if (!play || !rules || !table.playing) return
  if (timeLeft(play) === 0) return stopSeries()
  const guess = textOf(play.draft)
  const played = submit(play.round, guess, loadedDictionary())
  if (!played.ok) return table.refuse(tell(refusalMessage(rules, played.error)))
  if (coach.stopsSlip(guess)) return

  const next = { ...play, round: played.value, draft: carryOver(play.draft) }
  const { outcome, lives } = statusOf(next.round)
  table.remark = null
  announce({ type: 'evaluated', play: next })
  if (outcome) return finish(next)
  table.commit(next)
  if (lives < statusOf(play.round).lives) {
    table.remark = { text: t('round.lifeLost', { lives }), refusal: false }
  }
}

/** Notes in the round that the player had help. */
export function takeHint(): void {
  const hinted = table.round && applyMove(table.round, { type: 'hint' })
  if (hinted?.ok) table.commit({ round: hinted.value })
}

export async function endGame(): Promise<void> {
  const asked = table.roundId
  const sure = await confirm({
    title: t('ask.endTitle'),
    text: t('ask.endText'),
    yes: t('command.endGame'),
    no: t('ask.keepPlaying'),
  })
  const { play } = table
  if (!sure || !play || play.roundId !== asked) return
  const ended = applyMove(play.round, { type: 'end' })
  table.remark = null
  if (ended.ok) finish({ ...play, round: ended.value })
}

/** The time is up, or the player quits the campaign. */
export function stopSeries(): void {
  if (table.play && table.playing) sitting.count(table.play)
  table.remark = null
  table.commit({ stopped: true })
  if (table.play) showResult(table.play)
}

/** Enter on a finished round: the next level, a retry, or the same game again. */
export async function goOn(): Promise<void> {
  const { play } = table
  if (!play || table.playing) return
  if (!play.duel) return nextRound(play)
  const { nextTurn } = await import('../views/share/actions')
  await nextTurn(play)
}

function finish(play: Play): void {
  const { outcome, guesses } = statusOf(play.round)
  // Whatever was waiting to be saved goes first: main must never see the end without its record.
  void table.flush()
  table.play = play
  void savePlay(play, { record: true })
  sitting.count(play)
  if (guesses === 0) rememberSeen(play)
  if (timeLeft(play) === null || play.duel || standingOfPlay(play).next === null) {
    return showResult(play)
  }
  const { secret } = play.round
  const note = t(outcome === 'won' ? 'round.timedWon' : 'round.oldSecret', { secret })
  void nextRound(play, { note })
}

function showResult(play: Play): void {
  announce({ type: 'finished', play })
  void tick().then(() => dialogs.isOpen || focusBoard())
}
