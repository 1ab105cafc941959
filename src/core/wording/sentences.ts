import { isRecorded, rowOf } from '../game/modes'
import type { Play } from '../game/play'
import { rowsOf, statusOf, type Round } from '../game/round'
import type { Rules } from '../game/rules'
import { isRoundOver } from '../game/series'
import { rulesOf } from '../game/setup'
import { languageName } from '../text/languages'
import type { Translator } from '../text/translator'
import type { GameEvent } from './events'
import { headlineOf, namedFigures } from './figures'
import { spelledOut } from './letters'
import { playName, ruleLine, symbolName } from './names'
import { codePart, playedRowParts, spokenSymbol, type RowForm } from './row-speech'
import { embed, type Sentence, type Weight } from './speech'

/** Short speech tells the tries only when so few are left. */
const FEW_TRIES = 2

export function sentence(t: Translator, text: string, weight: Weight = 'plain'): Sentence {
  return { parts: [{ text, language: t.language }], weight }
}

/** Those of the texts that there are. */
export function sentences(t: Translator, ...texts: (string | false | undefined)[]): Sentence[] {
  return texts.flatMap((text) => (text ? sentence(t, text) : []))
}

/** What the voice and the screen reader say of an event. */
export function sentencesFor(t: Translator, event: GameEvent, short = false): Sentence[] {
  switch (event.type) {
    case 'opened':
      return startSentences(t, event.play, short, event.note)
    case 'placed':
    case 'erased':
    case 'held':
      return [sentence(t, echo(t, event), 'echo')]
    case 'cleared':
      return [sentence(t, t('access.cleared'))]
    case 'refused':
      return [sentence(t, event.text)]
    case 'evaluated':
      if (short && isSolvedPuzzle(event.play.round)) return []
      return [
        ...rowSentences(t, event.play.round, -1, short ? 'short' : 'full', 'kept'),
        ...whatIsLeft(t, event.play.round, short),
      ]
    case 'finished':
      return endSentences(t, event.play, short)
    case 'tick':
      return isWorthTelling(event.secondsLeft)
        ? [sentence(t, t('access.timeLeft', { seconds: event.secondsLeft }), 'kept')]
        : []
    case 'rowEntered':
      return [sentence(t, t('access.row', { row: event.row + 1 }))]
    case 'rowChosen':
      return [
        ...rowSentences(t, event.round, event.row, short ? 'brief' : 'full'),
        ...(event.explanation ? [sentence(t, event.explanation)] : []),
      ]
  }
}

/** A played row, or nothing if there is no such row. -1 is the last. */
export function rowSentences(
  t: Translator,
  round: Round,
  index: number,
  form: RowForm = 'full',
  weight: Weight = 'plain',
): Sentence[] {
  const parts = playedRowParts(t, round, index, form)
  return parts ? [{ parts, weight }] : []
}

export function resultSentences(t: Translator, play: Play, weight: Weight = 'plain'): Sentence[] {
  if (play.mode.kind === 'practice') {
    const spelled = t('practice.spelled', { letters: spelledOut(t, play.round.secret) })
    return [sentence(t, headlineOf(t, play), weight), sentence(t, spelled)]
  }
  const write = (secret: string): string => t('result.secret', { secret })
  return [
    sentence(t, headlineOf(t, play), weight),
    { parts: embed(t.language, write, codePart(t, play.round.setup, play.round.secret)), weight },
  ]
}

export function figureSentences(t: Translator, play: Play): Sentence[] {
  // Once the round is over, its tries are of no use.
  return namedFigures(t, play)
    .filter(({ name }) => name !== 'triesLeft' || !isRoundOver(play))
    .map(({ text }) => sentence(t, text))
}

