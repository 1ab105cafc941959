import { clueCount, easyPins, length } from './game'

// Scores one guess against many secrets, with a secret's fields in the lanes of a vector.

/** For each different symbol of the guess: a vector of it, and a bit for each field that has it. */
const KINDS = memory.data(16 * 32, 16)
/** Six bits, read as a number in base 3. */
const TERNARY = memory.data(64 * 2, 2)
for (let bits = 1; bits < 64; bits++) {
  store<u16>(TERNARY + bits * 2, 3 * load<u16>(TERNARY + (bits >> 1) * 2) + (bits & 1))
}

/** Writes a 32-bit clue for each secret. */
export function scoreGuess(guess: usize, secrets: usize, count: i32, clues: usize): void {
  const fields = length
  const all = (1 << fields) - 1
  const code = v128.load(guess)
  let end = KINDS
  for (let left = all; left; end += 32) {
    const symbol = v128.load8_splat(guess + ctz(left))
    const places = matches(code, symbol) & all
    v128.store(end, symbol)
    store<i32>(end, places, 16)
    left &= ~places
  }
  for (let index = 0; index < count; index++) {
    const secret = v128.load(secrets + index * fields)
    const black = matches(secret, code) & all
    const clue = easyPins ? easyClue(secret, all & ~black, end) : countedClue(secret, black, end)
    store<i32>(clues + index * 4, clue)
  }
}

function matches(one: v128, other: v128): i32 {
  return i8x16.bitmask(i8x16.eq(one, other))
}

function countedClue(secret: v128, black: i32, end: usize): i32 {
  const all = (1 << length) - 1
  let pins = 0
  for (let kind = KINDS; kind < end; kind += 32) {
    pins += min(popcnt(matches(secret, v128.load(kind)) & all), popcnt(load<i32>(kind, 16)))
  }
  return max(0, clueCount - 1 - ((pins * (pins + 1)) >> 1) - popcnt(black))
}

/** A digit in base 3 for each field, the first lowest: 0 is black, 1 is white and 2 is no pin. */
function easyClue(secret: v128, open: i32, end: usize): i32 {
  let blank = 0
  for (let kind = KINDS; kind < end; kind += 32) {
    let places = load<i32>(kind, 16) & open
    let spare = matches(secret, v128.load(kind)) & open
    // Each spare symbol of the secret gives the leftmost of these places a white pin.
    do {
      places &= places - i32(spare !== 0)
      spare &= spare - 1
    } while (i32(places !== 0) & i32(spare !== 0))
    blank |= places
  }
  return ternary(open) + ternary(blank)
}

function ternary(bits: i32): i32 {
  return i32(load<u16>(TERNARY + (bits & 63) * 2)) + 729 * i32(load<u16>(TERNARY + (bits >> 6) * 2))
}
