import { stampOf } from '../../../core/basics/stamp'
import type { SubjectOf } from '../../../core/commands'
import { rowOf } from '../../../core/game/modes'
import { faultMessage, parseCode, spokenCode, type Challenge } from '../../../core/share/code'
import { launchOf } from '../../../core/share/launch'
import { codeOfRound, summaryOf } from '../../../core/share/summary'
import { languageName } from '../../../core/text/languages'
import type { Translator } from '../../../core/text/translator'
import { gameName } from '../../../core/wording/names'
import { dateText, setupDetails } from '../../../core/wording/stats'
import type { App } from '../feature'

/** `Words, 4 letters (German), easy pins` */
export function titleOf(t: Translator, setup: Challenge['setup']): string {
  const { game, language, easyPins, grade } = setup
  const name = gameName(t, game)
  const title = language
    ? t('share.gameInLanguage', { game: name, language: languageName(language, t.language) })
    : name
  return [title, setupDetails(t, { game, easyPins, grade })].filter(Boolean).join(', ')
}

export async function copyResult(app: App, past?: SubjectOf<'copyResult'>): Promise<void> {
  const { api, game, speech, t } = app
  const played = past ?? finishedOnTable(app)
  if (!played) return
  await api.copyText(summaryOf(played, titleOf(t, played.round.setup), t))
  if (past) speech.say(t('share.resultCopied'))
  else game.showRemark(t('share.resultCopied'))
  speech.say(spokenCode(codeOfRound(played, t)))
}

export function finishedOnTable({ table }: App): SubjectOf<'copyResult'> | undefined {
  const { play } = table
  const mode = play && rowOf(play.mode).recorded(play.mode)
  if (!play || !mode || table.playing) return undefined
  // A round belongs to the day on which it began.
  const { date } = play.began ?? stampOf(new Date())
  return { round: play.round, mode, date, playerName: table.playerOf(play).name }
}

export async function startChallenge(app: App, challenge: Challenge): Promise<boolean> {
  const { game, t, words } = app
  const launch = await launchOf(challenge, stampOf(new Date()).date, (language) =>
    words.wordsFor({ game: challenge.setup.game, language }, 'daily'),
  )
  const date = dateText(t, challenge.date, { dateStyle: 'long' })
  return game.players.launch(launch, t('share.opened', { date }))
}

/** For text that was pasted onto the board. */
export async function playCode(app: App, text: string): Promise<void> {
  const challenge = parseCode(text)
  if (challenge.ok) await startChallenge(app, challenge.value)
  else app.game.refuse(app.tell(faultMessage(challenge.error)))
}
