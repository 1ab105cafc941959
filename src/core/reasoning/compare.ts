import { contains, has, lacks, type Part } from './known'
import { leftOf, type Tally } from './position'
import type { Finding } from './step'

/** Two rows with parts in common. Whatever those earn in one row, they earn in the other. */
export interface Comparison extends Pick<Finding, 'rows' | 'given' | 'facts'> {
  /**
   * `gain`: the shared parts earn at most `limit`, so `row` needs all its other parts.
   * `loss`: they earn at least `limit`, which leaves `other` no pin for its own.
   */
  kind: 'gain' | 'loss'
  row: Tally
  other: Tally
  shared: Part[]
  /** What may earn pins in `row` alone. */
  own: Part[]
  /** What is known to earn pins in `other` alone. */
  earning: Part[]
  limit: number
}

export function comparisons(tallies: Tally[]): Comparison[] {
  const unsettled = tallies.filter(({ open }) => open.length > 0)
  return unsettled.flatMap((row) => {
    const left = leftOf(row)
    return unsettled.flatMap((other) => (row !== other && compare(row, left, other)) || [])
  })
}

function compare(row: Tally, left: Part[], other: Tally): Comparison | null {
  const own = left.filter((part) => !contains(other.guess, part))
  const limit = row.pins - own.length
  if (limit <= 0 || limit >= left.length - own.length) return null
  const earning = other.sure.filter((part) => !contains(row.guess, part))
  if (other.pins - earning.length !== limit) return null

  const gained = own.filter((part) => row.open.includes(part))
  const lost = other.open.filter((part) => !contains(row.guess, part))
  if (gained.length + lost.length === 0) return null
  return {
    kind: gained.length > 0 ? 'gain' : 'loss',
    row,
    other,
    shared: left.filter((part) => !own.includes(part)),
    own,
    earning,
    limit,
    rows: [row.row, other.row],
    given: [...row.gone.map(lacks), ...earning.map(has)],
    facts: gained.length > 0 ? gained.map(has) : lost.map(lacks),
  }
}

/** The plainest case, which needs nothing known: each part that a row has instead gains it a pin. */
export function swapOf({ row, other }: Comparison): { these: Part[]; those: Part[] } | null {
  const these = row.parts.filter((part) => !contains(other.guess, part))
  const those = other.parts.filter((part) => !contains(row.guess, part))
  return these.length > 0 && these.length === row.pins - other.pins ? { these, those } : null
}
