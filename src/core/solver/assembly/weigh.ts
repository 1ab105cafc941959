import { clueCount, easyPins, length } from './game'
import { reserve, reserveZeros } from './memory'
import { scoreGuess } from './one-guess'
import { BATCH, layTile, reserveTile, scoreTile, SIZES } from './tile'
import { STEP, stepsOf, tally, TILE } from './tile'

/**
 * A guess's weight is the sum of `costs[size]` over the parts into which it splits the secrets,
 * with `winCost` for the part in which it wins. Returns the weights. All are 64-bit floats.
 */
export function weigh(
  secrets: usize,
  count: i32,
  guesses: usize,
  guessCount: i32,
  costs: usize,
  winCost: f64,
): usize {
  const weights = reserve((guessCount + TILE) * 8)
  if (easyPins) {
    const clues = reserve(count * 4)
    const sizes = reserveZeros(clueCount * 4)
    for (let guess = 0; guess < guessCount; guess++) {
      scoreGuess(guesses + guess * length, secrets, count, clues)
      store<f64>(weights + guess * 8, weighClues(clues, count, sizes, costs, winCost))
    }
    return weights
  }

  const steps = stepsOf(secrets, count)
  const tile = reserveTile()
  const scored = reserve(BATCH * TILE)
  const rows = reserve(BATCH * 4)
  for (let row = 0; row < BATCH; row++) store<u32>(rows + row * 4, u32(scored + row * TILE))
  const bytes = clueCount * SIZES
  const sizes = reserve(4 * bytes)

  for (let first = 0; first < guessCount; first += TILE) {
    layTile(tile, guesses + first * length, guessCount - first)
    memory.fill(sizes, 0, 4 * bytes)
    for (let done = 0; done < count; done += BATCH) {
      const batch = min(BATCH, count - done)
      scoreTile(tile, steps + done * length * STEP, batch, scored, TILE)
      for (let at = 0; at < 4; at++) tally(rows, batch, at * 16, clueCount, sizes + at * bytes)
    }
    for (let at = 0; at < 4; at++) {
      weighSizes(sizes + at * bytes, costs, winCost, weights + (first + at * 16) * 8)
    }
  }
  return weights
}

/** Four guesses at a time, so that no addition waits for the one before. */
export function weighSizes(sizes: usize, costs: usize, winCost: f64, weights: usize): void {
  const end = sizes + clueCount * SIZES
  // The rare clues, which come first, have often not been given at all.
  let start = sizes + SIZES
  while (start < end && !v128.any_true(v128.or(v128.load(start), v128.load(start, 16))))
    start += SIZES
  for (let lane = 0; lane < 16; lane += 4) {
    const wins = sizes + lane * 2
    let a = winCost * f64(load<u16>(wins))
    let b = winCost * f64(load<u16>(wins, 2))
    let c = winCost * f64(load<u16>(wins, 4))
    let d = winCost * f64(load<u16>(wins, 6))
    for (let at = start + lane * 2; at < end; at += SIZES) {
      a += load<f64>(costs + i32(load<u16>(at)) * 8)
      b += load<f64>(costs + i32(load<u16>(at, 2)) * 8)
      c += load<f64>(costs + i32(load<u16>(at, 4)) * 8)
      d += load<f64>(costs + i32(load<u16>(at, 6)) * 8)
    }
    const to = weights + lane * 8
    store<f64>(to, a)
    store<f64>(to, b, 8)
    store<f64>(to, c, 16)
    store<f64>(to, d, 24)
  }
}

/** Easy pins have too many clues to count each in a lane. `sizes` is all zeros before and after. */
export function weighClues(
  clues: usize,
  count: i32,
  sizes: usize,
  costs: usize,
  winCost: f64,
): f64 {
  const end = clues + count * 4
  for (let at = clues; at < end; at += 4) {
    const size = sizes + load<i32>(at) * 4
    store<i32>(size, load<i32>(size) + 1)
  }
  let weight = winCost * f64(load<i32>(sizes))
  store<i32>(sizes, 0)
  for (let at = clues; at < end; at += 4) {
    const size = sizes + load<i32>(at) * 4
    weight += load<f64>(costs + load<i32>(size) * 8)
    store<i32>(size, 0)
  }
  return weight
}
