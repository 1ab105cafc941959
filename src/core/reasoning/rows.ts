import { scoreGuess, type Code, type Pins } from '../game/clue'
import type { Row } from '../game/round'
import { checkGuess, type CodeFault, type PinRules } from '../game/rules'
import { fail, ok, type Result } from '../result'

export const MAX_ROWS = 50

/** `row` counts from 0, and `text` is that row as it was typed. */
export type RowsFault =
  { cause: 'tooMany' } | { cause: 'form' | 'pins' | CodeFault; row: number; text: string }

/** Reads `1122=1/0,1344=0/1`: guess, black pins, white pins. */
export function parseRows(rules: PinRules, text: string): Result<Row[], RowsFault> {
  const parts = text.split(',').filter((part) => part.trim())
  if (parts.length > MAX_ROWS) return fail({ cause: 'tooMany' })
  if (parts.length === 0) return fail({ cause: 'form', row: 0, text })
  const rows: Row[] = []
  for (const [row, part] of parts.entries()) {
    const where = { row, text: part.trim() }
    const [, typed, black, white] = /^([^=]+)=(\d+)\/(\d+)$/.exec(part.replace(/\s/g, '')) ?? []
    if (!typed) return fail({ cause: 'form', ...where })
    const guess = checkGuess(rules, typed.normalize().toUpperCase())
    if (!guess.ok) return fail({ cause: guess.error, ...where })
    const clue = { black: Number(black), white: Number(white) }
    if (clue.black + clue.white > rules.length) return fail({ cause: 'pins', ...where })
    rows.push({ guess: guess.value, clue })
  }
  return ok(rows)
}

export function makeRows(rows: readonly Row[]): string {
  return rows
    .map(({ guess, clue }) => `${guess}=${(clue as Pins).black}/${(clue as Pins).white}`)
    .join(',')
}

/** Every secret that fits the rows, lowest first. Not for words, of which there are too many. */
export function fittingSecrets(rules: PinRules, rows: readonly Row[]): Code[] {
  const { alphabet, length, secretRepeats, leadingZero } = rules
  const fits = (code: Code): boolean =>
    rows.every(({ guess, clue }) => {
      const { black, white } = scoreGuess(code, guess)
      return black === (clue as Pins).black && white === (clue as Pins).white
    })
  const found: Code[] = []
  const extend = (start: string): void => {
    for (const symbol of alphabet) {
      if (!secretRepeats && start.includes(symbol)) continue
      if (!leadingZero && start + symbol === '0') continue
      if (start.length + 1 < length) extend(start + symbol)
      else if (fits(start + symbol)) found.push(start + symbol)
    }
  }
  extend('')
  return found
}
