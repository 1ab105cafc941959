import type { Code } from '../game/clue'
import type { Marks, Notes } from '../game/notes'
import {
  boxesOf,
  countOf,
  isSupposed,
  keyOf,
  markOfBox,
  symbolsLeft,
  type Box,
} from '../game/pencil'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { slipsOf } from '../game/slips'
import type { PuzzleFault } from '../reasoning/puzzle'
import type { Translator } from '../text/translator'
import { clueName, listOf, symbolName } from './names'

/** What the marks leave for a field. */
export function leftLine(t: Translator, rules: PinRules, notes: Notes, field: number): string {
  const left = symbolsLeft(rules, notes)[field]!
  const symbols = listOf(t, namesOf(t, rules, left))
  return t('pencil.left', { field: field + 1, count: left.length, symbols })
}

/** What the marks say of the whole secret: which symbols it has, and how often. */
export function secretLines(t: Translator, rules: PinRules, notes: Notes): string[] {
  const counted = [...rules.alphabet].map((symbol) => ({ symbol, ...countOf(notes, symbol) }))
  const within = counted.flatMap(({ symbol, least }) => (least > 0 ? symbol : []))
  const counts = counted.flatMap(({ symbol: one, least, most }) => {
    const symbol = symbolName(t, rules, one)
    if (most) return t(least === most ? 'pencil.exactly' : 'pencil.atMost', { symbol, n: most })
    return least > 1 ? t('pencil.atLeast', { symbol, n: least }) : []
  })
  if (within.length === 0) return counts
  return [t('pencil.within', { symbols: listOf(t, namesOf(t, rules, within)) }), ...counts]
}

/** The grid for the ear: what is left for each field that has marks, and what is surely in. */
export function pencilLines(t: Translator, rules: PinRules, notes: Notes): string[] {
  const fields = symbolsLeft(rules, notes).flatMap((left, field) =>
    left.length === rules.alphabet.length ? [] : leftLine(t, rules, notes, field),
  )
  return [...fields, ...secretLines(t, rules, notes)]
}

/** A field down all rows: `Field 2, from the top: red, red, blue.` */
export function fieldLine(
  t: Translator,
  rules: PinRules,
  rows: readonly Row[],
  field: number,
): string {
  const symbols = rows.map(({ guess }) => symbolName(t, rules, guess.charAt(field))).join(', ')
  return t('pencil.down', { field: field + 1, symbols })
}

function namesOf(t: Translator, rules: PinRules, symbols: string[]): string[] {
  return symbols.map((symbol) => symbolName(t, rules, symbol))
}

/** `short` says nothing of a box without a mark. `bare` leaves out where the box is. */
export type BoxForm = 'full' | 'short' | 'bare'

export function boxName(
  t: Translator,
  rules: PinRules,
  marks: Marks,
  box: Box,
  form: BoxForm = 'full',
): string {
  const symbol = symbolName(t, rules, box.symbol)
  const mark = markOfBox(marks.notes, box)
  let name = symbol
  if (form !== 'bare') {
    name =
      'field' in box
        ? placeName(t, symbol, box.field + 1, form)
        : t('pencil.box.copy', { symbol, n: box.times })
  }
  if (form === 'short' && mark === 'open') return name
  const said = t(form === 'full' ? 'pencil.marked' : 'pencil.markedShort', { box: name, mark })
  return isSupposed(marks, box) ? t('pencil.supposed', { box: said }) : said
}

/** After a digit, a bare number would be taken for another symbol. */
function placeName(t: Translator, symbol: string, field: number, form: BoxForm): string {
  if (form === 'full') return t('pencil.box.field', { symbol, field })
  return /\d/.test(symbol) ? t('pencil.box.fieldShort', { symbol, field }) : `${symbol} ${field}`
}

/** More of them would be a list to sit through. */
const MAX_CHANGES = 3

/** The boxes whose own marks differ; none if there are many. */
export function changedBoxes(rules: PinRules, before: Notes, now: Notes): Box[] {
  const changed = [...rules.alphabet]
    .flatMap((symbol) => boxesOf(rules, symbol))
    .filter((box) => before[keyOf(box)] !== now[keyOf(box)])
  return changed.length > MAX_CHANGES ? [] : changed
}

/** The first of the given rows that an answer contradicts, from 0, and how. */
export function objectionTo(
  t: Translator,
  rules: PinRules,
  given: readonly Row[],
  answer: Code,
): { row: number; text: string } | undefined {
  const [slip] = slipsOf(rules, given, answer)
  if (!slip) return undefined
  const { row, clue } = slip
  const clues = { would: clueName(t, rules, clue), has: clueName(t, rules, given[row]!.clue) }
  return { row, text: t('puzzle.wrong', { row: row + 1, ...clues }) }
}

export function puzzleFaultText(t: Translator, fault: PuzzleFault): string {
  if (fault.cause === 'several') return t('puzzle.several', { count: fault.count })
  const rows = fault.rows.map((row) => String(row + 1))
  return t('explain.atOdds', { rowCount: rows.length, rows: listOf(t, rows) })
}
