import { fail, ok, type Result } from '../basics/result'
import { COLOURS, DIGITS, type PinRules } from './rules'

export interface Custom {
  length: number
  symbols: 'colours' | 'digits'
  count: number
  repeats: boolean
  /** null is unlimited. */
  tries: number | null
}

export const CUSTOM_LIMITS = {
  length: { min: 2, max: 6 },
  count: { min: 2, max: 10 },
  tries: { min: 1, max: 30 },
} as const

export const DEFAULT_CUSTOM: Custom = {
  length: 4,
  symbols: 'colours',
  count: 6,
  repeats: true,
  tries: 10,
}

export type CustomFault = keyof typeof CUSTOM_LIMITS | 'tooFewSymbols'

export function checkCustom(custom: Custom): Result<Custom, CustomFault> {
  for (const part of ['length', 'count', 'tries'] as const) {
    const value = custom[part]
    const { min, max } = CUSTOM_LIMITS[part]
    if (value !== null && !(Number.isInteger(value) && value >= min && value <= max)) {
      return fail(part)
    }
  }
  return custom.repeats || custom.count >= custom.length ? ok(custom) : fail('tooFewSymbols')
}

/** Fewer than ten digits count from 1, as the colours do. */
export const CHILD_RULES: Custom = {
  symbols: 'colours',
  length: 3,
  count: 4,
  repeats: false,
  tries: null,
}

export function customRules({ length, symbols, count, repeats, tries }: Custom): PinRules {
  return {
    kind: 'pins',
    symbols,
    alphabet: symbols === 'digits' && count === 10 ? DIGITS : COLOURS.slice(0, count),
    length,
    secretRepeats: repeats,
    guessRepeats: true,
    leadingZero: true,
    tries,
    lives: 1,
    scoring: { by: 'none' },
  }
}
