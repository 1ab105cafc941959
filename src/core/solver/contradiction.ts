import { boundingRows, openRange } from '../game/deductions'
import { rowsAtOdds } from '../reasoning/ladder'
import type { Proof } from '../reasoning/prover'
import type { Board } from './position'

/** Rows whose clues no secret can give together, none of them spare; null if all can be right. */
export function findContradiction({ rules, rows }: Board): Proof | null {
  if (rules.kind === 'pins') return rowsAtOdds(rules, rows)
  const isEmpty = ({ from, to }: { from: number; to: number }): boolean => from > to
  if (!isEmpty(openRange(rows, rules.max))) return null
  const alone = rows.findIndex((row) => isEmpty(openRange([row], rules.max)))
  return alone < 0 ? boundingRows(rows, rules.max) : [alone]
}
