import { comparisons, swapOf } from '../compare'
import { has, lacks } from '../known'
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
