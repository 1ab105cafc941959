import { kinds, ownColumn, width } from './matrix'
import { BATCH, SIZES, tally, TILE } from './tile'

// A total is the number of guesses that finding each secret of a set takes, added up. If no guess
// splits a set into more than `branches` parts besides the win, then one secret can be found with
// the first guess, `branches` with the second, `branches` squared with the third, and so on.

export function leastTotal(count: i32, branches: i32): i32 {
  let total = 0
  for (let left = count, found = 1; left > 0; left -= found, found *= branches) total += left
  return total
}

const SEEN = memory.data(256 * 8, 8)
let visit: u64 = 0

/** Guessing one of the secrets: the fewest that share their clue with an earlier one, up to 2. */
export function fewestClashes(set: usize, count: i32): i32 {
  const end = set + count * 4
  let fewest = 2
  for (let guess = set; guess < end && fewest > 0; guess += 4) {
    const column = ownColumn(load<u32>(guess))
    const now = ++visit
    let clashes = 0
    for (let secret = set; secret < end && clashes < fewest; secret += 4) {
      const seen = SEEN + i32(load<u8>(load<u32>(secret) + column)) * 8
      clashes += i32(load<u64>(seen) === now)
      store<u64>(seen, now)
    }
    fewest = min(fewest, clashes)
  }
  return fewest
}

/** Of the last `rankGuesses`: the most parts that a guess gave, and the vectors that it read. */
export let mostParts: i32 = 0
export let vectorsRead: i32 = 0

/** In sets up to this size only the parts are counted, as no good guess leaves a large one. */
const SMALL = 40
const COUNTS = memory.data(2 * TILE, 16)
const PART_SIZES = memory.data(256 * SIZES, 16)

/**
 * Writes a 16-bit rank for each guess: twice the least total that it allows, and one more if it
 * cannot win. Returns the lowest, and stops at the first that allows the total `enough`.
 */
export function rankGuesses(set: usize, count: i32, branches: i32, ranks: usize, enough: i32): i32 {
  const small = count <= SMALL
  const none = i16x8.splat(0)
  const one = i16x8.splat(1)
  const worst = i16x8.splat(i16(6 * count + 1))
  const beyond = i16x8.splat(i16(2 * enough + 2))
  const second = i16x8.splat(i16(1 + branches))
  const third = i16x8.splat(i16(1 + branches + branches * branches))
  let lowest = i16x8.splat(-1)
  let most = none
  let column = 0
  while (column < width && !v128.any_true(i16x8.lt_u(lowest, beyond))) {
    if (small) countParts(set, count, column)
    for (let lane = 0; lane < TILE; lane += 8) {
      let parts = none
      let wins: v128
      let later = none
      if (small) {
        wins = v128.load8x8_u(COUNTS + lane, TILE)
        parts = i16x8.sub(v128.load8x8_u(COUNTS + lane), wins)
      } else {
        if (lane % 16 === 0) measureParts(set, count, column + lane)
        const sizes = PART_SIZES + (lane % 16) * 2
        wins = v128.load(sizes)
        for (let at = sizes + SIZES; at < sizes + kinds * SIZES; at += SIZES) {
          const size = v128.load(at)
          parts = i16x8.add(parts, i16x8.min_u(size, one))
          later = i16x8.add(later, i16x8.sub_sat_u(size, second))
          later = i16x8.add(later, i16x8.sub_sat_u(size, third))
        }
      }
      // Three guesses a secret; two fewer for the win, one for the first of a part, more for later.
      const change = i16x8.sub(later, i16x8.add(parts, i16x8.add(wins, wins)))
      const rank = i16x8.add(i16x8.sub(worst, wins), i16x8.add(change, change))
      v128.store(ranks + (column + lane) * 2, rank)
      lowest = i16x8.min_u(lowest, rank)
      most = i16x8.max_u(most, parts)
    }
    column += TILE
  }
  vectorsRead = (column / 16) * (count + 4) * ((kinds + 7) / 8) * (small ? 1 : 3)
  mostParts = 0xffff - lowestLane(v128.not(most))
  return lowestLane(lowest)
}

export function lowestLane(lanes: v128): i32 {
  let low = i16x8.min_u(lanes, i16x8.shuffle(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3))
  low = i16x8.min_u(low, i16x8.shuffle(low, low, 2, 3, 0, 1, 2, 3, 0, 1))
  return min(i32(i16x8.extract_lane_u(low, 0)), i32(i16x8.extract_lane_u(low, 1)))
}

function measureParts(set: usize, count: i32, column: i32): void {
  const end = PART_SIZES + kinds * SIZES
  for (let at = PART_SIZES; at < end; at += 16) v128.store(at, i8x16.splat(0))
  for (let done = 0; done < count; done += BATCH) {
    tally(set + done * 4, min(BATCH, count - done), column, kinds, PART_SIZES)
  }
}

/** For a tile of guesses: their parts, then whether they win. A clue sets a bit, eight a pass. */
export function countParts(set: usize, count: i32, column: i32): void {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0)
  const end = set + count * 4
  for (let first = 0; first < kinds; first += 8) {
    const from = i8x16.splat(i8(first))
    let a = i8x16.splat(0)
    let b = a
    let c = a
    let d = a
    let secret = set
    do {
      const clues = load<u32>(secret) + column
      a = v128.or(a, i8x16.swizzle(bits, i8x16.sub(v128.load(clues), from)))
      b = v128.or(b, i8x16.swizzle(bits, i8x16.sub(v128.load(clues, 16), from)))
      c = v128.or(c, i8x16.swizzle(bits, i8x16.sub(v128.load(clues, 32), from)))
      d = v128.or(d, i8x16.swizzle(bits, i8x16.sub(v128.load(clues, 48), from)))
      secret += 4
    } while (secret < end)
    addParts(COUNTS, a, first)
    addParts(COUNTS + 16, b, first)
    addParts(COUNTS + 32, c, first)
    addParts(COUNTS + 48, d, first)
  }
}

function addParts(at: usize, seen: v128, first: i32): void {
  const parts = i8x16.popcnt(seen)
  v128.store(at, first ? i8x16.add(parts, v128.load(at)) : parts)
  if (!first) v128.store(at, v128.and(seen, i8x16.splat(1)), TILE)
}
