import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import { clueFor, type PinRules, type Rules } from '../game/rules'
import { climb, positionOf, rulesUpTo } from '../reasoning/ladder'
import type { Proof } from '../reasoning/prover'
import { findCode } from '../reasoning/search'
import { bestGuess } from './best-guess'
import { findContradiction } from './contradiction'
import { outlookOf, type Count } from './outlook'
import { isWin, type Position, type Puzzle, type Words } from './position'

export type Turn =
  /** With a count of 0, no known word fits, and the guess is just letters that do. */
  | ({ kind: 'guess'; guess: Code } & Count)
  | { kind: 'solved'; row: number }
  | { kind: 'stuck'; rows: Proof }

/** The computer's answer to the rows so far, whose clues a person gave and may have got wrong. */
export function computerTurn(puzzle: Puzzle): Turn {
  const rows = findContradiction(puzzle)
  if (rows) return { kind: 'stuck', rows }
  const row = puzzle.rows.findIndex(isWin)
  if (row >= 0) return { kind: 'solved', row }
  return { kind: 'guess', ...nextGuess(puzzle) }
}

function nextGuess(puzzle: Puzzle): { guess: Code } & Count {
  const { rules, rows } = puzzle
  const { count, source, choose } = outlookOf(puzzle)
  const guess = count === 0 && rules.kind === 'pins' ? fittingLetters(rules, rows) : choose().guess
  return { guess, count, source }
}

function fittingLetters(rules: PinRules, rows: readonly Row[]): Code {
  const start = positionOf(rules, rows)
  const { known } = climb(start, rulesUpTo(3))
  return findCode(rules, start.grouped, known, { steps: 0 }, Infinity)!
}

export function computerGuess(position: Position): Code {
  return bestGuess(position).guess
}

/** The computer's guesses, ending in the secret, which serves only to give the clues. */
export function playSecret(rules: Rules, secret: Code, words?: Words): Code[] {
  const rows: Row[] = []
  while (rows.at(-1)?.guess !== secret) {
    const { guess } = nextGuess({ rules, rows, words })
    rows.push({ guess, clue: clueFor(rules, secret, guess) })
  }
  return rows.map(({ guess }) => guess)
}
