import type { Code } from './clue'
import type { Random } from './random'
import { checkSecret, type Rules } from './rules'

/** Draws until the rule is met, which makes every allowed secret equally likely. */
export function drawSecret(rules: Rules, random: Random): Code {
  if (rules.kind === 'range') return String(random(rules.max) + 1)
  const { alphabet, length } = rules
  for (;;) {
    const secret = Array.from({ length }, () => alphabet[random(alphabet.length)]).join('')
    if (checkSecret(rules, secret).ok) return secret
  }
}

/**
 * A shuffled bag of words, in two values: the seed gives each word a rank, and words are drawn by
 * rising rank. So adding or removing words does not bring a drawn one back.
 */
export interface Bag {
  seed: number
  last: string
}

/** Draws the next word, and shuffles anew once all are used. The list must not be empty. */
export function drawWord(words: readonly string[], bag: Bag | undefined, random: Random): Bag {
  const next = bag && firstAfter(words, bag.seed, bag.last)
  if (next) return { seed: bag.seed, last: next }
  if (words.length === 0) throw new Error('Cannot draw from an empty list')
  for (;;) {
    const seed = random(2 ** 31)
    const last = firstAfter(words, seed, null)
    if (last && (last !== bag?.last || words.length === 1)) return { seed, last }
  }
}

/** Words of one rank follow each other as they are spelled. */
function firstAfter(words: readonly string[], seed: number, last: string | null): string | null {
  const floor = last === null ? -1 : rank(last, seed)
  let first = ''
  let lowest = Infinity
  for (const word of words) {
    const value = rank(word, seed)
    const drawn = value < floor || (value === floor && word <= (last ?? ''))
    const sooner = value < lowest || (value === lowest && word < first)
    if (sooner && !drawn) [first, lowest] = [word, value]
  }
  return first || null
}

/** Saved bags rest on these values. Six letters fill 30 bits, so each further one is stirred in. */
function rank(word: string, seed: number): number {
  let value = 0
  for (let index = 0; index < word.length; index++) {
    value = Math.imul(value, index < 6 ? 32 : 0x9e3779b1) + word.charCodeAt(index) - 64
  }
  for (let step = 0; step < 3; step++) {
    value = Math.imul(value ^ seed, 0x9e3779b1)
    value ^= value >>> 15
  }
  return value >>> 0
}
