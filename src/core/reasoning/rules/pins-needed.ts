import { has, lacks } from '../known'
import { leftOf } from '../position'
import type { Finding, Rule } from '../step'

/** Only just enough symbols are left to earn a row's pins, or too few without one of them. */
export const pinsNeeded: Rule = {
  name: 'pinsNeeded',
  tier: 2,
  find: (position) =>
    position.pins.flatMap((tally): Finding | Finding[] => {
      const { row, pins: count, sure, open, gone } = tally
      const spare = sure.length + open.length - count
      if (spare < 0 || spare >= open.length) return []
      if (spare === 0) {
        return {
          rows: [row],
          given: gone.map(lacks),
          facts: open.map(has),
          because: [{ key: 'reason.pinsNeeded', row, these: leftOf(tally), those: gone, count }],
        }
      }
      // Without one copy of a symbol, the later ones are gone too.
      return open.flatMap((part, index): Finding | [] => {
        const later = open.slice(index + 1).filter(({ symbol }) => symbol === part.symbol)
        if (later.length !== spare) return []
        const others = gone.filter(({ symbol }) => symbol !== part.symbol)
        return {
          rows: [row],
          given: others.map(lacks),
          facts: [has(part)],
          because: [
            { key: 'reason.cannotEarn', these: others },
            { key: 'reason.oneNeeded', row, these: [part], count },
          ],
        }
      })
    }),
}
