import { has, lacks, timesIn } from '../known'
import type { Rule } from '../step'

/** As many pins as fields: the secret is the row, in some order. */
export const allPins: Rule = {
  name: 'allPins',
  tier: 1,
  find: ({ rules, grouped }) =>
    grouped
      .filter(({ black, white }) => black + white === rules.length)
      .map(({ index: row, guess, copies }) => ({
        rows: [row],
        given: [],
        facts: [
          ...copies.map(has),
          ...[...rules.alphabet].map((symbol) =>
            lacks({ symbol, times: timesIn(guess, symbol) + 1 }),
          ),
        ],
        because: [{ key: 'reason.allPins', row, these: copies }],
        saysAll: true,
      })),
}
