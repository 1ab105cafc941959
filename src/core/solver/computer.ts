import type { Code } from '../game/clue'
import { boundingRows, openRange } from '../game/deductions'
import type { Row } from '../game/round'
import { clueFor, type PinRules, type Rules } from '../game/rules'
import { climb, positionOf, rowsAtOdds, rulesUpTo } from '../reasoning/ladder'
import type { Proof } from '../reasoning/prover'
import { findCode } from '../reasoning/search'
import { hidesUnfit } from '../words/unfit'
import { bestGuess } from './best-guess'
import { outlookOf, type Count, type Outlook } from './outlook'
import { isWin, type Board, type Position, type Words } from './position'

export type Turn =
  /** With a count of 0, no known word fits, and the guess is just letters that do. */
  | ({ kind: 'guess'; guess: Code } & Count)
  | { kind: 'solved'; row: number }
  | { kind: 'stuck'; rows: Proof }
  /** Only words that Pinwise never shows fit the rows. */
  | { kind: 'givesUp' }

/** The computer's answer to the rows so far, whose clues a person gave and may have got wrong. */
export function computerTurn(board: Board): Turn {
  const rows = findContradiction(board)
  if (rows) return { kind: 'stuck', rows }
  const row = board.rows.findIndex(isWin)
  if (row >= 0) return { kind: 'solved', row }
  const outlook = outlookOf(board)
  const { count, source, shown } = outlook
  const guess = count > 0 && shown === 0 ? null : nextGuess(board, outlook)
  return guess === null ? { kind: 'givesUp' } : { kind: 'guess', guess, count, source }
}

function nextGuess({ rules, rows, words }: Board, { shown, choose }: Outlook): Code | null {
  if (shown > 0 || rules.kind === 'range') return choose().guess
  return fittingLetters(rules, rows, words?.language)
}

/** Letters that are unfit to show are varied a field at a time, so many times at most. */
const MOST_VARIED = 100

function fittingLetters(rules: PinRules, rows: readonly Row[], language?: string): Code | null {
  const start = positionOf(rules, rows)
  const waiting = [climb(start, rulesUpTo(3)).known]
  for (const known of waiting) {
    const code = findCode(rules, start.grouped, known, { steps: 0 }, Infinity)
    if (code && !hidesUnfit(code, language)) return code
    if (!code || waiting.length > MOST_VARIED) continue
    const others = [...code].map((symbol, field) => ({ symbol, field, is: false }))
    waiting.push(...others.filter((fact) => known.isOpen(fact)).map((fact) => known.with([fact])))
  }
  return null
}

export function computerGuess(position: Position): Code {
  return bestGuess(position).guess
}

/**
 * The computer's guesses, ending in the secret, which serves only to give the clues. null for a
 * secret that it would not show.
 */
export function playSecret(rules: Rules, secret: Code, words?: Words): Code[] | null {
  const rows: Row[] = []
  while (rows.at(-1)?.guess !== secret) {
    const asked = { rules, rows, words }
    const guess = nextGuess(asked, outlookOf(asked))
    if (guess === null) return null
    rows.push({ guess, clue: clueFor(rules, secret, guess) })
  }
  return rows.map(({ guess }) => guess)
}

/** Rows whose clues no secret can give together, none of them spare; null if all can be right. */
export function findContradiction({ rules, rows }: Board): Proof | null {
  if (rules.kind === 'pins') return rowsAtOdds(rules, rows)
  const isEmpty = ({ from, to }: { from: number; to: number }): boolean => from > to
  if (!isEmpty(openRange(rows, rules.max))) return null
  const alone = rows.findIndex((row) => isEmpty(openRange([row], rules.max)))
  return alone < 0 ? boundingRows(rows, rules.max) : [alone]
}
