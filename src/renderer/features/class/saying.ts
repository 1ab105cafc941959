import { placeText } from '../../../core/class/place'
import type { Play } from '../../../core/game/play'
import { isRoundOver } from '../../../core/game/series'
import type { Translator } from '../../../core/text/translator'
import type { App } from '../feature'

/** Whether the word may be heard now. */
export function isAudible(play: Play): boolean {
  const speak = play.practice?.speak
  return speak === 'before' || (speak === 'after' && isRoundOver(play))
}

/** The word's place in its list, and its clue. */
export function stepLines(t: Translator, { practice }: Play): string[] {
  if (!practice) return []
  const { clue: meaning } = practice
  return [placeText(t, practice), ...(meaning ? [t('lists.meaning', { meaning })] : [])]
}

export function sayStep(app: App, play: Play, moment: 'opened' | 'finished'): void {
  if (moment === 'opened' && !isRoundOver(play)) sayClue(app, play)
  // In speech mode the result has named the word already.
  if (moment === 'finished' && !app.session.settings.speech) speakWord(app, play)
}

export function sayClue(app: App, play: Play): void {
  for (const line of stepLines(app.t, play)) app.speech.say(line)
  speakWord(app, play)
}

/** By the built-in voice, also outside speech mode: a screen reader would show the spelling in braille. */
function speakWord({ speech, t }: App, play: Play): void {
  if (!play.practice || !isAudible(play)) return
  const { language = t.language } = play.round.setup
  // Grammar in brackets or after a comma is for the eye, and capitals might be spelled out.
  const text = play.practice.written.replace(/ *(?:[([].*?[)\]]|,.*)/g, '').toLowerCase()
  speech.voice.add([{ text, language }], 'plain')
}
