import { has, lacks, timesIn, type Fact } from '../known'
import { fieldsOf, type ReadRow } from '../position'
import type { Finding, Reason, Rule } from '../step'

export const noPins: Rule = {
  name: 'noPins',
  tier: 1,
  find: (position) =>
    position.pins
      .filter(({ pins, open }) => pins === 0 && open.length > 0)
      .map(({ row, open }) => ({
        rows: [row],
        given: [],
        facts: open.map(lacks),
        because: [{ key: 'reason.noPins', row }],
      })),
}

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

export const noBlack: Rule = {
  name: 'noBlack',
  tier: 1,
  pins: 'black',
  find: (position) =>
    position.blacks
      .filter(({ pins, open }) => pins === 0 && open.length > 0)
      .map(({ row, open }) => ({
        rows: [row],
        given: [],
        facts: open.map(lacks),
        because: [{ key: 'reason.noBlack', row }],
      })),
}

/** Easy pins: each field's pin is read by itself. These findings are all that such a row says. */
export function readOwnPins({ index: row, places, copies, own }: ReadRow): Finding[] {
  if (!own) return []
  const earned = (symbol: string): number =>
    places.filter((place) => place.symbol === symbol && own[place.field]).length
  const finding = (facts: Fact[], reason: Reason): Finding => ({
    rows: [row],
    given: [],
    facts,
    because: [{ ...reason, row }],
  })
  const black = places.filter(({ field }) => own[field] === 'black')
  const none = copies.filter(({ symbol, times }) => times === 1 && earned(symbol) === 0)
  const elsewhere = places.filter((place) => !black.includes(place) && earned(place.symbol) > 0)
  return [
    finding(black.map(has), { key: 'reason.ownBlack', fields: fieldsOf(black) }),
    finding(none.map(lacks), { key: 'reason.ownNone', these: none }),
    ...elsewhere.map((place) => {
      const { symbol, field } = place
      const times = earned(symbol)
      const values = { these: [{ symbol, times: 1 }], fields: [field], count: times }
      const facts = [has({ symbol, times }), lacks(place)]
      return own[field] === 'white'
        ? finding(facts, { key: 'reason.ownWhite', ...values })
        : finding([...facts, lacks({ symbol, times: times + 1 })], {
            key: 'reason.ownSpare',
            ...values,
          })
    }),
  ].filter(({ facts }) => facts.length > 0)
}

export const ownPins: Rule = {
  name: 'ownPins',
  tier: 1,
  find: ({ rows }) => rows.flatMap(readOwnPins),
}
