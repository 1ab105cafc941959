import { has, lacks } from '../known'
import type { Finding, Rule } from '../step'

/** A symbol that is placed as often as it can occur is in no other field. */
export const usedUp: Rule = {
  name: 'usedUp',
  tier: 0,
  find: ({ rules, known }) =>
    known.placed.flatMap((symbol, first): Finding | [] => {
      if (!symbol || known.placed.indexOf(symbol) < first) return []
      const possible = known.fieldsFor(symbol)
      const fields = possible.filter((field) => known.placed[field])
      const count = fields.length
      if (count !== known.max(symbol) || count === possible.length) return []
      const key = rules.secretRepeats ? 'reason.usedUp' : 'reason.noRepeats'
      return {
        rows: [],
        given: [
          ...fields.map((field) => has({ symbol, field })),
          lacks({ symbol, times: count + 1 }),
        ],
        facts: possible
          .filter((field) => !fields.includes(field))
          .map((field) => lacks({ symbol, field })),
        because: [{ key, these: [{ symbol, times: 1 }], fields, count }],
        saysAll: true,
      }
    }),
}
