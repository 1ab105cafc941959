import type { Play } from '../../../core/game/play'
import { resultsOf } from '../../../core/game/series'
import { dateText } from '../../../core/stats/wording'
import { faultMessage, parseCode, type Challenge } from '../../../core/share/code'
import { summaryOf } from '../../../core/share/summary'
import { stampOf } from '../../../core/stamp'
import { languageName } from '../../../core/text/languages'
import { gameName } from '../../../core/text/names'
import { api } from '../../state/api'
import { dialogs } from '../../state/dialogs.svelte'
import { nextRound, startGame } from '../../state/opening'
import { t, tell } from '../../state/session.svelte'
import { table } from '../../state/table.svelte'
import { scoreLine, turnNote, turnOf } from './duel'

/** A round belongs to the day on which it began. */
export function dateOfPlay({ began }: Play): string {
  return (began ?? stampOf(new Date())).date
}

/** `Words, 4 letters (German)` */
export function titleOf({ game, language }: Challenge['setup']): string {
  const name = gameName(t, game)
  if (language === undefined) return name
  return t('share.gameInLanguage', { game: name, language: languageName(language, t.language) })
}

export async function copyResult(): Promise<void> {
  const { play } = table
  if (!play || table.playing) return
  await api.copyText(summaryOf(play.round, titleOf(play.round.setup), dateOfPlay(play), t))
  table.tell(t('share.resultCopied'))
}

export function startChallenge({ setup, secret, date }: Challenge): Promise<boolean> {
  const note = t('share.opened', { date: dateText(t, date, { dateStyle: 'long' }) })
  return startGame(setup, { secrets: [secret], origin: 'person', note })
}

/** For text that was pasted onto the board. */
export async function playCode(text: string): Promise<void> {
  const challenge = parseCode(text)
  if (challenge.ok) await startChallenge(challenge.value)
  else table.refuse(tell(faultMessage(challenge.error)))
}

/** Two players swap: the one who has just guessed sets the next secret, or ends the match. */
export async function nextTurn(play: Play): Promise<void> {
  if (!play.duel || play.stopped) return nextRound(play)
  const turn = turnOf(play.duel, resultsOf(play).length)
  const score = scoreLine(play)
  const { setup } = play
  const answer = await dialogs.open(() => import('./SecretDialog.svelte'), {
    setup,
    ...turn,
    score,
  })
  if (answer === undefined || table.roundId !== play.roundId) return
  if (answer !== 'stop') return nextRound(play, { secrets: [answer.secret], note: turnNote(turn) })
  table.commit({ stopped: true })
  await startGame(setup, { note: t('share.duel.over', { score }) })
}
