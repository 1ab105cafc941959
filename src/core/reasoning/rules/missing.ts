import { outside } from '../outside'
import type { Finding, Rule } from '../step'

/** For each field without a pin, the secret has a symbol that is missing from the row. */
export const missing: Rule = {
  name: 'missing',
  tier: 2,
  find: (position) =>
    position.pins.flatMap(({ row, guess, pins }): Finding | [] => {
      const limit = position.rules.length - pins
      const found = pins > 0 && limit > 0 && outside(position, guess, limit)
      if (!found) return []
      const { kind, these, given, facts } = found
      return {
        rows: [row],
        given,
        facts,
        because: [
          { key: 'reason.missing', row, count: pins, limit },
          { key: `reason.missing.${kind}`, these },
        ],
      }
    }),
}
