import { scramble } from '../basics/scramble'
import { SYMBOLS } from './symbols'

// Neither disguise has a key: they hide a secret from the eye only. Version A's is a Feistel
// network on three words of 25 bits.

type Words = [number, number, number]

const WORD = 2n ** 25n
const ROUNDS = [1, 2, 3, 4, 5, 6]

export function undisguise(number: bigint): bigint {
  return join(
    ROUNDS.reduceRight<Words>(([b, c, a], round) => [a ^ mask(b, c, round), b, c], split(number)),
  )
}

function mask(b: number, c: number, round: number): number {
  return scramble(b ^ scramble(c * 8 + round)) >>> 7
}

function split(number: bigint): Words {
  return [Number(number / WORD / WORD), Number((number / WORD) % WORD), Number(number % WORD)]
}

function join(words: Words): bigint {
  return words.reduce((number, word) => number * WORD + BigInt(word), 0n)
}

/** Version B's, for any number of symbols: each is shifted by all before it, back and forth. */
export function disguiseSymbols(symbols: string): string {
  return ROUNDS.reduce((row, round) => shift(row, round, 1).reverse(), [...symbols]).join('')
}

export function undisguiseSymbols(symbols: string): string {
  return ROUNDS.reduceRight((row, round) => shift(row.reverse(), round, -1), [...symbols]).join('')
}

function shift(symbols: string[], round: number, direction: 1 | -1): string[] {
  let state = scramble(round)
  return symbols.map((symbol) => {
    const before = SYMBOLS.indexOf(symbol)
    const after = (before + direction * state) & 31
    state = scramble(state ^ (direction === 1 ? before : after))
    return SYMBOLS.charAt(after)
  })
}
