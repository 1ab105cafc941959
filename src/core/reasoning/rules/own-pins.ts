import { has, lacks, type Fact } from '../known'
import { fieldsOf, type ReadRow } from '../position'
import type { Finding, Reason, Rule } from '../step'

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
