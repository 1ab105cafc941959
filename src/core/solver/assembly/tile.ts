import { clueCount, length, symbols } from './game'
import { reserve } from './memory'

// Scores many guesses at once, with a guess in each lane. So a few secrets fill the vectors as
// well as many do, and no sum runs across lanes.

/** The guesses in a tile: four vectors' worth. */
export const TILE = 64
/** The secrets that `tally` takes at once, since it counts in bytes. */
export const BATCH = 255
/** `tally` counts so many clues in one pass, which is what the registers hold. */
const PASS = 7

/** A column for each field, with its symbols; then one for each symbol, with how often it occurs. */
export function reserveTile(): usize {
  return reserve((length + symbols) * TILE)
}

/** Takes the first of so many guesses. Lanes that are left over repeat the last. */
export function layTile(tile: usize, guesses: usize, count: i32): void {
  const fields = length
  const end = tile + fields * TILE
  for (let field = 0; field < fields; field++) {
    const column = tile + field * TILE
    let from = guesses + field
    if (count >= TILE) {
      for (let to = column; to < column + TILE; to += 4, from += 4 * fields) {
        store<u8>(to, load<u8>(from))
        store<u8>(to, load<u8>(from + fields), 1)
        store<u8>(to, load<u8>(from + 2 * fields), 2)
        store<u8>(to, load<u8>(from + 3 * fields), 3)
      }
    } else {
      for (let lane = 0; lane < TILE; lane++) {
        store<u8>(column + lane, load<u8>(from + min(lane, count - 1) * fields))
      }
    }
  }
  for (let symbol = 0; symbol < symbols; symbol++) {
    const wanted = i8x16.splat(i8(symbol))
    let a = i8x16.splat(0)
    let b = a
    let c = a
    let d = a
    for (let column = tile; column < end; column += TILE) {
      a = i8x16.sub(a, i8x16.eq(v128.load(column), wanted))
      b = i8x16.sub(b, i8x16.eq(v128.load(column, 16), wanted))
      c = i8x16.sub(c, i8x16.eq(v128.load(column, 32), wanted))
      d = i8x16.sub(d, i8x16.eq(v128.load(column, 48), wanted))
    }
    const times = end + symbol * TILE
    v128.store(times, a)
    v128.store(times, b, 16)
    v128.store(times, c, 32)
    v128.store(times, d, 48)
  }
}

/** What `scoreTile` reads for a field of a secret. */
export const STEP = 12

/**
 * For each field of each secret: its symbol and how often that came before, four times each so
 * that a plain load spreads them over a vector, and where a tile counts that symbol.
 */
export function stepsOf(secrets: usize, count: i32): usize {
  const fields = length
  const steps = reserve(count * fields * STEP)
  let step = steps
  for (let secret = secrets; secret < secrets + count * fields; secret += fields) {
    for (let field = 0; field < fields; field++, step += STEP) {
      const symbol = i32(load<u8>(secret + field))
      let earlier = 0
      for (let at = 0; at < field; at++) earlier += i32(i32(load<u8>(secret + at)) === symbol)
      store<i32>(step, symbol * 0x01010101)
      store<i32>(step, earlier * 0x01010101, 4)
      store<i32>(step, (fields + symbol) * TILE, 8)
    }
  }
  return steps
}

