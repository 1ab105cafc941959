import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import { clueFor, type Rules } from '../game/rules'
import { bestGuess, sampledGuess } from './best-guess'
import { findContradiction } from './contradiction'
import { outlookOf, type Count } from './outlook'
import { unpack } from './packed'
import { isWin, positionOf, type Position, type Puzzle, type Words } from './position'
import type { Proof } from './prover'
import { findCode } from './search'
import { lookAhead, playTree } from './tree'

export type Turn =
  /** With a count of 0, no known word fits, and the guess is just letters that do. */
  | ({ kind: 'guess'; guess: Code } & Count)
  | { kind: 'solved'; row: number }
  | { kind: 'stuck'; rows: Proof }

/** In games with more codes than this, the computer samples so many guesses a turn. */
const MOST_CODES = 100_000
const SAMPLED_GUESSES = 1000
/** In games of up to so many codes it looks ahead, while so many secrets are possible. */
const LOOKING_AHEAD = { codes: 10_000, fewest: 12, most: 1500 }

/** The computer's answer to the rows so far, whose clues a person gave and may have got wrong. */
export function computerTurn(puzzle: Puzzle): Turn {
  const rows = findContradiction(puzzle)
  if (rows) return { kind: 'stuck', rows }
  const row = puzzle.rows.findIndex(isWin)
  if (row >= 0) return { kind: 'solved', row }
  return { kind: 'guess', ...nextGuess(puzzle) }
}

function nextGuess(puzzle: Puzzle): { guess: Code } & Count {
  const { rules, rows, words } = puzzle
  if (rules.kind === 'range') {
    const { count, source, choose } = outlookOf(puzzle)
    return { guess: choose().guess, count, source }
  }
  const position = positionOf(rules, rows, words)
  const count = position.possible.places.length
  const guess = count > 0 ? computerGuess(position) : findCode(rules, rows)!
  return { guess, count, source: position.source }
}

/** Most parts does best where symbols repeat, and the smallest expected size where they do not. */
function computerGuess(position: Position): Code {
  const { rules, vocabulary } = position
  if (vocabulary) return bestGuess(position, 'expected').guess
  const strategy = rules.secretRepeats ? 'parts' : 'expected'
  const alike = { ...position, rules: { ...rules, guessRepeats: rules.secretRepeats } }
  const codes = rules.alphabet.length ** rules.length
  if (codes > MOST_CODES) return sampledGuess(alike, strategy, SAMPLED_GUESSES)
  const count = position.possible.places.length
  const { codes: mostCodes, fewest, most } = LOOKING_AHEAD
  const looksAhead = codes <= mostCodes && count >= fewest && count <= most
  return looksAhead ? lookAhead(alike, strategy) : bestGuess(alike, strategy).guess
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

/** What `playSecret` gives for every secret, the lowest secret first. */
export function playAll(rules: Rules, words?: Words): Code[][] {
  if (rules.kind === 'range') {
    return Array.from({ length: rules.max }, (_, index) => playSecret(rules, String(index + 1)))
  }
  const start = positionOf(rules, [], words)
  const plays = new Map(playTree(start, computerGuess).map((play) => [play.at(-1), play]))
  return Array.from(start.possible.places, (places) => plays.get(unpack(rules.alphabet, places))!)
}
