import type { Code, Pins } from '../game/clue'
import type { Row } from '../game/round'
import { checkGuess, type CodeFault, type PinRules } from '../game/rules'
import { fail, ok, type Result } from '../basics/result'
import { spell } from '../words/spelling'
import { timesIn } from './known'

export const MAX_ROWS = 50

/** `row` counts from 0, and `text` is that row as it was typed. */
export type RowsFault =
  { cause: 'tooMany' } | { cause: 'form' | 'pins' | CodeFault; row: number; text: string }

/** Reads `1122=1/0,1344=0/1`: guess, black pins, white pins. Words are spelled as in `language`. */
export function parseRows(rules: PinRules, text: string, language = ''): Result<Row[], RowsFault> {
  const parts = text.split(',').filter((part) => part.trim())
  if (parts.length > MAX_ROWS) return fail({ cause: 'tooMany' })
  if (parts.length === 0) return fail({ cause: 'form', row: 0, text })
  const rows: Row[] = []
  for (const [row, part] of parts.entries()) {
    const where = { row, text: part.trim() }
    const [, typed, black, white] = /^([^=]+)=(\d+)\/(\d+)$/.exec(part.replace(/\s/g, '')) ?? []
    if (!typed) return fail({ cause: 'form', ...where })
    const guess = checkGuess(rules, spell(typed, language))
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

/** The secrets that fit the rows, lowest first. Not for words, of which there are too many. */
export function fittingSecrets(rules: PinRules, rows: readonly Row[], most = Infinity): Code[] {
  const { alphabet, length, secretRepeats, leadingZero } = rules
  const due = rows.map(({ clue }) => clue as Pins)
  const blacks = rows.map(() => 0)
  const pins = rows.map(() => 0)
  const found: Code[] = []

  /** Counts the pins that a further symbol earns, or takes them back. False if it cannot be. */
  function count(start: string, symbol: string, sign: number): boolean {
    const earlier = timesIn(start, symbol)
    const room = length - start.length - 1
    let fits = true
    for (let row = 0; row < rows.length; row++) {
      const { guess } = rows[row]!
      if (guess[start.length] === symbol) blacks[row]! += sign
      if (timesIn(guess, symbol) > earlier) pins[row]! += sign
      const blacksDue = due[row]!.black - blacks[row]!
      const pinsDue = due[row]!.black + due[row]!.white - pins[row]!
      fits &&= blacksDue >= 0 && blacksDue <= room && pinsDue >= 0 && pinsDue <= room
    }
    return fits
  }

  function extend(start: string): void {
    if (start.length === length) return void found.push(start)
    for (const symbol of alphabet) {
      if (found.length >= most) return
      if (!secretRepeats && start.includes(symbol)) continue
      if (!leadingZero && start + symbol === '0') continue
      if (count(start, symbol, 1)) extend(start + symbol)
      count(start, symbol, -1)
    }
  }

  extend('')
  return found
}