/** Writes a row of clues for each secret, a byte for each guess, `stride` bytes apart. */
export function scoreTile(tile: usize, steps: usize, count: i32, rows: usize, stride: i32): void {
  const end = tile + length * TILE
  const triangle = i8x16(0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120)
  const last = i8x16.splat(i8(clueCount - 1))
  let step = steps
  for (let row = rows; row < rows + count * stride; row += stride) {
    let pinsA = i8x16.splat(0)
    let pinsB = pinsA
    let pinsC = pinsA
    let pinsD = pinsA
    let blackA = pinsA
    let blackB = pinsA
    let blackC = pinsA
    let blackD = pinsA
    let column = tile
    do {
      const symbol = v128.load32_splat(step)
      blackA = i8x16.sub(blackA, i8x16.eq(v128.load(column), symbol))
      blackB = i8x16.sub(blackB, i8x16.eq(v128.load(column, 16), symbol))
      blackC = i8x16.sub(blackC, i8x16.eq(v128.load(column, 32), symbol))
      blackD = i8x16.sub(blackD, i8x16.eq(v128.load(column, 48), symbol))
      const earlier = v128.load32_splat(step, 4)
      const times = tile + load<i32>(step, 8)
      pinsA = i8x16.sub(pinsA, i8x16.gt_s(v128.load(times), earlier))
      pinsB = i8x16.sub(pinsB, i8x16.gt_s(v128.load(times, 16), earlier))
      pinsC = i8x16.sub(pinsC, i8x16.gt_s(v128.load(times, 32), earlier))
      pinsD = i8x16.sub(pinsD, i8x16.gt_s(v128.load(times, 48), earlier))
      step += STEP
      column += TILE
    } while (column < end)
    v128.store(row, i8x16.sub_sat_u(last, i8x16.add(i8x16.swizzle(triangle, pinsA), blackA)))
    v128.store(row, i8x16.sub_sat_u(last, i8x16.add(i8x16.swizzle(triangle, pinsB), blackB)), 16)
    v128.store(row, i8x16.sub_sat_u(last, i8x16.add(i8x16.swizzle(triangle, pinsC), blackC)), 32)
    v128.store(row, i8x16.sub_sat_u(last, i8x16.add(i8x16.swizzle(triangle, pinsD), blackD)), 48)
  }
}

/** For each clue, how many secrets give it to each of 16 guesses: 16 bits each. */
export const SIZES = 32

const ROWS_LEFT = memory.data(BATCH * 4, 4)

/**
 * Adds to `sizes` the 16 clues at `column` in each of up to BATCH rows, listed by address. Low
 * clues have many pins and are rare, so each pass hands on only the rows that hold a lower one.
 */
export function tally(rows: usize, count: i32, column: i32, clues: i32, sizes: usize): void {
  const one = i8x16.splat(1)
  let row = rows
  let end = rows + count * 4
  for (let first = clues - PASS; first > -PASS && row < end; first -= PASS) {
    const clueA = i8x16.splat(i8(first))
    const clueB = i8x16.add(clueA, one)
    const clueC = i8x16.add(clueB, one)
    const clueD = i8x16.add(clueC, one)
    const clueE = i8x16.add(clueD, one)
    const clueF = i8x16.add(clueE, one)
    const clueG = i8x16.add(clueF, one)
    let a = i8x16.splat(0)
    let b = a
    let c = a
    let d = a
    let e = a
    let f = a
    let g = a
    let kept = ROWS_LEFT
    do {
      const address = load<u32>(row)
      const given = v128.load(address + column)
      store<u32>(kept, address)
      kept += 4 * i32(v128.any_true(i8x16.sub_sat_u(clueA, given)))
      a = i8x16.sub(a, i8x16.eq(given, clueA))
      b = i8x16.sub(b, i8x16.eq(given, clueB))
      c = i8x16.sub(c, i8x16.eq(given, clueC))
      d = i8x16.sub(d, i8x16.eq(given, clueD))
      e = i8x16.sub(e, i8x16.eq(given, clueE))
      f = i8x16.sub(f, i8x16.eq(given, clueF))
      g = i8x16.sub(g, i8x16.eq(given, clueG))
      row += 4
    } while (row < end)
    addSizes(sizes, first, a)
    addSizes(sizes, first + 1, b)
    addSizes(sizes, first + 2, c)
    addSizes(sizes, first + 3, d)
    addSizes(sizes, first + 4, e)
    addSizes(sizes, first + 5, f)
    addSizes(sizes, first + 6, g)
    row = ROWS_LEFT
    end = kept
  }
}

function addSizes(sizes: usize, clue: i32, counts: v128): void {
  if (clue < 0) return
  const at = sizes + clue * SIZES
  v128.store(at, i16x8.add(v128.load(at), i16x8.extend_low_i8x16_u(counts)))
  v128.store(at, i16x8.add(v128.load(at, 16), i16x8.extend_high_i8x16_u(counts)), 16)
}
