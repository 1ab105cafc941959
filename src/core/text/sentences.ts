import type { Code } from '../game/clue'
import type { Play } from '../game/play'
import { rowCount, rowsOf, statusOf, type Round } from '../game/round'
import { isRoundOver } from '../game/series'
import { rulesOf } from '../game/setup'
import type { GameEvent } from './events'
import { figuresOf, headlineOf } from './figures'
import { languageName } from './languages'
import { codeName, playName, rowClueName, ruleLine, symbolName } from './names'
import { embed, type Part, type Sentence, type Weight } from './speech'
import type { Translator } from './translator'

export function sentence(t: Translator, text: string, weight: Weight = 'plain'): Sentence {
  return { parts: [{ text, language: t.language }], weight }
}

/** What the voice and the screen reader say of an event. */
export function sentencesFor(t: Translator, event: GameEvent): Sentence[] {
  switch (event.type) {
    case 'opened':
      return opening(t, event.play, event.note)
    case 'placed':
    case 'erased':
    case 'held':
      return [sentence(t, echo(t, event), 'echo')]
    case 'cleared':
      return [sentence(t, t('access.cleared'))]
    case 'refused':
      return [sentence(t, event.text)]
    case 'evaluated':
      return [...rowSentences(t, event.play.round, -1, 'kept'), ...whatIsLeft(t, event.play.round)]
    case 'finished':
      return [...resultSentences(t, event.play, 'kept'), ...figureSentences(t, event.play)]
    case 'tick':
      return isWorthTelling(event.secondsLeft)
        ? [sentence(t, t('access.timeLeft', { seconds: event.secondsLeft }), 'kept')]
        : []
    case 'rowEntered':
      return [sentence(t, t('access.row', { row: event.row + 1 }))]
    case 'rowChosen':
      return [
        ...rowSentences(t, event.round, event.row),
        ...(event.explanation ? [sentence(t, event.explanation)] : []),
      ]
  }
}

/** A played row's name, or nothing if there is no such row. -1 is the last. */
export function rowSentences(
  t: Translator,
  round: Round,
  index: number,
  weight: Weight = 'plain',
): Sentence[] {
  const rows = rowsOf(round, index)
  const [row] = rows
  if (!row) return []
  const values = {
    row: rowCount(round) - rows.length + 1,
    clue: rowClueName(t, rulesOf(round.setup), row),
  }
  const write = (guess: string): string => t('row.name', { ...values, guess })
  return [{ parts: embed(t.language, write, codePart(t, round, row.guess)), weight }]
}

export function resultSentences(t: Translator, play: Play, weight: Weight = 'plain'): Sentence[] {
  const write = (secret: string): string => t('result.secret', { secret })
  return [
    sentence(t, headlineOf(t, play), weight),
    { parts: embed(t.language, write, codePart(t, play.round, play.round.secret)), weight },
  ]
}

export function figureSentences(t: Translator, play: Play): Sentence[] {
  return figuresOf(t, play).map((figure) => sentence(t, figure))
}

/** The game and its rule, and the secret's language if that is not the window's. */
export function gameSentences(t: Translator, play: Play): Sentence[] {
  const { setup } = play.round
  const { language = t.language } = setup
  const texts = [playName(t, { ...play, setup }), ruleLine(t, setup)]
  if (language !== t.language) {
    texts.push(t('board.secretLanguage', { language: languageName(language, t.language) }))
  }
  return texts.map((text) => sentence(t, text))
}

function codePart(t: Translator, { setup }: Round, code: Code): Part {
  return { text: codeName(t, rulesOf(setup), code), language: setup.language ?? t.language }
}

function opening(t: Translator, play: Play, note?: string): Sentence[] {
  // Between the rounds of a timed run the note is the result, and there is no time for more.
  const running = play.setup.seconds !== undefined && play.earlier.length > 0
  if (note && running) return [sentence(t, note, 'kept')]
  return [
    ...(note ? [sentence(t, note)] : []),
    ...gameSentences(t, play),
    ...openingRows(t, play.round),
    ...(isRoundOver(play) ? resultSentences(t, play) : []),
    ...(statusOf(play.round).guesses > 0 ? whatIsLeft(t, play.round) : []),
  ]
}

/** The last row; of a puzzle all rows, which are its question. */
function openingRows(t: Translator, round: Round): Sentence[] {
  if (!round.given) return rowSentences(t, round, -1)
  return rowsOf(round).flatMap((_, row) => rowSentences(t, round, row))
}

function echo(t: Translator, event: Extract<GameEvent, { symbol: string }>): string {
  const symbol = symbolName(t, rulesOf(event.round.setup), event.symbol)
  const values = { symbol, field: event.field + 1 }
  if (event.type === 'held') return t(event.held ? 'access.held' : 'access.released', values)
  if (event.type === 'placed') return event.expected ? symbol : t('access.placedIn', values)
  return t(event.expected ? 'access.erased' : 'access.erasedFrom', values)
}

function whatIsLeft(t: Translator, round: Round): Sentence[] {
  const { outcome, triesLeft, lives } = statusOf(round)
  if (outcome || triesLeft === null) return []
  const rules = rulesOf(round.setup)
  const tries = sentence(t, t('figure.triesLeft', { n: triesLeft }))
  if (rules.lives === 1) return [tries]
  return triesLeft === rules.tries
    ? [sentence(t, t('round.lifeLost', { lives }), 'kept'), tries]
    : [tries, sentence(t, t('figure.lives', { n: lives }))]
}

function isWorthTelling(secondsLeft: number): boolean {
  return secondsLeft % 60 === 0 || secondsLeft === 30 || secondsLeft === 10
}
