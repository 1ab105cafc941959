import type { Play } from '../../../core/game/play'
import { faultMessage, parseCode, type Challenge } from '../../../core/share/code'
import { launchOf } from '../../../core/share/launch'
import { summaryOf } from '../../../core/share/summary'
import { stampOf } from '../../../core/stamp'
import { dateText } from '../../../core/stats/wording'
import { languageName } from '../../../core/text/languages'
import { gameName } from '../../../core/text/names'
import type { Translator } from '../../../core/text/translator'
import type { App } from '../feature'

/** A round belongs to the day on which it began. */
export function dateOfPlay({ began }: Play): string {
  return (began ?? stampOf(new Date())).date
}

/** `Words, 4 letters (German)` */
export function titleOf(t: Translator, { game, language }: Challenge['setup']): string {
  const name = gameName(t, game)
  if (language === undefined) return name
  return t('share.gameInLanguage', { game: name, language: languageName(language, t.language) })
}

export async function copyResult({ api, game, table, t }: App): Promise<void> {
  const { play } = table
  if (!play || table.playing) return
  await api.copyText(summaryOf(play.round, titleOf(t, play.round.setup), dateOfPlay(play), t))
  game.tell(t('share.resultCopied'))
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
