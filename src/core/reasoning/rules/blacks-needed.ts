import { has, lacks } from '../known'
import { fieldsOf, leftOf } from '../position'
import type { Rule } from '../step'

/** Only just enough fields of a row can still be right to earn its black pins. */
export const blacksNeeded: Rule = {
  name: 'blacksNeeded',
  tier: 2,
  pins: 'black',
  find: (position) =>
    position.blacks
      .filter(({ pins, sure, open }) => open.length > 0 && sure.length + open.length === pins)
      .map((tally) => ({
        rows: [tally.row],
        given: tally.gone.map(lacks),
        facts: tally.open.map(has),
        because: [
          {
            key: 'reason.blacksNeeded',
            row: tally.row,
            count: tally.pins,
            fields: fieldsOf(leftOf(tally)),
          },
        ],
      })),
}
