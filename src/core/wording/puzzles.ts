import type { Code } from '../game/clue'
import type { Notes } from '../game/notes'
import { markOfCell, markOfWhole, symbolsLeft } from '../game/pencil'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { slipsOf } from '../game/slips'
import type { PuzzleFault } from '../reasoning/puzzle'
import type { Translator } from '../text/translator'
import { clueName, listOf, symbolName } from './names'

/** The grid of pencil marks for the ear: what is left for each field, and what is surely in. */
export function pencilLines(t: Translator, rules: PinRules, notes: Notes): string[] {
  const names = (symbols: string[]): string[] => symbols.map((one) => symbolName(t, rules, one))
  const fields = symbolsLeft(rules, notes).flatMap((left, field) => {
    if (left.length === rules.alphabet.length) return []
    const values = { field: field + 1, count: left.length, symbols: listOf(t, names(left)) }
    return t('pencil.left', values)
  })
  const within = [...rules.alphabet].filter((symbol) => markOfWhole(notes, symbol) === 'in')
  if (within.length === 0) return fields
  return [...fields, t('pencil.within', { symbols: listOf(t, names(within)) })]
}

/** The name of a box of the grid. Without a field, of the one for the whole secret. */
export function boxName(
  t: Translator,
  rules: PinRules,
  notes: Notes,
  one: string,
  field?: number,
): string {
  const symbol = symbolName(t, rules, one)
  if (field === undefined) return t('pencil.whole', { symbol, mark: markOfWhole(notes, one) })
  return t('pencil.cell', { symbol, field: field + 1, mark: markOfCell(notes, one, field) })
}

/** More of them would be a list to sit through. */
const MAX_CHANGES = 3

/** The boxes whose marks differ from before, as they are now; none if there are many. */
export function changedBoxes(t: Translator, rules: PinRules, before: Notes, now: Notes): string[] {
  const keys = Object.keys({ ...before, ...now }).filter((key) => before[key] !== now[key])
  if (keys.length > MAX_CHANGES) return []
  return keys.map((key) => {
    const [symbol = '', field] = key.split('@')
    return boxName(t, rules, now, symbol, field === undefined ? undefined : Number(field))
  })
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
