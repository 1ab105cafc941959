import type { PinRules } from '../game/rules'
import { CLUES, FIELD_BITS, FIELD_MASK, type Codes } from './packed'

/**
 * Counts how many secrets give each packed clue, for one guess after another. The secrets are
 * turned into columns of bytes, so that one addition scores a field of a guess against four of
 * them; and a guess that starts like the one before reuses its sums.
 */
export class Splitter {
  /** One more than there are clues: the bytes that pad a column are counted there. */
  private readonly counts = new Int32Array(CLUES + 1)
  private readonly length: number
  /** The integers in a column. */
  private readonly height: number
  /** By symbol and field: 8 for each secret that has the symbol there. */
  private readonly stands: Int32Array
  /** By symbol and a number: 1 for each secret that has more of the symbol than that. */
  private readonly exceeds: Int32Array
  /** By field: the clues that the fields before it add up to. */
  private readonly sums: Int32Array
  private previous = 0

  constructor({ alphabet, length }: PinRules, { places }: Codes) {
    const height = Math.ceil(places.length / 4)
    const size = (alphabet.length + 1) * length * height
    const memory = new Int32Array(2 * size + length * height)
    const bytes = new Uint8Array(memory.buffer)
    for (let secret = 0; secret < places.length; secret++) {
      for (let field = 0; field < length; field++) {
        const symbol = (places[secret]! >> ((length - 1 - field) * FIELD_BITS)) & FIELD_MASK
        bytes[4 * (symbol * length + field) * height + secret] = 8
        let at = 4 * (size + symbol * length * height) + secret
        while (bytes[at]) at += 4 * height
        bytes[at] = 1
      }
    }
    bytes.fill(CLUES, 8 * size).fill(8 * length, 8 * size, 8 * size + places.length)
    this.length = length
    this.height = height
    this.stands = memory.subarray(0, size)
    this.exceeds = memory.subarray(size, 2 * size)
    this.sums = memory.subarray(2 * size)
  }

  /** The counts hold until the next call. */
  split(guess: number): Int32Array {
    const { length, height, stands, exceeds, sums, counts } = this
    const last = length - 1
    const changed = last - Math.floor((31 - Math.clz32((guess ^ this.previous) | 1)) / FIELD_BITS)
    this.previous = guess
    counts.fill(0)

    for (let field = changed; field < length; field++) {
      const start = guess >> ((last - field) * FIELD_BITS)
      const symbol = start & FIELD_MASK
      let earlier = 0
      for (let rest = start >> FIELD_BITS; rest; rest >>= FIELD_BITS) {
        if ((rest & FIELD_MASK) === symbol) earlier++
      }
      const black = (symbol * length + field) * height
      const pin = (symbol * length + earlier) * height
      const sum = field * height
      for (let index = 0; index < height; index++) {
        const clues = (sums[sum + index]! - stands[black + index]! + exceeds[pin + index]!) | 0
        if (field < last) sums[sum + height + index] = clues
        else {
          counts[clues & 255]!++
          counts[(clues >> 8) & 255]!++
          counts[(clues >> 16) & 255]!++
          counts[clues >> 24]!++
        }
      }
    }
    return counts
  }
}
