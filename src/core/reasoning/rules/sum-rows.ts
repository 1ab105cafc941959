import { copiesBetween, has, lacks, timesIn, type Copy } from '../known'
import type { Position, Tally } from '../position'
import type { Finding, Reason, Rule } from '../step'

/** More rows than these are too many to keep in mind. */
const MAX_ROWS = 4
/** How many sets of rows are tried. It bounds long games. */
const MAX_SETS = 1200

/** A copy earns a pin in each row that has it: that number is its worth in a set of rows. */
interface Weighed {
  copy: Copy
  /** Whether the secret has it; undefined while that is open. */
  is: boolean | undefined
  /** A bit for each row that has it, by the row's place among those that are tried. */
  rows: number
  worth: number
}

/**
 * The pins of a few rows add up to the worth of the secret's symbols. If the sum is the most that
 * these could earn, the secret has the symbols that are worth most; if the least, those worth least.
 * It is of tier 4, so that it changes no puzzle's grade.
 */
export const sumRows: Rule = {
  name: 'sumRows',
  tier: 4,
  allBounds: true,
  find(position) {
    const { rules, known } = position
    const tallies = position.pins.filter(({ open }) => open.length > 0).slice(-30)
    const copies = [...rules.alphabet]
      .flatMap((symbol) => copiesBetween(symbol, 0, rules.secretRepeats ? rules.length : 1))
      .map((copy): Weighed => {
        const bits = tallies.map(
          ({ guess }, at) => +(timesIn(guess, copy.symbol) >= copy.times) << at,
        )
        return {
          copy,
          is: known.has(copy),
          rows: bits.reduce((all, bit) => all | bit, 0),
          worth: 0,
        }
      })
    const findings: Finding[] = []
    let sets = tallies.map((_, at) => [at])
    for (let size = 2, left = MAX_SETS; size <= MAX_ROWS && left > 0; size++) {
      sets = sets
        .flatMap((set) => [...tallies.keys()].slice(set.at(-1)! + 1).map((at) => [...set, at]))
        .slice(0, left)
      left -= sets.length
      for (const set of sets) {
        for (const one of copies)
          one.worth = set.reduce((sum, at) => sum + ((one.rows >> at) & 1), 0)
        findings.push(
          ...sum(
            position,
            set.map((at) => tallies[at]!),
            copies,
          ),
        )
      }
    }
    return findings
  },
}

function sum({ rules, known }: Position, tallies: Tally[], copies: Weighed[]): Finding[] {
  const total = (some: Weighed[]): number => some.reduce((sum, { worth }) => sum + worth, 0)
  const sure = copies.filter(({ is }) => is)
  const open = copies.filter(({ is }) => is === undefined).sort((one, two) => two.worth - one.worth)
  const count = tallies.reduce((sum, { pins }) => sum + pins, 0)
  const [room, due] = [rules.length - sure.length, count - total(sure)]
  if (room <= 0 || due <= 0 || open.length <= room) return []

  return (['most', 'least'] as const).flatMap((kind): Finding | [] => {
    const chosen = kind === 'most' ? open.slice(0, room) : open.slice(-room).reverse()
    if (total(chosen) !== due) return []
    // A symbol of this worth may or may not be in the secret. Those on either side are settled.
    const { worth: edge } = chosen.at(-1)!
    const side = ({ worth }: Weighed): number => (kind === 'most' ? worth - edge : edge - worth)
    const within = open.filter((one) => side(one) > 0)
    const without = open.filter((one) => side(one) < 0)
    const gone = copies.filter((one) => one.is === false && side(one) > 0)
    const spent = [...new Set(gone.map(({ copy }) => copy.symbol))].map((symbol) => ({
      symbol,
      times: known.max(symbol) + 1,
    }))
    const because: Reason[] = [
      { key: 'reason.sum', count },
      sure.length > 0
        ? { key: 'reason.sum.left', these: sure.map(({ copy }) => copy), count: due, limit: room }
        : { key: 'reason.sum.all', count: due, limit: room },
      { key: 'reason.cannotEarn', these: kind === 'most' ? spent : [] },
      ...[...new Set(within.map(({ worth }) => worth))].map((count): Reason => {
        const these = within.filter(({ worth }) => worth === count).map(({ copy }) => copy)
        return { key: 'reason.sum.worth', these, count }
      }),
      { key: `reason.sum.${kind}`, count: edge, limit: within.length },
    ]
    return {
      rows: tallies.map(({ row }) => row),
      given: [...sure.map(({ copy }) => has(copy)), ...spent.map(lacks)],
      facts: [...within.map(({ copy }) => has(copy)), ...without.map(({ copy }) => lacks(copy))],
      because,
    }
  })
}
