import { easyPins, length, repeats, symbols, symbolsOf } from './game'
import { reserve } from './memory'

// A mirror is a shuffle of the fields with a renaming of the symbols that leaves each played guess
// as it is. It turns a guess into one that is just as good, so only the lowest of them is tried.

/** A list of mirrors starts with their number, and a bit for each symbol that has been played. */
const PLAYED = 4
const FIRST = 16
/** A mirror has for each field the one it takes its symbol from, and for each symbol its name. */
const NAMES = 16
const MIRROR = 48
const UNPLAYED = -1

/** Before the first row. The first mirror moves no field, and with easy pins it is the only one. */
export function allMirrors(): usize {
  let count = 1
  if (!easyPins) for (let field = 2; field <= length; field++) count *= field
  const list = reserve(FIRST + count * MIRROR)
  store<i32>(list, count)
  store<u32>(list, 0, PLAYED)
  for (let index = 0; index < count; index++) {
    const mirror = list + FIRST + index * MIRROR
    for (let field = 0, rest = index; field < length; rest /= ++field) {
      const other = mirror + field - (rest % (field + 1))
      store<u8>(mirror + field, load<u8>(other))
      store<u8>(other, field)
    }
    v128.store(mirror, i8x16.splat(i8(UNPLAYED)), NAMES)
    v128.store(mirror, i8x16.splat(i8(UNPLAYED)), NAMES + 16)
  }
  return list
}

/** The mirrors that also leave this guess as it is. 0 stands for a game without symmetry. */
export function mirrorsAfter(list: usize, guess: usize): usize {
  if (!list) return 0
  const count = load<i32>(list)
  const played = load<u32>(list, PLAYED)
  const kept = reserve(FIRST + count * MIRROR)
  let to = kept + FIRST
  for (let from = list + FIRST; from < list + FIRST + count * MIRROR; from += MIRROR) {
    for (let at = 0; at < MIRROR; at += 16) v128.store(to + at, v128.load(from + at))
    if (learnNames(to, guess, played)) to += MIRROR
  }
  store<i32>(kept, i32(to - kept - FIRST) / MIRROR)
  store<u32>(kept, played | symbolsOf(guess), PLAYED)
  return kept
}

function learnNames(mirror: usize, guess: usize, played: u32): bool {
  let taken = played
  for (let field = 0; field < length; field++) {
    const name = mirror + NAMES + load<u8>(guess + load<u8>(mirror + field))
    const wanted = i32(load<u8>(guess + field))
    if (i32(load<i8>(name)) === UNPLAYED && !((taken >> wanted) & 1)) store<i8>(name, wanted)
    if (i32(load<i8>(name)) !== wanted) return false
    taken |= (<u32>1) << wanted
  }
  return true
}

/** `alive` has a bit for each symbol that some possible secret holds. The others are all alike. */
export function isLowest(list: usize, alive: u32, guess: usize): bool {
  if (!list) return true
  const fields = length
  const all = ((<u32>1) << symbols) - 1
  let dead = all & ~alive
  for (let field = 0; field < fields && dead & (dead - 1); field++) {
    const symbol = i32(load<u8>(guess + field))
    if (!((dead >> symbol) & 1)) continue
    if (symbol !== i32(ctz(dead))) return false
    if (!repeats) dead &= dead - 1
  }
  const unplayed = all & ~load<u32>(list, PLAYED)
  const end = list + FIRST + load<i32>(list) * MIRROR
  // The first mirror only renames unplayed symbols, which takes two of them.
  const start = list + FIRST + (unplayed & (unplayed - 1) ? 0 : MIRROR)
  for (let mirror = start; mirror < end; mirror += MIRROR) {
    if (lowers(mirror, guess, unplayed)) return false
  }
  return true
}

const NEW_NAMES = memory.data(32)

function lowers(mirror: usize, guess: usize, unplayed: u32): bool {
  let free = unplayed
  let named: u32 = 0
  for (let field = 0; field < length; field++) {
    const symbol = i32(load<u8>(guess + load<u8>(mirror + field)))
    let name = i32(load<i8>(mirror + symbol, NAMES))
    if (name === UNPLAYED) {
      // Unplayed symbols can take any of their names, so they take the lowest.
      if (!((named >> symbol) & 1)) {
        store<u8>(NEW_NAMES + symbol, ctz(free))
        free &= free - 1
        named |= (<u32>1) << symbol
      }
      name = load<u8>(NEW_NAMES + symbol)
    }
    const own = i32(load<u8>(guess + field))
    if (name !== own) return name < own
  }
  return false
}

/** Moves the guesses that are worth trying to the front, and returns their number. */
export function keepLowest(
  list: usize,
  secrets: usize,
  count: i32,
  guesses: usize,
  guessCount: i32,
): i32 {
  const fields = length
  let alive: u32 = 0
  for (let index = 0; index < count; index++) alive |= symbolsOf(secrets + index * fields)
  const own = i8x16.lt_s(
    i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
    i8x16.splat(i8(fields)),
  )
  let to = guesses
  for (let from = guesses; from < guesses + guessCount * fields; from += fields) {
    if (!isLowest(list, alive, from)) continue
    if (to + 16 <= from) v128.store(to, v128.load(from))
    else if (to < from) v128.store(to, v128.bitselect(v128.load(from), v128.load(to), own))
    to += fields
  }
  return i32(to - guesses) / fields
}
