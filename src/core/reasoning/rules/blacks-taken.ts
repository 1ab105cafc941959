import { has, lacks } from '../known'
import type { Rule } from '../step'

/** Fields that are known earn a row's black pins already. */
export const blacksTaken: Rule = {
  name: 'blacksTaken',
  tier: 2,
  pins: 'black',
  find: (position) =>
    position.blacks
      .filter(({ pins, sure, open }) => pins > 0 && open.length > 0 && sure.length === pins)
      .map(({ row, pins: count, sure, open }) => ({
        rows: [row],
        given: sure.map(has),
        facts: open.map(lacks),
        because: [{ key: 'reason.blacksTaken', row, these: sure, count }],
      })),
}