/** The game and its rule, and the secret's language if that is not the window's. */
export function gameSentences(t: Translator, play: Play): Sentence[] {
  const { setup } = play.round
  const { language = t.language } = setup
  const texts = [playName(t, { ...play, setup }), ruleLine(t, setup)]
  if (play.mode.kind === 'daily') texts.push(t('board.daily'))
  if (language !== t.language) {
    texts.push(t('board.secretLanguage', { language: languageName(language, t.language) }))
  }
  return texts.map((text) => sentence(t, text))
}

/** Which digit types which colour; nothing in a game without colours, or where they go by their digits. */
export function colourKeys(t: Translator, rules: Rules): string | undefined {
  if (rules.symbols !== 'colours' || symbolName(t, rules, '1') === '1') return undefined
  const keys = [...rules.alphabet].map((key) => `${key} ${symbolName(t, rules, key)}`)
  return t('access.colourKeys', { keys: keys.join(', ') })
}

function startSentences(t: Translator, play: Play, short: boolean, note?: string): Sentence[] {
  // Between the rounds of a timed run the note is the result, and there is no time for more.
  const running = play.setup.seconds !== undefined && play.earlier.length > 0
  if (note && running) return [sentence(t, note, 'kept')]
  if (rowOf(play.mode).narrated) return []
  return [
    ...(note ? [sentence(t, note)] : []),
    ...gameSentences(t, play).slice(0, short ? 1 : undefined),
    ...rowsAtStart(t, play, short),
    ...(isRoundOver(play) ? resultSentences(t, play) : []),
    ...(statusOf(play.round).guesses > 0 ? whatIsLeft(t, play.round, short) : []),
    ...sentences(t, !short && !isRoundOver(play) && colourKeys(t, rulesOf(play.round.setup))),
  ]
}

function endSentences(t: Translator, play: Play, short: boolean): Sentence[] {
  const result = resultSentences(t, play, 'kept')
  if (!short) return [...result, ...figureSentences(t, play)]
  return isSolvedPuzzle(play.round) ? result.slice(0, 1) : result
}

/** Its answer has just been heard as it was typed, so short speech says only that it was right. */
function isSolvedPuzzle(round: Round): boolean {
  return !!round.given && statusOf(round).outcome === 'won'
}

/** The last row; all rows where they are the question, as in a puzzle or a second chance. */
function rowsAtStart(t: Translator, { round, mode }: Play, short: boolean): Sentence[] {
  const form = short ? 'brief' : 'full'
  if (!round.given && isRecorded({ mode })) return rowSentences(t, round, -1, form)
  // Rows of digits would run into their pins, and each other, without a "Row 2" between them.
  const isBare = short && !!colourKeys(t, rulesOf(round.setup))
  return rowsOf(round).flatMap((_, row) => rowSentences(t, round, row, isBare ? 'short' : form))
}

function echo(t: Translator, event: Extract<GameEvent, { symbol: string }>): string {
  const symbol = spokenSymbol(t, rulesOf(event.round.setup), event.symbol)
  const values = { symbol, field: event.field + 1 }
  if (event.type === 'held') return t(event.held ? 'access.held' : 'access.released', values)
  if (event.type === 'placed') return event.expected ? symbol : t('access.placedIn', values)
  return t(event.expected ? 'access.erased' : 'access.erasedFrom', values)
}

function whatIsLeft(t: Translator, round: Round, short: boolean): Sentence[] {
  const { outcome, triesLeft, lives } = statusOf(round)
  if (outcome || triesLeft === null) return []
  const rules = rulesOf(round.setup)
  const tries = sentence(t, t('figure.triesLeft', { n: triesLeft }))
  if (rules.lives > 1 && triesLeft === rules.tries) {
    return [sentence(t, t('round.lifeLost', { lives }), 'kept'), tries]
  }
  if (short) return triesLeft <= FEW_TRIES ? [tries] : []
  return [tries, ...sentences(t, rules.lives > 1 && t('figure.lives', { n: lives }))]
}

function isWorthTelling(secondsLeft: number): boolean {
  return secondsLeft % 60 === 0 || secondsLeft === 30 || secondsLeft === 10
}
