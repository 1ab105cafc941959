import type { Code } from '../game/clue'
import type { PinRules } from '../game/rules'
import { timesIn, type Known } from './known'
import type { ReadRow } from './position'

/** Counts the steps of searches, as a measure of their work that is the same on every machine. */
export interface Meter {
  steps: number
}

/** One search gives up after this many steps. Only long words ever get there. */
const MAX_STEPS = 150_000

/**
 * Some code that obeys the rule for secrets, what is known and the grouped pins of these rows: null
 * if there is none, undefined if the search gave up. It lists no codes: it settles how often each
 * symbol occurs, which the number of pins decides, and only then where each stands.
 */
export function findCode(
  { alphabet, length, leadingZero }: PinRules,
  rows: readonly ReadRow[],
  start: Known,
  meter: Meter,
  maxSteps = MAX_STEPS,
): Code | null | undefined {
  const end = meter.steps + maxSteps
  const wrong = rows.flatMap(({ black, places }) => (black === 0 ? places : []))
  if (!leadingZero) wrong.push({ symbol: '0', field: 0 })
  if (wrong.some((place) => start.has(place))) return null
  const known = start.with(wrong.map((place) => ({ ...place, is: false })))

  const guesses = rows.map(({ guess }) => guess)
  const blacksDue = rows.map(({ black }) => black)
  const pinsDue = rows.map(({ black, white }) => black + white)
  const unsettled = rows.map(() => length)
  const free = known.placed.filter((symbol) => !symbol).length
  const all = [...alphabet].map((symbol) => ({
    symbol,
    min: known.min(symbol),
    max: Math.min(known.max(symbol), known.fieldsFor(symbol).length),
    uses: guesses
      .map((guess, row) => ({ row, times: timesIn(guess, symbol) }))
      .filter(({ times }) => times > 0),
  }))
  // Nothing tells these apart, so any of them will do to fill up.
  const blank = all.filter(
    ({ symbol, min, uses }) => min + uses.length === 0 && known.fieldsFor(symbol).length === free,
  )
  const others = blank.map(({ symbol, max }) => symbol.repeat(max)).join('')
  // What is most hemmed in goes first, so that a hopeless search fails at once.
  const named = all
    .filter((one) => !blank.includes(one))
    .sort((one, two) => two.min - one.min || one.max - two.max || two.uses.length - one.uses.length)
  const fields = [...known.placed.keys()].sort(
    (one, two) => known.symbolsFor(one).length - known.symbolsFor(two).length,
  )
  const code = Array<string>(length).fill('')

  function choose(index: number, chosen: string): boolean {
    if (++meter.steps > end) return false
    const room = length - chosen.length
    for (let row = 0; row < rows.length; row++) {
      const due = pinsDue[row]!
      if (due < 0 || due > room || due > unsettled[row]!) return false
    }
    if (index === named.length) {
      return others.length >= room && arrange(0, chosen + others.slice(0, room))
    }
    const { symbol, min, max } = named[index]!
    for (let count = min; count <= Math.min(max, room); count++) {
      settle(index, count, 1)
      if (choose(index + 1, chosen + symbol.repeat(count))) return true
      settle(index, count, -1)
    }
    return false
  }

  function settle(index: number, count: number, sign: number): void {
    for (const { row, times } of named[index]!.uses) {
      pinsDue[row]! -= sign * Math.min(count, times)
      unsettled[row]! -= sign * times
    }
  }

  function arrange(depth: number, left: string): boolean {
    if ((meter.steps += 2) > end) return false
    for (let row = 0; row < rows.length; row++) {
      const due = blacksDue[row]!
      if (due < 0 || (due > 0 && due > blacksLeft(guesses[row]!, depth, left))) return false
    }
    if (depth === length) return true
    const field = fields[depth]!
    let filled = false
    for (let index = 0; index < left.length; index++) {
      const symbol = left[index]!
      if (left.indexOf(symbol) < index || !known.can(symbol, field)) continue
      if (others.includes(symbol)) {
        if (filled) continue
        filled = true
      }
      code[field] = symbol
      place(symbol, field, 1)
      if (arrange(depth + 1, left.slice(0, index) + left.slice(index + 1))) return true
      place(symbol, field, -1)
    }
    return false
  }

  function blacksLeft(guess: Code, depth: number, left: string): number {
    let count = 0
    for (let next = depth; next < length; next++) if (left.includes(guess[fields[next]!]!)) count++
    return count
  }

  function place(symbol: string, field: number, sign: number): void {
    for (let row = 0; row < rows.length; row++) {
      if (guesses[row]![field] === symbol) blacksDue[row]! -= sign
    }
  }

  if (choose(0, '')) return code.join('')
  return meter.steps > end ? undefined : null
}
