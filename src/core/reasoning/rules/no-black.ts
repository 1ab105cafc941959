import { lacks } from '../known'
import type { Rule } from '../step'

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
