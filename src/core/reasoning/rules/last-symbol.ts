import { has, lacks } from '../known'
import type { Finding, Rule } from '../step'

/** A field with one symbol left. */
export const lastSymbol: Rule = {
  name: 'lastSymbol',
  tier: 0,
  find: ({ rules, known }) =>
    known.placed.flatMap((placed, field): Finding | [] => {
      const [symbol, second] = placed ? [] : known.symbolsFor(field)
      if (!symbol || second) return []
      const others = [...rules.alphabet].filter((other) => other !== symbol)
      return {
        rows: [],
        given: others.map((other) => lacks({ symbol: other, field })),
        facts: [has({ symbol, field })],
        because: [{ key: 'reason.lastSymbol', these: [{ symbol, times: 1 }], fields: [field] }],
        saysAll: true,
      }
    }),
}
