import type { Code, Pins } from '../game/clue'
import type { PinRules } from '../game/rules'

/** Codes one after another, a byte a field. A symbol is its place in the alphabet, from 0. */
export interface Codes {
  count: number
  /** The fields of one code. */
  length: number
  bytes: Uint8Array
}

/** The packed clue of a guess that is the secret. */
export const WIN = 0

export function emptyCodes(count: number, length: number): Codes {
  return { count, length, bytes: new Uint8Array(count * length) }
}

export function pack({ alphabet, length }: PinRules, texts: readonly Code[]): Codes {
  const codes = emptyCodes(texts.length, length)
  texts.forEach((text, index) => {
    for (let field = 0; field < length; field++) {
      const symbol = text.length === length ? alphabet.indexOf(text.charAt(field)) : -1
      if (symbol < 0) throw new Error(`${text} is not ${length} of the symbols ${alphabet}`)
      codes.bytes[index * length + field] = symbol
    }
  })
  return codes
}

export function codeAt({ alphabet }: PinRules, { length, bytes }: Codes, index: number): Code {
  let text = ''
  for (let at = index * length; at < (index + 1) * length; at++) text += alphabet[bytes[at]!]
  return text
}

export function unpack(rules: PinRules, codes: Codes): Code[] {
  return Array.from({ length: codes.count }, (_, index) => codeAt(rules, codes, index))
}

export function pick({ length, bytes }: Codes, indices: ArrayLike<number>): Codes {
  const picked = emptyCodes(indices.length, length)
  for (let index = 0, to = 0; index < indices.length; index++) {
    const start = indices[index]! * length
    for (let from = start; from < start + length; from++) picked.bytes[to++] = bytes[from]!
  }
  return picked
}

export function join(first: Codes, second: Codes): Codes {
  const joined = emptyCodes(first.count + second.count, first.length)
  joined.bytes.set(first.bytes)
  joined.bytes.set(second.bytes, first.bytes.length)
  return joined
}

/** The number that the scorer gives a clue; -1 for one that it never gives. */
export function packClue({ length, easyPins }: PinRules, { black, white, fields }: Pins): number {
  if (easyPins) {
    if (fields?.length !== length)
      throw new Error('With easy pins, a clue has a pin for each field')
    return fields.reduceRight((clue, pin) => 3 * clue + ['black', 'white', null].indexOf(pin), 0)
  }
  if (black === length && white === 0) return WIN
  const before = (pins: number): number => (pins * (pins + 1)) / 2
  const clue = before(length + 1) - 2 - before(black + white) - black
  return clue > WIN ? clue : -1
}

/** The secrets that gave one clue, in their order. */
export function withClue(secrets: Codes, clues: Int32Array, clue: number): Codes {
  const indices: number[] = []
  for (let at = clues.indexOf(clue); at >= 0; at = clues.indexOf(clue, at + 1)) indices.push(at)
  return pick(secrets, indices)
}

/** How many of the secrets give each clue that some give. */
export function countClues(clues: Int32Array): Map<number, number> {
  let highest = 0
  for (let index = 0; index < clues.length; index++) highest = Math.max(highest, clues[index]!)
  const counts = new Int32Array(highest + 1)
  const given: number[] = []
  for (let index = 0; index < clues.length; index++) {
    if (counts[clues[index]!]!++ === 0) given.push(clues[index]!)
  }
  return new Map(given.map((clue) => [clue, counts[clue]!]))
}
