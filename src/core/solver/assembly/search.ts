import {
  fewestClashes,
  leastTotal,
  lowestLane,
  mostParts,
  rankGuesses,
  vectorsRead,
} from './bounds'
import { length } from './game'
import { fillMatrix, keyOf, kinds, symbolsOfRow, width } from './matrix'
import { release, reserve } from './memory'
import { isLowest, mirrorsAfter } from './symmetry'
import { clearTable, recall, remember } from './table'

// Branch and bound for the guess with the lowest total.

/** Asked after each stretch of work, which is about a millisecond and the same on every machine. */
declare function goOn(): bool
const STRETCH = 1_000_000

/** The column of the best guess so far, or -1. */
export let found: i32 = -1
/** The search was ended early, so that a better guess may exist. */
export let stopped: bool = false

let guesses: usize = 0
let guessCount: i32 = 0
let work: i32 = 0
/** Every guess must be one of the secrets that are possible when it is played. */
let mustFit: bool = false

/** A part of a set: its size, its bound as the table has it, its key, and its list of rows. */
const PART = 24
const BOUND = 4
const KEY = 8
const ROWS = 16

/** Returns the total of `found`, which is the lowest of all, provided that one is below `limit`. */
export function search(
  secrets: usize,
  count: i32,
  pool: usize,
  poolCount: i32,
  mirrors: usize,
  limit: i32,
  tableBits: i32,
  everyClue: bool,
): i32 {
  mustFit = everyClue
  guesses = pool
  guessCount = poolCount
  work = 0
  stopped = false
  const set = fillMatrix(secrets, count, pool, poolCount)
  clearTable(tableBits)
  return solve(set, count, kinds - 1, mirrors, 0, limit)
}

function spend(amount: i32): void {
  for (work += amount; work >= STRETCH && !stopped; work -= STRETCH) stopped = !goOn()
}

/** The lowest total if it is below `limit`; else a total, from `limit` up, that none beats. */
function solve(set: usize, count: i32, branches: i32, mirrors: usize, floor: i32, limit: i32): i32 {
  const ranks = reserve(width * 2)
  let rank = rankGuesses(set, count, branches, ranks, 0)
  const parts = max(1, mostParts)
  spend(vectorsRead)
  let alive: u32 = 0
  for (let index = 0; index < count; index++) alive |= symbolsOfRow(load<u32>(set + index * 4))

  let best = i32.MAX_VALUE
  let choice = -1
  // Guesses are tried rank by rank, which needs no sorting.
  while (!stopped && max(floor, rank >> 1) < min(best, limit)) {
    const wanted = i16x8.splat(i16(rank))
    const above = i16x8.splat(i16(rank + 1))
    let gap = i16x8.splat(i16(0xfffe - rank))
    for (let first = 0; first < guessCount; first += 8) {
      const some = v128.load(ranks + first * 2)
      gap = i16x8.min_u(gap, i16x8.sub(some, above))
      for (let lanes = i16x8.bitmask(i16x8.eq(some, wanted)); lanes; lanes &= lanes - 1) {
        const column = first + ctz(lanes)
        if (column >= guessCount || stopped || best <= max(floor, rank >> 1)) break
        if (mustFit && rank & 1) break
        if (!isLowest(mirrors, alive, guesses + column * length)) continue
        const total = tryGuess(set, count, column, parts, mirrors, min(best, limit))
        if (total < min(best, limit)) choice = column
        best = min(best, total)
      }
    }
    spend(width / 8)
    rank += 1 + lowestLane(gap)
  }
  release(ranks)
  found = choice
  return choice < 0 ? max(floor, min(best, rank >> 1)) : best
}

