import { scramble } from './scramble'

// A Feistel network on three words of 25 bits, with no key: it hides a secret from the eye only.

type Words = [number, number, number]

const WORD = 2n ** 25n
const ROUNDS = [1, 2, 3, 4, 5, 6]

/** Maps each 75-bit number to another, so that changing one bit changes about half of them. */
export function disguise(number: bigint): bigint {
  return join(
    ROUNDS.reduce<Words>(([a, b, c], round) => [b, c, a ^ mask(b, c, round)], split(number)),
  )
}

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
