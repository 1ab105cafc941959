import { contains, has, lacks, type Part } from '../known'
import { fieldsOf, leftOf, type Tally } from '../position'
import type { Finding, Reason, Rule } from '../step'

/** Two rows share some symbols, so the difference in their pins comes from the others. */
export const comparePins: Rule = {
  name: 'comparePins',
  tier: 3,
  find: (position) =>
    comparisons(position.pins).map((found): Finding => {
      const { kind, rows, given, facts, shared, earning, limit } = found
      const [row, other] = rows
      const swap = swapOf(found)
      if (swap) {
        return {
          rows,
          given: [],
          facts: [...swap.these.map(has), ...swap.those.map(lacks)],
          because: [{ key: 'reason.swap', row, other, ...swap, count: swap.these.length }],
        }
      }
      const earns: Reason = {
        key: 'reason.earns',
        row: other,
        these: earning,
        count: earning.length,
      }
      const because: Reason[] =
        kind === 'gain'
          ? [
              { key: 'reason.cannotEarn', these: found.row.gone },
              earns,
              { key: 'reason.atMost', other, those: shared, limit, count: earning.length },
              { key: 'reason.restFrom', row, these: found.own, count: found.own.length },
            ]
          : [
              { key: 'reason.cannotEarn', these: found.row.gone },
              { key: 'reason.atLeast', row, these: shared, limit },
              { key: 'reason.usesUp', other, those: earning, limit },
            ]
      return { rows, given, facts, because }
    }),
}

/** Two rows agree in some fields, so the difference in their black pins comes from the others. */
export const compareBlacks: Rule = {
  name: 'compareBlacks',
  tier: 3,
  pins: 'black',
  find: (position) =>
    comparisons(position.blacks).map((found): Finding => {
      const { kind, rows, given, facts, earning, limit } = found
      const [row, other] = rows
      const swap = swapOf(found)
      if (swap) {
        const fields = fieldsOf(swap.these)
        return {
          rows,
          given: [],
          facts: [...swap.these.map(has), ...swap.those.map(lacks)],
          because: [{ key: 'reason.swapFields', row, other, fields, count: fields.length }],
        }
      }
      const fields = fieldsOf(found.shared)
      const count = earning.length
      const because: Reason[] = [
        {
          key: 'reason.blacksFrom',
          row,
          fields: fieldsOf(leftOf(found.row)),
          count: found.row.pins,
        },
        { key: 'reason.earnsBlack', row: other, these: earning, count },
        kind === 'gain'
          ? { key: 'reason.blacksAtMost', other, fields, limit, count }
          : { key: 'reason.blacksUsedUp', other, fields, limit },
      ]
      if (kind === 'gain') {
        because.push({ key: 'reason.restFromFields', row, fields: fieldsOf(found.own) })
      }
      return { rows, given, facts, because }
    }),
}

/** Two rows with parts in common. Whatever those earn in one row, they earn in the other. */
interface Comparison extends Pick<Finding, 'rows' | 'given' | 'facts'> {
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

function comparisons(tallies: Tally[]): Comparison[] {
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
function swapOf({ row, other }: Comparison): { these: Part[]; those: Part[] } | null {
  const these = row.parts.filter((part) => !contains(other.guess, part))
  const those = other.parts.filter((part) => !contains(row.guess, part))
  return these.length > 0 && these.length === row.pins - other.pins ? { these, those } : null
}
