import { has, lacks, type Fact, type Part } from '../known'
import type { ReadRow } from '../position'
import type { Finding, Reason, Rule } from '../step'

/** Easy pins: each field's pin is read by itself. These findings are all that such a row says. */
export function readOwnPins({ index: row, places, own }: ReadRow): Finding[] {
  if (!own) return []
  const earned = (symbol: string): number =>
    places.filter((place) => place.symbol === symbol && own[place.field]).length
  const first = ({ symbol }: Part): Part => ({ symbol, times: 1 })
  const finding = (facts: Fact[], reason: Reason): Finding => ({
    rows: [row],
    given: [],
    facts,
    because: [{ ...reason, row }],
  })
  return places.map((place) => {
    const { symbol, field } = place
    const times = earned(symbol)
    const values = { these: [first(place)], fields: [field], count: times }
    if (own[field] === 'black') return finding([has(place)], { key: 'reason.ownBlack', ...values })
    if (times === 0) return finding([lacks(first(place))], { key: 'reason.ownNone', ...values })
    const facts = [has({ symbol, times }), lacks(place)]
    return own[field] === 'white'
      ? finding(facts, { key: 'reason.ownWhite', ...values })
      : finding([...facts, lacks({ symbol, times: times + 1 })], {
          key: 'reason.ownSpare',
          ...values,
        })
  })
}

export const ownPins: Rule = {
  name: 'ownPins',
  tier: 1,
  find: ({ rows }) => rows.flatMap(readOwnPins),
}
