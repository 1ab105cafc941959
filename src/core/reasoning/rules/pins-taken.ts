import { has, lacks } from '../known'
import type { Finding, Rule } from '../step'

/** What is known earns a row's pins already, or leaves too few for a symbol that the row repeats. */
export const pinsTaken: Rule = {
  name: 'pinsTaken',
  tier: 2,
  find: (position) =>
    position.pins.flatMap(({ row, pins: count, sure, open }): Finding | Finding[] => {
      const free = count - sure.length
      if (count === 0 || free < 0 || free >= open.length) return []
      if (free === 0) {
        return {
          rows: [row],
          given: sure.map(has),
          facts: open.map(lacks),
          because: [{ key: 'reason.pinsTaken', row, these: sure, count }],
        }
      }
      // With one copy of a symbol, the secret has the earlier ones too.
      return open.flatMap((part, index): Finding | [] => {
        const earlier = open.slice(0, index).filter(({ symbol }) => symbol === part.symbol)
        if (earlier.length !== free) return []
        const others = sure.filter(({ symbol }) => symbol !== part.symbol)
        return {
          rows: [row],
          given: others.map(has),
          facts: [lacks(part)],
          because: [
            { key: 'reason.earns', row, these: others, count: others.length },
            { key: 'reason.oneTooMany', row, these: [part], count },
          ],
        }
      })
    }),
}
