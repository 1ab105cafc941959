/** Without 0, O, 1 and I, which people mistake for each other. */
export const SYMBOLS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ'
export const GROUP = 4
/** Of the shortest code, without its prefix. Version A has no other length. */
export const CODE_LENGTH = 20

/**
 * Chosen so that no change to one or two of the twenty symbols, wherever they are, keeps the
 * checksum: the unit test goes through all such changes.
 */
const PRIME = 1_048_517n

/** How many symbols a code must have, going by its first ones. Version B's second says so. */
export function statedLength(symbols: string): number {
  const moreGroups = symbols.startsWith('B') ? SYMBOLS.indexOf(symbols.charAt(1)) : 0
  return CODE_LENGTH + GROUP * Math.max(0, moreGroups)
}

export function toSymbols(number: bigint, length: number): string {
  const digits = number.toString(32).padStart(length, '0')
  return [...digits].map((digit) => SYMBOLS[parseInt(digit, 32)]).join('')
}

export function fromSymbols(symbols: string): bigint {
  return [...symbols].reduce((number, symbol) => number * 32n + BigInt(SYMBOLS.indexOf(symbol)), 0n)
}

/** Adds the group that makes the whole, read as a number in base 32, a multiple of the prime. */
export function withChecksum(body: string): string {
  const rest = (fromSymbols(body) * 32n ** BigInt(GROUP)) % PRIME
  return body + toSymbols((PRIME - rest) % PRIME, GROUP)
}

export function isIntact(symbols: string): boolean {
  const known = [...symbols].every((symbol) => SYMBOLS.includes(symbol))
  return known && withChecksum(symbols.slice(0, -GROUP)) === symbols
}
