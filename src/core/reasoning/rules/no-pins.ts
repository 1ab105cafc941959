import { lacks } from '../known'
import type { Rule } from '../step'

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
