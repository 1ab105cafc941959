import { outside } from '../outside'
import type { Rule } from '../step'

/** Only just enough symbols are left to fill the secret. */
export const fewSymbols: Rule = {
  name: 'fewSymbols',
  tier: 0,
  find(position) {
    const found = outside(position, '', position.rules.length)
    if (found?.kind !== 'needed') return []
    const { these, given, facts } = found
    const because = [{ key: 'reason.fewSymbols', these } as const]
    return [{ rows: [], given, facts, because, saysAll: true }]
  },
}
