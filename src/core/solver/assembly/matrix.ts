import { clueCount, easyPins, length, symbolsOf } from './game'
import { reserve, reserveZeros } from './memory'
import { scoreGuess } from './one-guess'
import { layTile, reserveTile, scoreTile, stepsOf, TILE } from './tile'

// The search scores each pair once. A secret has a row, with a byte for the clue of each guess, and
// a set of secrets is a list of the addresses of their rows.

/** Before a row: a random key, the column in which it wins, and a bit for each of its symbols. */
const HEAD = 64

/** The columns: the guesses, and then the last one again up to a whole tile. */
export let width: i32 = 0
/** The clues in the matrix are below this. */
export let kinds: i32 = 0

export function keyOf(row: usize): u64 {
  return load<u64>(row - 16)
}

export function ownColumn(row: usize): i32 {
  return load<i32>(row - 8)
}

export function symbolsOfRow(row: usize): u32 {
  return load<u32>(row - 4)
}

/** Returns the set of all the secrets. Each must be among the guesses. */
export function fillMatrix(secrets: usize, count: i32, guesses: usize, guessCount: i32): usize {
  width = (guessCount + TILE - 1) & ~(TILE - 1)
  // An odd number of cache lines spreads a column over the whole cache.
  const stride = (HEAD + width) | TILE
  const first = reserve(count * stride) + HEAD
  if (easyPins) fillEasy(secrets, count, guesses, guessCount, first, stride)
  else {
    kinds = clueCount
    const steps = stepsOf(secrets, count)
    const tile = reserveTile()
    for (let column = 0; column < width; column += TILE) {
      layTile(tile, guesses + column * length, guessCount - column)
      scoreTile(tile, steps, count, first + column, stride)
    }
  }

  const set = reserve(count * 4)
  for (let index = 0; index < count; index++) {
    const row = first + index * stride
    store<u32>(set + index * 4, u32(row))
    store<u64>(row - 16, scramble(index + 1))
    store<i32>(row - 8, findWin(row))
    store<u32>(row - 4, symbolsOf(secrets + index * length))
  }
  return set
}

/** Numbers each guess's clues in the order they come, so that up to 254 secrets' fit in a byte. */
function fillEasy(
  secrets: usize,
  count: i32,
  guesses: usize,
  guessCount: i32,
  first: usize,
  stride: i32,
): void {
  const clues = reserve(count * 4)
  const numbers = reserveZeros(clueCount)
  kinds = 0
  for (let column = 0; column < width; column++) {
    scoreGuess(guesses + min(column, guessCount - 1) * length, secrets, count, clues)
    let next = 1
    for (let index = 0; index < count; index++) {
      const clue = load<i32>(clues + index * 4)
      if (clue && !load<u8>(numbers + clue)) store<u8>(numbers + clue, next++)
      store<u8>(first + index * stride + column, load<u8>(numbers + clue))
    }
    for (let index = 0; index < count; index++) store<u8>(numbers + load<i32>(clues + index * 4), 0)
    kinds = max(kinds, next)
  }
}

function findWin(row: usize): i32 {
  for (let column = 0; column < width; column += 16) {
    const wins = i8x16.bitmask(i8x16.eq(v128.load(row + column), i8x16.splat(0)))
    if (wins) return column + ctz(wins)
  }
  return unreachable()
}

function scramble(seed: u64): u64 {
  const odd = (u64(0x9e3779b9) << 32) | 0x7f4a7c15
  let bits = seed
  for (let round = 0; round < 3; round++) {
    bits *= odd
    bits ^= bits >> 29
  }
  return bits
}
