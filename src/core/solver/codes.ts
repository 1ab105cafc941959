import type { PinRules } from '../game/rules'
import { emptyCodes, type Codes } from './packed'

export function allSecrets({ alphabet, length, secretRepeats, leadingZero }: PinRules): Codes {
  return allCodes(alphabet.length, length, secretRepeats, leadingZero ? -1 : alphabet.indexOf('0'))
}

/** What the solver guesses: a symbol comes twice only where it can in the secret. */
export function allGuesses({ alphabet, length, secretRepeats }: PinRules): Codes {
  return allCodes(alphabet.length, length, secretRepeats, -1)
}

const KEPT_LISTS = 3
const kept = new Map<string, Codes>()

/** The last few lists are kept, since a game asks for them at each row. */
function allCodes(...shape: Parameters<typeof listCodes>): Codes {
  const key = shape.join()
  const codes = kept.get(key) ?? listCodes(...shape)
  kept.delete(key)
  kept.set(key, codes)
  if (kept.size > KEPT_LISTS) kept.delete(kept.keys().next().value!)
  return codes
}

/** From the lowest up. */
function listCodes(symbols: number, length: number, repeats: boolean, notFirst: number): Codes {
  const { bytes } = emptyCodes(symbols ** length, length)
  const code = new Uint8Array(length)
  let end = 0

  function extend(field: number, used: number): void {
    for (let symbol = 0; symbol < symbols; symbol++) {
      if ((used >> symbol) & 1 || (field === 0 && symbol === notFirst)) continue
      code[field] = symbol
      if (field + 1 < length) extend(field + 1, repeats ? 0 : used | (1 << symbol))
      else for (let from = 0; from < length; from++) bytes[end++] = code[from]!
    }
  }

  extend(0, 0)
  return { count: end / length, length, bytes: bytes.subarray(0, end) }
}
