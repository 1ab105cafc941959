import type { Pin } from '../game/clue'
import type { Row } from '../game/round'
import { contains, isPlace, type Fact, type Part } from './known'
import type { Step } from './step'

/** What a step uses on the board. Rows and fields count from 0. */
export interface Lit {
  rows: number[]
  tiles: { row: number; field: number }[]
  /** Which pins of those rows count, if not all. */
  pins?: Pin
  /** What the step finds, whose boxes light up in the grid. */
  found?: Fact[]
  /** A supposition and what has followed from it so far, which the grid shows as provisional. */
  supposed?: Fact[]
  /** Marks of the player's that are wrong. */
  wrong?: Fact[]
}

/** One for each step; for a supposition, one for each of its links, as `passagesOf` tells them. */
export function lightsOf(steps: readonly Step[], rows: readonly Row[]): Lit[] {
  return steps.flatMap((step) => {
    const { supposed, chain } = step
    if (!supposed || !chain) return litBy(step, rows)
    return chain.map((link, at) => ({
      ...litBy(link, rows),
      found: [supposed, ...link.facts],
      supposed: [supposed, ...chain.slice(0, at + 1).flatMap(({ facts }) => facts)],
    }))
  })
}

/** The tiles are those that the step's sentences name. */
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
  return { rows: step.rows, tiles, pins: step.pins, found: step.facts }
}
