import type { Code } from '../game/clue'
import type { PinRules } from '../game/rules'
import { allCodes, guessShape, listCodes, secretShape } from './codes'
import { FIELD_BITS, FIELD_MASK, pick, type Codes } from './packed'

/** A shuffle of the fields and a renaming of the symbols that leave each played guess as it is. */
interface Mirror {
  /** For each field, the shift that reads the field it takes its symbol from. */
  shifts: number[]
  /** -1 for a symbol that has not been played. */
  names: number[]
}

/**
 * The guesses worth trying: of those that are bound to split the possible secrets alike, only the
 * lowest. So the best of these is also the best, and the lowest, of all.
 */
export function distinctGuesses(rules: PinRules, played: readonly Code[], possible: Codes): Codes {
  const shape = guessShape(rules)
  const rows = played.map((guess) => [...guess].map((symbol) => rules.alphabet.indexOf(symbol)))
  // "No 0 first" tells fields and symbols apart as a guess would: 0, then symbols of no game.
  if (secretShape(rules).notFirst) {
    rows.push([rules.alphabet.indexOf('0'), ...Array<number>(shape.length - 1).fill(shape.symbols)])
  }

  // The lowest bits of `held` are the symbols that a code has at all.
  let alive = 0
  for (let index = 0; index < possible.held.length; index++) alive |= possible.held[index]!
  const symbols = Array.from({ length: shape.symbols }, (_, symbol) => symbol)
  const used = new Set(rows.flat())
  const dead = symbols.filter((symbol) => ((alive >> symbol) & 1) === 0)
  const unplayed = symbols.filter((symbol) => !used.has(symbol))
  const fresh = unplayed.filter((symbol) => !dead.includes(symbol))

  const needs = new Int32Array(shape.symbols)
  for (const alike of [dead, fresh]) {
    alike.slice(1).forEach((symbol, before) => (needs[symbol] = 1 << alike[before]!))
  }
  // Where it may be repeated, one dead symbol does for all: the others need themselves first.
  if (shape.repeats) for (const symbol of dead.slice(1)) needs[symbol] = 1 << symbol

  const guesses = needs.some(Boolean) ? listCodes(shape, needs) : allCodes(shape)
  const mirrors = findMirrors(rows, shape.length, shape.symbols)
  return mirrors.length > 0 ? lowestOnly(guesses, mirrors, unplayed) : guesses
}

function findMirrors(rows: number[][], length: number, symbols: number): Mirror[] {
  const mirrors: Mirror[] = []

  function extend(sources: number[], names: number[]): void {
    const field = sources.length
    if (field === length) {
      const shifts = sources.map((source) => (length - 1 - source) * FIELD_BITS)
      if (sources.some((source, to) => source !== to)) mirrors.push({ shifts, names })
      return
    }
    for (let source = 0; source < length; source++) {
      if (sources.includes(source)) continue
      const renamed = [...names]
      const fits = rows.every((row) => {
        const [from, to] = [row[source]!, row[field]!]
        if (renamed[from] === -1 && !renamed.includes(to)) renamed[from] = to
        return renamed[from] === to
      })
      if (fits) extend([...sources, source], renamed)
    }
  }

  extend([], [...Array<number>(symbols).fill(-1), symbols])
  return mirrors
}

function lowestOnly(guesses: Codes, mirrors: Mirror[], unplayed: number[]): Codes {
  const newNames = new Int32Array(FIELD_MASK)

  function lowers({ shifts, names }: Mirror, places: number): boolean {
    let [named, count] = [0, 0]
    for (let field = 0; field < shifts.length; field++) {
      const symbol = ((places >> shifts[field]!) & FIELD_MASK) - 1
      let name = names[symbol]!
      if (name < 0) {
        // Unplayed symbols can take any of their names, so they take the lowest.
        if (((named >> symbol) & 1) === 0) newNames[symbol] = unplayed[count++]!
        named |= 1 << symbol
        name = newNames[symbol]!
      }
      const own = ((places >> ((shifts.length - 1 - field) * FIELD_BITS)) & FIELD_MASK) - 1
      if (name !== own) return name < own
    }
    return false
  }

  const indices: number[] = []
  guesses.places.forEach((places, index) => {
    for (const mirror of mirrors) if (lowers(mirror, places)) return
    indices.push(index)
  })
  return pick(guesses, indices)
}
