import type { Code, Pins } from '../game/clue'

/**
 * Codes as two integers each. `places` has five bits a field, the first field highest, so that
 * codes sort as numbers; a symbol is its place in the alphabet, from 1. `held` has a bit for the
 * first of each symbol, another for the second, and so on while there is room.
 */
export interface Codes {
  places: Int32Array
  held: Int32Array
}

/** A packed clue is 8 × the fields that differ + the pins of either kind, so it is below this. */
export const CLUES = 56

export const FIELD_BITS = 5
export const FIELD_MASK = 31

const HELD_BITS = 30
/** In `held`: a symbol is repeated more often than there are bits for. */
const OVERFLOW = 1 << HELD_BITS
const LOWEST_BITS = 0b00001_00001_00001_00001_00001_00001
const LOWER_BITS = LOWEST_BITS * 15

/** Adds a symbol, counted from 0, to `held`. */
export function hold(held: number, symbol: number, symbols: number): number {
  for (let bit = symbol; bit < HELD_BITS; bit += symbols) {
    if (((held >> bit) & 1) === 0) return held | (1 << bit)
  }
  return held | OVERFLOW
}

export function emptyCodes(count: number): Codes {
  return { places: new Int32Array(count), held: new Int32Array(count) }
}

export function pack(alphabet: string, texts: readonly Code[]): Codes {
  const codes = emptyCodes(texts.length)
  texts.forEach((text, index) => {
    let [places, held] = [0, 0]
    for (const letter of text) {
      const symbol = alphabet.indexOf(letter)
      places = (places << FIELD_BITS) | (symbol + 1)
      held = hold(held, symbol, alphabet.length)
    }
    codes.places[index] = places
    codes.held[index] = held
  })
  return codes
}

export function unpack(alphabet: string, places: number): Code {
  let text = ''
  for (let rest = places; rest; rest >>= FIELD_BITS) text = alphabet[(rest & FIELD_MASK) - 1] + text
  return text
}

export function pick(codes: Codes, indices: ArrayLike<number>): Codes {
  const picked = emptyCodes(indices.length)
  for (let to = 0; to < indices.length; to++) {
    picked.places[to] = codes.places[indices[to]!]!
    picked.held[to] = codes.held[indices[to]!]!
  }
  return picked
}

export function join(first: Codes, second: Codes): Codes {
  const joined = emptyCodes(first.places.length + second.places.length)
  for (const part of ['places', 'held'] as const) {
    joined[part].set(first[part])
    joined[part].set(second[part], first.places.length)
  }
  return joined
}

export function packClue({ black, white }: Pins, length: number): number {
  return (length - black) * 8 + black + white
}

/** The packed twin of `scoreGuess`. */
function scorePacked(places: number, held: number, guessPlaces: number, guessHeld: number): number {
  // Adding 15 to a field's lower bits carries into its top bit unless they are all 0.
  const differing = places ^ guessPlaces
  const flags = ((((differing & LOWER_BITS) + LOWER_BITS) | differing) >> 4) & LOWEST_BITS
  // The product sums all six flags in its sixth field.
  const misses = (Math.imul(flags, LOWEST_BITS) >> 22) & (7 * 8)

  let shared = held & guessHeld
  if (shared >= OVERFLOW) return misses + countShared(places, guessPlaces)
  shared -= (shared >> 1) & 0x15555555
  shared = (shared & 0x33333333) + ((shared >> 2) & 0x33333333)
  // Six bits are set at most, so their sum fits in the top four bits of the product.
  return misses + (Math.imul(shared, 0x11111111) >>> 28)
}

function countShared(places: number, guessPlaces: number): number {
  let unclaimed = places
  let count = 0
  for (let rest = guessPlaces; rest; rest >>= FIELD_BITS) {
    for (let shift = 0; shift < HELD_BITS; shift += FIELD_BITS) {
      if (((unclaimed >> shift) ^ rest) & FIELD_MASK) continue
      unclaimed &= ~(FIELD_MASK << shift)
      count++
      break
    }
  }
  return count
}

/** The packed clue that each of the secrets gives to a guess. */
export function scoreAll(secrets: Codes, alphabet: string, guess: Code): Uint8Array {
  const packed = pack(alphabet, [guess])
  return scoreEach(secrets, packed.places[0]!, packed.held[0]!)
}

function scoreEach({ places, held }: Codes, guessPlaces: number, guessHeld: number): Uint8Array {
  const clues = new Uint8Array(places.length)
  for (let index = 0; index < places.length; index++) {
    clues[index] = scorePacked(places[index]!, held[index]!, guessPlaces, guessHeld)
  }
  return clues
}

/** How many of the secrets give each packed clue. */
export function countClues(clues: Uint8Array): Int32Array {
  const counts = new Int32Array(CLUES)
  for (let index = 0; index < clues.length; index++) counts[clues[index]!]!++
  return counts
}

/** The secrets that gave one clue, in their order. */
export function withClue(secrets: Codes, clues: Uint8Array, clue: number): Codes {
  const indices = new Int32Array(clues.length)
  let count = 0
  for (let index = 0; index < clues.length; index++) {
    if (clues[index] === clue) indices[count++] = index
  }
  return pick(secrets, indices.subarray(0, count))
}
