import type { Code } from '../game/clue'
import type { PinRules } from '../game/rules'
import { codeAt, pack, type Codes } from './packed'
import type { Position } from './position'
import { instantiate, type List, type Wasm } from './wasm.js'

// The way into the WebAssembly. Each call copies its codes in and its answer out, and leaves
// nothing behind, so an answer never depends on what was asked before.

/** An easy clue is two groups of six fields, and a set of symbols is the bits of an integer. */
const MOST = { fields: 12, symbols: 31 }

let wasm: Wasm
let goOn: () => boolean

function begin({ length, alphabet, easyPins = false, secretRepeats }: PinRules): void {
  if (length > MOST.fields || alphabet.length > MOST.symbols) {
    throw new Error(`The scorer holds at most ${MOST.fields} fields of ${MOST.symbols} symbols`)
  }
  wasm ??= instantiate({ search: { goOn: () => goOn() } })
  wasm.begin(length, alphabet.length, easyPins, secretRepeats)
}

function copyIn(bytes: Uint8Array): number {
  const address = wasm.reserve(bytes.length)
  new Uint8Array(wasm.memory.buffer).set(bytes, address)
  return address
}

function listOf({ bytes, count }: Codes): List {
  return [copyIn(bytes), count]
}

/** The packed clue that each of the secrets gives to a guess. */
export function scoreAll(rules: PinRules, secrets: Codes, guess: Code): Int32Array {
  begin(rules)
  const clues = wasm.reserve(4 * secrets.count)
  wasm.scoreGuess(copyIn(pack(rules, [guess]).bytes), ...listOf(secrets), clues)
  return new Int32Array(wasm.memory.buffer, clues, secrets.count).slice()
}

/** What each part of a guess's split adds to its weight: by its size, or for being the win. */
export interface Weights {
  part: (size: number) => number
  win: number
}

/** The weight of each guess, against up to 65,535 secrets. */
export function weigh(
  rules: PinRules,
  secrets: Codes,
  guesses: Codes,
  { part, win }: Weights,
): Float64Array {
  const costs = new Float64Array(secrets.count + 1).map((_, size) => size && part(size))
  begin(rules)
  const table = copyIn(new Uint8Array(costs.buffer))
  const weights = wasm.weigh(...listOf(secrets), ...listOf(guesses), table, win)
  return new Float64Array(wasm.memory.buffer, weights, guesses.count).slice()
}

/** 0 in word games, where a shuffled word is no word. */
function mirrorsOf({ rules, rows, vocabulary }: Position): number {
  if (vocabulary) return 0
  const played = rows.map(({ guess }) => pack(rules, [guess]).bytes)
  if (!rules.leadingZero) {
    // "No 0 first" tells fields and symbols apart as a guess would: 0, then symbols of no game.
    const rule = new Uint8Array(rules.length).fill(rules.alphabet.length)
    played.unshift(rule.with(0, rules.alphabet.indexOf('0')))
  }
  return played.reduce((list, guess) => wasm.mirrorsAfter(list, copyIn(guess)), wasm.allMirrors())
}

/** Of the guesses that are bound to split the possible secrets alike, only the lowest. */
export function distinctGuesses(position: Position, guesses: Codes): Codes {
  const { rules, possible } = position
  begin(rules)
  const list = listOf(guesses)
  const count = wasm.keepLowest(mirrorsOf(position), ...listOf(possible), ...list)
  const bytes = new Uint8Array(wasm.memory.buffer, list[0], count * rules.length).slice()
  return { count, length: rules.length, bytes }
}

/** A guess, and the guesses that finding each possible secret then takes, added up. */
export interface Solution {
  guess: Code
  total: number
}

export interface Effort {
  /** Asked after each stretch of work. The stretches are the same on every machine. */
  goOn: () => boolean
  /** The table of positions takes 32 bytes times 2 to this power. */
  tableBits: number
  /** Only a total below this is of use. */
  limit?: number
}

/** Ranks are twice a total, in 16 bits. */
const NO_LIMIT = 32_000

/**
 * The guess with the lowest total; null if the search was stopped, or none is below the limit.
 * The guesses must include the possible secrets, of which easy pins allow 254.
 */
export function search(position: Position, guesses: Codes, effort: Effort): Solution | null {
  const { rules, possible } = position
  const { tableBits, limit = NO_LIMIT } = effort
  goOn = effort.goOn
  begin(rules)
  const mirrors = mirrorsOf(position)
  const total = wasm.search(
    ...listOf(possible),
    ...listOf(guesses),
    mirrors,
    limit,
    tableBits,
    !!rules.everyClue,
  )
  if (wasm.stopped.value || wasm.found.value < 0) return null
  return { guess: codeAt(rules, guesses, wasm.found.value), total }
}
