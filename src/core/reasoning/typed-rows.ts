import type { Pins } from '../game/clue'
import type { Row } from '../game/round'
import { checkGuess, type CodeFault, type PinRules } from '../game/rules'
import { symbolsIn } from '../words/spelling'
import { fail, ok, type Result } from '../basics/result'

/** A line of the form for typing a puzzle in. */
export interface TypedRow extends Pins {
  text: string
}

/** Empty lines at the end are no rows. `row` counts from 0. */
export function readTypedRows(
  rules: PinRules,
  lines: readonly TypedRow[],
): Result<Row[], { row: number; cause: CodeFault | 'pins' }> {
  const last = lines.findLastIndex(({ text, black, white }) => text.trim() || black || white)
  const rows: Row[] = []
  for (const [row, { text, black, white }] of lines.slice(0, Math.max(0, last) + 1).entries()) {
    const guess = checkGuess(rules, symbolsIn(text, 'en').join(''))
    if (!guess.ok) return fail({ row, cause: guess.error })
    if (black + white > rules.length) return fail({ row, cause: 'pins' })
    rows.push({ guess: guess.value, clue: { black, white } })
  }
  return ok(rows)
}
