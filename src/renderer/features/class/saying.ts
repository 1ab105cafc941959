import { placeText } from '../../../core/class/place'
import { isIn, type Play } from '../../../core/game/play'
import { isRoundOver } from '../../../core/game/series'
import { languageName } from '../../../core/text/languages'
import type { Translator } from '../../../core/text/translator'
import type { App } from '../feature'

/** Whether the word may be heard now. */
export function isAudible(play: Play): boolean {
  const speak = isIn(play, 'practice') && play.mode.step.speak
  return speak === 'before' || (speak === 'after' && isRoundOver(play))
}

/** The word's place in its list, and its clue. */
export function stepLines(t: Translator, { mode }: Play): string[] {
  if (mode.kind !== 'practice') return []
  const { clue: meaning } = mode.step
  return [placeText(t, mode.step), ...(meaning ? [t('lists.meaning', { meaning })] : [])]
}

/** Why words of this language cannot be spoken; nothing if they can, or while that is not known. */
export function voiceFault({ speech: { voices }, t }: App, language: string): string | undefined {
  const known = voices.state === 'ready' || voices.state === 'missing'
  if (!known || voices.of(language).length > 0) return undefined
  return t('class.noVoice', { language: languageName(language, t.language) })
}

export function sayStep(app: App, play: Play, moment: 'opened' | 'finished'): void {
  if (moment === 'opened' && !isRoundOver(play)) sayClue(app, play)
  // In speech mode the result has named the word already.
  if (moment === 'finished' && !app.session.settings.speech) void speakWord(app, play)
}

export function sayClue(app: App, play: Play): void {
  for (const line of stepLines(app.t, play)) app.speech.say(line)
  void speakWord(app, play)
}

/**
 * By the built-in voice, also outside speech mode: a screen reader would show the spelling in braille.
 * A voice of another language would teach the wrong sound, so none stands in.
 */
async function speakWord(app: App, play: Play): Promise<void> {
  const { game, speech, t, table } = app
  if (!isIn(play, 'practice') || !isAudible(play)) return
  const { language = t.language } = play.round.setup
  await speech.voices.load()
  if (table.roundId !== play.roundId) return
  const fault = voiceFault(app, language)
  if (!fault) speech.voice.add([{ text: spokenForm(play.mode.step.written), language }], 'plain')
  else if (table.playing) game.tell(fault)
}

/** Grammar in brackets or after a comma is for the eye, and capitals might be spelled out. */
function spokenForm(written: string): string {
  return written.replace(/ *(?:[([].*?[)\]]|,.*)/g, '').toLowerCase()
}
