import type { Pin } from '../game/clue'
import type { Row } from '../game/round'
import { contains, isPlace, type Part } from './known'
import type { Step } from './step'

/** What a step uses on the board. Rows and fields count from 0. */
export interface Lit {
  rows: number[]
  tiles: { row: number; field: number }[]
  /** Which pins of those rows count, if not all. */
  pins?: Pin
}

/** The tiles are those that the step's sentences name. For a supposition, light each link in turn. */
export function litBy(step: Step, rows: readonly Row[]): Lit {
  const parts: Part[] = [
    ...step.facts,
    ...step.because.flatMap(({ these = [], those = [] }) => [...these, ...those]),
  ]
  const fields = step.pins === 'black' ? step.because.flatMap(({ fields = [] }) => fields) : []
  const tiles = step.rows.flatMap((row) => {
    const { guess } = rows[row]!
    const isNamed = (symbol: string, field: number): boolean =>
      parts.some(
        (part) =>
          part.symbol === symbol && (isPlace(part) ? part.field === field : contains(guess, part)),
      )
    return [...guess].flatMap((symbol, field) =>
      fields.includes(field) || isNamed(symbol, field) ? { row, field } : [],
    )
  })
  return { rows: step.rows, tiles, pins: step.pins }
}
