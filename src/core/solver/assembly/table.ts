import { reserveZeros } from './memory'

// What is known of the sets that the search has met, by the sum of their rows' 64-bit keys.
// A bound is twice a total that cannot be beaten, and one more if that total is reached.

const ENTRY = 16
const BOUND = 8
const SIZE = 12

let entries: usize = 0
let mask: u32 = 0

export function clearTable(bits: i32): void {
  entries = reserveZeros((2 * ENTRY) << bits)
  mask = ((<u32>1) << bits) - 1
}

function pairOf(key: u64): usize {
  return entries + (u32(key) & mask) * 2 * ENTRY
}

/** 0 if nothing is known. */
export function recall(key: u64): i32 {
  const pair = pairOf(key)
  if (load<u64>(pair) === key) return load<i32>(pair, BOUND)
  return load<u64>(pair, ENTRY) === key ? load<i32>(pair, ENTRY + BOUND) : 0
}

/** The first entry of a pair keeps the larger set, which cost more, and the second the newer. */
export function remember(key: u64, size: i32, bound: i32): void {
  let entry = pairOf(key)
  if (size < load<i32>(entry, SIZE)) entry += ENTRY
  else if (load<u64>(entry) !== key) v128.store(entry, v128.load(entry), ENTRY)
  store<u64>(entry, key)
  store<i32>(entry, bound, BOUND)
  store<i32>(entry, size, SIZE)
}
