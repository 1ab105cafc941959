import type { PinRules } from '../game/rules'
import { emptyCodes, FIELD_BITS, hold, type Codes } from './packed'

/** A set of codes, by rule. Symbols are counted from 0, and a set of them has a bit for each. */
export interface Shape {
  symbols: number
  length: number
  repeats: boolean
  /** The symbols that may not come first. */
  notFirst: number
}

export function secretShape(rules: PinRules): Shape {
  const { alphabet, length, secretRepeats, leadingZero } = rules
  const notFirst = leadingZero ? 0 : 1 << alphabet.indexOf('0')
  return { symbols: alphabet.length, length, repeats: secretRepeats, notFirst }
}

export function guessShape({ alphabet, length, guessRepeats }: PinRules): Shape {
  return { symbols: alphabet.length, length, repeats: guessRepeats, notFirst: 0 }
}

/** Lists codes from the lowest up. A symbol is used only after all those that it `needs`. */
export function listCodes(shape: Shape, needs = new Int32Array(shape.symbols)): Codes {
  const { symbols, length, repeats, notFirst } = shape
  const codes = emptyCodes(symbols ** length)
  let count = 0

  function extend(field: number, places: number, held: number, used: number): void {
    const barred = (repeats ? 0 : used) | (field === 0 ? notFirst : 0)
    for (let symbol = 0; symbol < symbols; symbol++) {
      if ((barred >> symbol) & 1 || needs[symbol]! & ~used) continue
      const morePlaces = (places << FIELD_BITS) | (symbol + 1)
      const moreHeld = hold(held, symbol, symbols)
      if (field + 1 < length) extend(field + 1, morePlaces, moreHeld, used | (1 << symbol))
      else {
        codes.places[count] = morePlaces
        codes.held[count++] = moreHeld
      }
    }
  }

  extend(0, 0, 0, 0)
  return { places: codes.places.subarray(0, count), held: codes.held.subarray(0, count) }
}

const KEPT_SHAPES = 3
const kept = new Map<string, Codes>()

/** Every code of a shape. The last few lists are kept, since a game asks for them at each row. */
export function allCodes(shape: Shape): Codes {
  const key = [shape.symbols, shape.length, shape.repeats, shape.notFirst].join()
  const codes = kept.get(key) ?? listCodes(shape)
  kept.delete(key)
  kept.set(key, codes)
  if (kept.size > KEPT_SHAPES) kept.delete(kept.keys().next().value!)
  return codes
}
