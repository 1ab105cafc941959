import { fail, ok, type Result } from '../basics/result'
import { scoreSpelling } from './practice'
import { compareGuess, scoreFields, scoreGuess, type Clue, type Code } from './clue'

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
export const DIGITS = '0123456789'
/** Colours are typed, and stored, as the digit row reads: 1 is red and 0 is grey. */
export const COLOURS = '1234567890'

/** Lists are shipped up to `shipped` letters; longer words come from a player's own. */
export const WORD_LENGTH = { min: 3, shipped: 8, max: 12 } as const

export type SymbolKind = 'letters' | 'digits' | 'colours'

type Scoring =
  { by: 'none' } | { by: 'triesLeft' } | { by: 'win' } | { by: 'points'; start: number }

interface Limits {
  /** Per life; null is unlimited. */
  tries: number | null
  lives: number
  scoring: Scoring
}

export interface PinRules extends Limits {
  kind: 'pins'
  symbols: SymbolKind
  /** Every symbol in play, lowest first. */
  alphabet: string
  length: number
  secretRepeats: boolean
  guessRepeats: boolean
  /** Whether a secret may start with 0. A guess always may. */
  leadingZero: boolean
  /** Each field shows its own pin. */
  easyPins?: boolean
  /** Only a guess that fits every earlier row may be played. */
  everyClue?: boolean
  /** Practice: a code has the letters of any alphabet, and at most `length` of them. */
  anyLetters?: boolean
}

export interface RangeRules extends Limits {
  kind: 'range'
  symbols: 'digits'
  /** The secret is a whole number from 1 to this. */
  max: number
}

export type Rules = PinRules | RangeRules

export type CodeFault = 'incomplete' | 'tooLong' | 'symbol' | 'repeats' | 'leadingZero' | 'range'

/** Returns the guess as it is stored: in higher/lower, without spaces and leading zeros. */
export function checkGuess(rules: Rules, guess: string): Result<Code, CodeFault> {
  if (rules.kind === 'range') {
    const number = Number(guess)
    const inRange = /^\s*\d+\s*$/.test(guess) && number >= 1 && number <= rules.max
    return inRange ? ok(String(number)) : fail('range')
  }
  if (rules.anyLetters) return checkLetters(guess, rules.length)
  if ([...guess].some((symbol) => !rules.alphabet.includes(symbol))) return fail('symbol')
  if (guess.length < rules.length) return fail('incomplete')
  if (guess.length > rules.length) return fail('tooLong')
  if (!rules.guessRepeats && hasRepeats(guess)) return fail('repeats')
  return ok(guess)
}

function checkLetters(guess: string, most: number): Result<Code, CodeFault> {
  if (guess === '') return fail('incomplete')
  if (!/^\p{L}+$/u.test(guess)) return fail('symbol')
  return guess.length > most ? fail('tooLong') : ok(guess)
}

export function checkSecret(rules: Rules, secret: string): Result<Code, CodeFault> {
  const checked = checkGuess(rules, secret)
  if (!checked.ok || rules.kind === 'range') return checked
  if (!rules.secretRepeats && hasRepeats(secret)) return fail('repeats')
  if (!rules.leadingZero && secret.startsWith('0')) return fail('leadingZero')
  return checked
}

export function clueFor(rules: Rules, secret: Code, guess: Code): Clue {
  if (rules.kind === 'range') return compareGuess(secret, guess)
  if (rules.anyLetters) return scoreSpelling(secret, guess, rules.easyPins)
  return rules.easyPins ? scoreFields(secret, guess) : scoreGuess(secret, guess)
}

function hasRepeats(code: Code): boolean {
  return new Set(code).size < code.length
}