/** As `solve`, for one guess. The parts' bounds are raised by ever dearer means. */
function tryGuess(
  set: usize,
  count: i32,
  column: i32,
  branches: i32,
  mirrors: usize,
  limit: i32,
): i32 {
  spend(4 * count + 10 * kinds)
  const parts = reserve(kinds * PART + count * 4)
  const end = split(set, count, column, parts)
  let total = count
  for (let part = parts; part < end; part += PART) {
    const size = load<i32>(part)
    const bound = size <= 2 ? 4 * size - 1 : recall(load<u64>(part, KEY))
    store<i32>(part, bound, BOUND)
    total += bound ? bound >> 1 : leastTotal(size, branches)
    // A guess that tells nothing.
    if (size === count) total = i32.MAX_VALUE
  }
  for (let part = parts; part < end && total < limit; part += PART) {
    if (load<i32>(part, BOUND)) continue
    const size = load<i32>(part)
    const bound = firstBound(load<u32>(part, ROWS), size, branches)
    store<i32>(part, bound, BOUND)
    remember(load<u64>(part, KEY), size, bound)
    total += (bound >> 1) - leastTotal(size, branches)
  }
  const left = total < limit ? mirrorsAfter(mirrors, guesses + column * length) : 0
  for (let part = end - PART; part >= parts && total < limit; part -= PART) {
    const bound = load<i32>(part, BOUND)
    if (bound & 1) continue
    const size = load<i32>(part)
    total -= bound >> 1
    const own = solve(load<u32>(part, ROWS), size, branches, left, bound >> 1, limit - total)
    total = stopped ? i32.MAX_VALUE : total + own
    if (!stopped) remember(load<u64>(part, KEY), size, 2 * own + i32(total < limit))
  }
  release(parts)
  return total
}

/** Looks one guess ahead, which settles most small sets. */
function firstBound(set: usize, count: i32, branches: i32): i32 {
  if (count <= branches + 2) {
    spend(2 * count * count)
    const clashes = fewestClashes(set, count)
    if (clashes < 2) return 2 * (2 * count - 1 + clashes) + 1
  }
  // What is left for two guesses a secret is a guess that cannot win but tells them all apart.
  const ranks = reserve(width * 2)
  const total = rankGuesses(set, count, branches, ranks, 2 * count) >> 1
  release(ranks)
  spend(vectorsRead)
  return 2 * total + i32(total === 2 * count && !mustFit)
}

const STARTS = memory.data(256 * 4, 4)

/** Writes the parts but the win, the largest first, with their rows after them. Returns their end. */
function split(set: usize, count: i32, column: i32, parts: usize): usize {
  const clues = kinds
  const last = set + count * 4
  for (let clue = 0; clue < clues; clue++) store<i32>(STARTS + clue * 4, 0)
  for (let secret = set; secret < last; secret += 4) {
    const size = STARTS + i32(load<u8>(load<u32>(secret) + column)) * 4
    store<i32>(size, load<i32>(size) + 1)
  }
  let end = parts
  let rows = parts + clues * PART
  for (let clue = 0; clue < clues; clue++) {
    const size = load<i32>(STARTS + clue * 4)
    store<u32>(STARTS + clue * 4, u32(rows))
    if (size && clue) {
      let part = end
      for (; part > parts && load<i32>(part - PART) < size; part -= PART) {
        store<i32>(part, load<i32>(part - PART))
        store<u32>(part, load<u32>(part - PART, ROWS), ROWS)
      }
      store<i32>(part, size)
      store<u32>(part, u32(rows), ROWS)
      end += PART
    }
    rows += size * 4
  }
  for (let secret = set; secret < last; secret += 4) {
    const row = load<u32>(secret)
    const start = STARTS + i32(load<u8>(row + column)) * 4
    store<u32>(load<u32>(start), row)
    store<u32>(start, load<u32>(start) + 4)
  }
  for (let part = parts; part < end; part += PART) {
    const first = load<u32>(part, ROWS)
    let key: u64 = 0
    for (let index = 0; index < load<i32>(part); index++) key += keyOf(load<u32>(first + index * 4))
    store<u64>(part, key, KEY)
  }
  return end
}
