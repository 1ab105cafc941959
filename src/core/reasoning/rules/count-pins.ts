import { has, lacks } from '../known'
import { fieldsOf, leftOf } from '../position'
import type { Finding, Rule } from '../step'

/** Only just enough symbols are left to earn a row's pins, or too few without one of them. */
export const pinsNeeded: Rule = {
  name: 'pinsNeeded',
  tier: 2,
  find: (position) =>
    position.pins.flatMap((tally): Finding | Finding[] => {
      const { row, pins: count, sure, open, gone } = tally
      const spare = sure.length + open.length - count
      if (spare < 0 || spare >= open.length) return []
      if (spare === 0) {
        return {
          rows: [row],
          given: gone.map(lacks),
          facts: open.map(has),
          because: [{ key: 'reason.pinsNeeded', row, these: leftOf(tally), those: gone, count }],
        }
      }
      // Without one copy of a symbol, the later ones are gone too.
      return open.flatMap((part, index): Finding | [] => {
        const later = open.slice(index + 1).filter(({ symbol }) => symbol === part.symbol)
        if (later.length !== spare) return []
        const others = gone.filter(({ symbol }) => symbol !== part.symbol)
        return {
          rows: [row],
          given: others.map(lacks),
          facts: [has(part)],
          because: [
            { key: 'reason.cannotEarn', these: others },
            { key: 'reason.oneNeeded', row, these: [part], count },
          ],
        }
      })
    }),
}

/** What is known earns a row's pins already, or leaves too few for a symbol that the row repeats. */
export const pinsTaken: Rule = {
  name: 'pinsTaken',
  tier: 2,
  find: (position) =>
    position.pins.flatMap(({ row, pins: count, sure, open }): Finding | Finding[] => {
      const free = count - sure.length
      if (count === 0 || free < 0 || free >= open.length) return []
      if (free === 0) {
        return {
          rows: [row],
          given: sure.map(has),
          facts: open.map(lacks),
          because: [{ key: 'reason.pinsTaken', row, these: sure, count }],
        }
      }
      // With one copy of a symbol, the secret has the earlier ones too.
      return open.flatMap((part, index): Finding | [] => {
        const earlier = open.slice(0, index).filter(({ symbol }) => symbol === part.symbol)
        if (earlier.length !== free) return []
        const others = sure.filter(({ symbol }) => symbol !== part.symbol)
        return {
          rows: [row],
          given: others.map(has),
          facts: [lacks(part)],
          because: [
            { key: 'reason.earns', row, these: others, count: others.length },
            { key: 'reason.oneTooMany', row, these: [part], count },
          ],
        }
      })
    }),
}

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
