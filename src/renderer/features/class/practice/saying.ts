import { isIn, type PlayIn } from '../../../../core/game/play'
import { gradeOf, type Sitting } from '../../../../core/game/practice'
import { rowsOf } from '../../../../core/game/round'
import { languageName } from '../../../../core/text/languages'
import type { Translator } from '../../../../core/text/translator'
import type { GameEvent } from '../../../../core/wording/events'
import { placeText } from '../../../../core/wording/figures'
import { spelledOut } from '../../../../core/wording/letters'
import { hideAnswer } from '../../../../core/words/clue'
import { layoutOf, spellingOf } from '../../../../core/words/entry'
import type { App } from '../../feature'
import { spellingIn } from './answering'

type Practice = PlayIn<'practice'>

/** Whether the entry may be heard now. In the other direction it is the clue. */
export function isAudible({ mode, round }: Practice): boolean {
  const { speak } = mode.settings
  return speak === 'before' || (speak === 'after' && (!!mode.reversed || !!gradeOf(round)))
}

/** Why words of this language cannot be spoken; nothing if they can, or while that is not known. */
export function voiceFault({ speech: { voices }, t }: App, language: string): string | undefined {
  const known = voices.state === 'ready' || voices.state === 'missing'
  if (!known || voices.of(language).length > 0) return undefined
  return t('class.noVoice', { language: languageName(language, t.language) })
}

/** With neither a clue nor a voice, the word is shown and then covered. */
export function isLookedAt(app: App, { mode }: Practice): boolean {
  const dictated = mode.settings.speak === 'before' && !voiceFault(app, mode.language)
  return !mode.task.clue && (!dictated || !!mode.reversed)
}

/** The row as it stands before it is typed in: what is shown, and the fields. */
export function openLayout(sitting: Sitting): (string | number[])[] {
  const { task, answerLanguage } = sitting
  return layoutOf(spellingIn(sitting), answerLanguage).map((part) =>
    typeof part === 'string' ? hideAnswer(part, task.answer, answerLanguage) : part,
  )
}

/** `la, 5 letters, 2 letters, 5 letters` */
function shapeText(t: Translator, sitting: Sitting): string {
  return openLayout(sitting)
    .map((part) =>
      typeof part === 'string' ? part.trim() : t('practice.letters', { count: part.length }),
    )
    .filter(Boolean)
    .join(', ')
}

/** All there is to go on. */
export function clueLines(app: App, play: Practice): string[] {
  const { t } = app
  const { mode, round, began } = play
  const place = placeText(t, mode)
  if (gradeOf(round)) return [place]
  if (isLookedAt(app, play) && !began) {
    return [place, t('practice.lookSpelled', { letters: spelledOut(t, round.secret) })]
  }
  const clue =
    mode.task.clue &&
    t(mode.reversed ? 'practice.word' : 'lists.meaning', { meaning: mode.task.clue })
  // In speech mode the window's voice would mispronounce the entry, which its own voice says next.
  const isVoiced = mode.reversed && app.session.settings.speech
  return [place, ...(clue && !isVoiced ? [clue] : []), shapeText(t, mode)]
}

export async function sayClue(app: App, play: Practice): Promise<void> {
  // Whether there is a voice decides whether the word is shown.
  if (!play.mode.task.clue && isAudible(play)) await app.speech.voices.load()
  if (app.table.roundId !== play.roundId) return
  for (const line of clueLines(app, play)) app.speech.say(line)
  await speakEntry(app, play)
}

/** The list's name, and the keys of the two buttons that a sighted player has before them. */
function openingLines({ commands: { keyOf }, t }: App, { mode, round }: Practice): string[] {
  if (gradeOf(round)) return [mode.name]
  return [mode.name, t('practice.helpKeys', { hint: keyOf('hint'), show: keyOf('endGame') })]
}

export function hear(app: App, event: Extract<GameEvent, { play: unknown }>): void {
  const { game, session, speech, t } = app
  const { play, type } = event
  if (!isIn(play, 'practice')) return
  const { mode, round } = play
  if (type === 'opened') {
    // Before the clue, which is then the last thing heard.
    if (mode.done.length === 0) for (const line of openingLines(app, play)) speech.say(line)
    void sayClue(app, play)
  } else if (type === 'evaluated') {
    const { clue, guess = '' } = rowsOf(round, -1)[0] ?? {}
    const accents = typeof clue === 'object' ? (clue.accents?.length ?? 0) : 0
    const missing = round.secret.length - guess.length
    const remarks = [
      ...(missing > 0 ? [t('practice.incomplete', { count: missing })] : []),
      ...(accents > 0 ? [t('practice.accents', { count: accents })] : []),
    ]
    if (remarks.length > 0) game.showRemark(remarks.join(' '))
  } else {
    // Orca may follow the focus to the next button in silence, since the field has gone.
    if (type === 'finished' && !session.settings.speech) speech.say(t('lesson.enterGoesOn'))
    void speakEntry(app, play)
  }
}

/**
 * By the built-in voice, also outside speech mode: a screen reader would show the spelling in braille.
 * A voice of another language would teach the wrong sound, so none stands in.
 */
async function speakEntry(app: App, play: Practice): Promise<void> {
  const { game, session, speech, t, table } = app
  const { language, reversed, settings, task } = play.mode
  const isClue = reversed && session.settings.speech && !gradeOf(play.round)
  if (!isAudible(play) && !isClue) return
  await speech.voices.load()
  if (table.roundId !== play.roundId) return
  const fault = voiceFault(app, language)
  if (!fault) speech.voice.add([{ text: spokenForm(task.written, language), language }], 'plain')
  else if (isClue) speech.say(t('practice.word', { meaning: spelledOut(t, task.written) }))
  else if (table.playing && settings.speak === 'before') game.showRemark(fault)
}

/** Grammar after the word is for the eye, and capitals might be spelled out. */
function spokenForm(written: string, language: string): string {
  const spelling = spellingOf(written, language)
  const parts = spelling.ok ? spelling.value.parts : []
  const spoken = parts.slice(0, parts.findLastIndex(({ asked }) => asked) + 1)
  return spoken
    .map(({ text }) => text)
    .join('')
    .replace(/\||\/\S+/g, '')
    .toLocaleLowerCase(language)
}
