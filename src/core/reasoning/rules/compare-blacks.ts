import { comparisons, swapOf } from '../compare'
import { has, lacks } from '../known'
import { fieldsOf, leftOf } from '../position'
import type { Finding, Reason, Rule } from '../step'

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
