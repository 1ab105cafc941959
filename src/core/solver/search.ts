import type { Code, Pins } from '../game/clue'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'

/** A further condition on one symbol of the code that is looked for. */
export interface Demand {
  symbol: string
  atLeast?: number
  atMost?: number
  at?: number
  notAt?: number
}

/** Counts the steps of searches, as a measure of their work that is the same on every machine. */
export interface Meter {
  steps: number
}

/**
 * Some code that obeys the rule for secrets and fits the rows, or null. It uses no word list and
 * lists no codes: it settles how often each symbol occurs, which the number of pins decides, and
 * only then where each stands, which the black pins decide.
 */
export function findCode(
  rules: PinRules,
  rows: readonly Row[],
  demand?: Demand,
  meter: Meter = { steps: 0 },
): Code | null {
  const { alphabet, length, secretRepeats, leadingZero } = rules
  const guesses = rows.map(({ guess }) => guess)
  const blacksDue = rows.map(({ clue }) => (clue as Pins).black)
  const pinsDue = rows.map(({ clue }) => (clue as Pins).black + (clue as Pins).white)

  const named = [...new Set((demand?.symbol ?? '') + guesses.join('') + (leadingZero ? '' : '0'))]
  // Nothing tells the other symbols apart, so any of them will do to fill up.
  const others = [...alphabet].filter((symbol) => !named.includes(symbol))
  const uses = named.map((symbol) => usesOf(symbol, guesses))
  const unsettled = rows.map(() => length)
  const code = Array<string>(length).fill('')
  // A field that the demand narrows goes first, so that a hopeless demand fails at once.
  const first = demand?.at ?? demand?.notAt ?? 0
  const fields = code.map((_, field) => (first + field) % length)

  function choose(index: number, chosen: string): boolean {
    meter.steps++
    const room = length - chosen.length
    for (let row = 0; row < rows.length; row++) {
      const due = pinsDue[row]!
      if (due < 0 || due > room || due > unsettled[row]!) return false
    }
    if (index === named.length) return fillUp(chosen)

    const symbol = named[index]!
    const own = symbol === demand?.symbol ? demand : undefined
    const least = own?.atLeast ?? (own?.at === undefined ? 0 : 1)
    const most = Math.min(own?.atMost ?? room, secretRepeats ? room : 1, room)
    for (let count = least; count <= most; count++) {
      settle(index, count, 1)
      if (choose(index + 1, chosen + symbol.repeat(count))) return true
      settle(index, count, -1)
    }
    return false
  }

  function settle(index: number, count: number, sign: number): void {
    for (const { row, times } of uses[index]!) {
      pinsDue[row]! -= sign * Math.min(count, times)
      unsettled[row]! -= sign * times
    }
  }

  function fillUp(chosen: string): boolean {
    const room = length - chosen.length
    if (others.length < (secretRepeats ? Math.min(room, 1) : room)) return false
    return arrange(0, chosen.padEnd(length, others.join('')))
  }

  function arrange(depth: number, left: string): boolean {
    meter.steps++
    for (let row = 0; row < rows.length; row++) {
      const due = blacksDue[row]!
      if (due < 0 || (due > 0 && due > blacksLeft(guesses[row]!, depth, left))) return false
    }
    if (depth === length) return true
    const field = fields[depth]!
    let filled = false
    for (let index = 0; index < left.length; index++) {
      const symbol = left[index]!
      if (left.indexOf(symbol) < index || !mayStand(symbol, field)) continue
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

  function mayStand(symbol: string, field: number): boolean {
    if (field === 0 && symbol === '0' && !leadingZero) return false
    if (field === demand?.at) return symbol === demand.symbol
    return field !== demand?.notAt || symbol !== demand.symbol
  }

  // The commonest hopeless demand would otherwise fail anew for every choice of symbols.
  const isBarred = (guess: Code, row: number): boolean =>
    blacksDue[row] === 0 && demand?.at !== undefined && guess[demand.at] === demand.symbol
  return !guesses.some(isBarred) && choose(0, '') ? code.join('') : null
}

function usesOf(symbol: string, guesses: Code[]): { row: number; times: number }[] {
  return guesses
    .map((guess, row) => ({ row, times: guess.split(symbol).length - 1 }))
    .filter(({ times }) => times > 0)
}

export function meets(code: Code, { symbol, atLeast, atMost, at, notAt }: Demand): boolean {
  let count = 0
  for (let field = 0; field < code.length; field++) if (code[field] === symbol) count++
  return (
    count >= (atLeast ?? 0) &&
    count <= (atMost ?? count) &&
    (at === undefined || code[at] === symbol) &&
    (notAt === undefined || code[notAt] !== symbol)
  )
}
