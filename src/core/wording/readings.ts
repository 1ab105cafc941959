import { bestPins, openRange, ruledOut } from '../game/deductions'
import type { Play } from '../game/play'
import { rowsOf, statusOf, type Round, type Row } from '../game/round'
import type { Rules } from '../game/rules'
import { isRoundOver } from '../game/series'
import { rulesOf, type Setup } from '../game/setup'
import { alphabetOf } from '../basics/alphabet'
import { rowClueName } from './names'
import { allNotes } from './note-speech'
import { rowParts, spokenSymbol } from './row-speech'
import {
  colourKeys,
  figureSentences,
  gameSentences,
  resultSentences,
  sentence,
  sentences,
} from './sentences'
import type { Sentence } from './speech'
import type { Translator } from '../text/translator'

// What the reading keys say. With `alphabet`, a letter is given as its word: Tango for T.

function spell(t: Translator, rules: Rules, symbol: string, alphabet: boolean): string {
  const place = alphabetOf(t.language).letters.indexOf(symbol)
  const word = alphabet && t('access.alphabet').split(' ')[place]
  return word || spokenSymbol(t, rules, symbol)
}

/** A played row symbol by symbol, or nothing if there is no such row. -1 is the last. */
export function spelledRow(
  t: Translator,
  round: Round,
  index: number,
  alphabet: boolean,
): Sentence[] {
  const rules = rulesOf(round.setup)
  const rows = rowsOf(round)
  const row = rows.at(index)
  if (!row) return []
  const guess = spelledCode(t, rules, row.guess, alphabet)
  const clue = rowClueName(t, rules, row, (symbol) => spell(t, rules, symbol, alphabet))
  return [sentence(t, t('row.name', { row: rows.indexOf(row) + 1, guess, clue }))]
}

/** The row in play with its gaps: `T, blank, E held, blank`. */
export function draftReading(t: Translator, { round, draft }: Play, alphabet: boolean): Sentence {
  const rules = rulesOf(round.setup)
  const row = rowsOf(round).length + 1
  if (draft.order.length === 0) return sentence(t, t('access.draftEmpty', { row }))
  // In practice the row has room for more letters than the word has.
  const length = Math.max(round.secret.length, draft.order.length)
  const fields = draft.fields.slice(0, length).map((filled, field) => {
    if (filled === null) return t('access.state.blank')
    const symbol = spell(t, rules, filled, alphabet)
    return draft.held.includes(field) ? t('access.heldSymbol', { symbol }) : symbol
  })
  const symbols = rules.kind === 'range' ? draft.fields.join('') : fields.join(', ')
  return sentence(t, t('access.draft', { row, symbols }))
}

/** What changes comes first, so that a player can move on once they have heard it. */
export function statusReading(t: Translator, play: Play, aids: string[]): Sentence[] {
  return [
    ...(isRoundOver(play) ? resultSentences(t, play) : []),
    ...figureSentences(t, play),
    ...sentences(t, ...aids),
    ...gameSentences(t, play),
    ...sentences(t, colourKeys(t, rulesOf(play.round.setup))),
  ]
}

/** `Row 1: THEM, 2, 0` */
export function briefRows(t: Translator, setup: Setup, rows: readonly Row[]): Sentence[] {
  return rows.map((row, index) => ({
    parts: rowParts(t, setup, row, index, 'brief'),
    weight: 'plain',
  }))
}

/** Every row with its pins as bare numbers, then the row in play and what is left, or the result. */
export function boardReading(
  t: Translator,
  play: Play,
  aids: string[],
  short: boolean,
): Sentence[] {
  const { round, draft } = play
  const rules = rulesOf(round.setup)
  const rows = rowsOf(round)
  const { triesLeft } = statusOf(round)
  const isCounted = rules.kind === 'pins' && !rules.easyPins
  const order = isCounted && !short && t('access.pinOrder', { symbols: rules.symbols })
  const ending = isRoundOver(play)
    ? resultSentences(t, play)
    : [
        ...(draft.order.length > 0 ? [draftReading(t, play, false)] : []),
        ...sentences(t, triesLeft !== null && t('figure.triesLeft', { n: triesLeft })),
      ]
  return [
    ...sentences(t, rows.length > 0 ? order : t('access.noRows')),
    ...briefRows(t, round.setup, rows),
    ...ending,
    ...sentences(t, ...aids),
  ]
}

/** The rows that hold a symbol, with their pins. It deduces nothing. */
export function symbolReading(
  t: Translator,
  { setup, rows: all }: { setup: Setup; rows: readonly Row[] },
  symbol: string,
  short: boolean,
): Sentence[] {
  const form = short ? 'brief' : 'full'
  const rows = all.flatMap((row, index): Sentence[] =>
    row.guess.includes(symbol)
      ? [{ parts: rowParts(t, setup, row, index, form), weight: 'plain' }]
      : [],
  )
  const values = { symbol: spokenSymbol(t, rulesOf(setup), symbol), n: rows.length }
  return [sentence(t, t('access.inRows', values)), ...rows]
}

/** What a sighted player gets at a glance from the number line, or from the keys and their marks. */
export function glance(t: Translator, play: Play, tips: boolean): string[] {
  if (isRoundOver(play)) return []
  const rules = rulesOf(play.round.setup)
  const rows = rowsOf(play.round)
  if (rules.kind === 'range') return [t('board.range', openRange(rows, rules.max))]
  const [out, best] = [ruledOut(rows), bestPins(rows)]
  const groups = [
    ['access.placeFound', (symbol: string) => best.get(symbol) === 'black'],
    ['access.inSecret', (symbol: string) => best.get(symbol) === 'white'],
    ['access.ruledOut', (symbol: string) => (tips || rules.easyPins) && out.has(symbol)],
  ] as const
  const keys = groups.flatMap(([key, fits]) => {
    const names = [...rules.alphabet].filter(fits).map((symbol) => spokenSymbol(t, rules, symbol))
    return names.length > 0 ? t(key, { symbols: names.join(', ') }) : []
  })
  // A puzzle's grid tells its marks as what is left for each field.
  const notes = !play.round.given && allNotes(t, play)
  return notes ? [...keys, notes] : keys
}

/** A code symbol by symbol: `T, H, E, M`. */
export function spelledCode(t: Translator, rules: Rules, code: string, alphabet: boolean): string {
  return [...code].map((symbol) => spell(t, rules, symbol, alphabet)).join(', ')
}
