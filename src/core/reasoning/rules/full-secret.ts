import { outside } from '../outside'
import type { Rule } from '../step'

/** Enough symbols are known to fill the secret. */
export const fullSecret: Rule = {
  name: 'fullSecret',
  tier: 0,
  find(position) {
    const found = outside(position, '', position.rules.length)
    if (found?.kind !== 'taken') return []
    const { these, given, facts } = found
    return [{ rows: [], given, facts, because: [{ key: 'reason.full', these }], saysAll: true }]
  },
}
