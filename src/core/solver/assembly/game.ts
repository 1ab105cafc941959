import { releaseAll } from './memory'

// A code is a byte a field, each a symbol counted from 0. It fits in a vector, and a set of
// symbols in an integer.

export let length: i32 = 0
export let symbols: i32 = 0
export let easyPins: bool = false
/** Whether a guess may hold a symbol twice. */
export let repeats: bool = false
/** Clues are numbered from 0, which is the win, to below this. */
export let clueCount: i32 = 0

export function begin(fields: i32, symbolCount: i32, easy: bool, guessRepeats: bool): void {
  releaseAll()
  length = fields
  symbols = symbolCount
  easyPins = easy
  repeats = guessRepeats
  // Every pair of black and white pins, but for all black and one white, which cannot be.
  clueCount = ((fields + 1) * (fields + 2)) / 2 - 1
  if (easy) clueCount = 3 ** fields
}

/** A bit for each symbol that the code holds. */
export function symbolsOf(code: usize): u32 {
  let held: u32 = 0
  for (let field = 0; field < length; field++) held |= (<u32>1) << load<u8>(code + field)
  return held
}
