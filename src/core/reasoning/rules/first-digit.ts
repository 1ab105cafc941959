import type { Rule } from '../step'

export const firstDigit: Rule = {
  name: 'firstDigit',
  tier: 0,
  find({ rules }) {
    if (rules.leadingZero) return []
    const facts = [{ symbol: '0', field: 0, is: false }]
    return [{ rows: [], given: [], facts, because: [{ key: 'reason.firstDigit' }], saysAll: true }]
  },
}
