import { fail, ok, type Result } from '../basics/result'
import type { Clue, Code } from './clue'
import { checkGuess, checkSecret, clueFor, type CodeFault, type Rules } from './rules'
import { rulesOf, type Setup } from './setup'
import type { Technique } from './techniques'

export type Move =
  { type: 'guess'; code: Code } | { type: 'hint'; technique?: Technique } | { type: 'end' }

export type Origin = 'drawn' | 'daily' | 'person'

/** All there is to know of a round: clues, lives, score and outcome are derived from it. */
export interface Round {
  setup: Setup
  secret: Code
  origin: Origin
  moves: Move[]
  /** Puzzles: the guesses of the given rows. The player's own guesses are then answers. */
  given?: Code[]
  /** No guess may contradict an earlier row. */
  everyClue?: boolean
}

export interface Row {
  guess: Code
  clue: Clue
}

export type Outcome = 'won' | 'lost' | 'ended'

export interface Status {
  /** null while the round is being played. */
  outcome: Outcome | null
  guesses: number
  /** Of this life; null where there is no limit. */
  triesLeft: number | null
  lives: number
  /** In a level that is still being played, the points at stake. null in a game without a score. */
  score: number | null
  hinted: boolean
}

export type Refusal = CodeFault | 'notAWord' | 'contradicts' | 'finished'

export function guessesOf(round: Round): Code[] {
  return round.moves.flatMap((move) => (move.type === 'guess' ? [move.code] : []))
}

export function rowCount(round: Round): number {
  return (round.given?.length ?? 0) + guessesOf(round).length
}

/**
 * A puzzle's given rows, then the played ones. `from` leaves out the rows before it, and counts
 * from the end if it is negative.
 */
export function rowsOf(round: Round, from = 0): Row[] {
  const rules = rulesOf(round.setup)
  const guesses = [...(round.given ?? []), ...guessesOf(round)].slice(from)
  return guesses.map((guess) => ({ guess, clue: clueFor(rules, round.secret, guess) }))
}

/** The index of an earlier row with the same guess as the last one. */
export function repeatedRow(round: Round): number | undefined {
  const guesses = [...(round.given ?? []), ...guessesOf(round)]
  const first = guesses.findIndex((guess) => guess === guesses.at(-1))
  return first < guesses.length - 1 ? first : undefined
}

export function statusOf(round: Round): Status {
  const rules = rulesOf(round.setup)
  const guesses = guessesOf(round)
  const won = guesses.at(-1) === round.secret
  const wrong = guesses.length - Number(won)
  const livesLost = rules.tries === null ? 0 : Math.floor(wrong / rules.tries)
  const lives = rules.lives - livesLost

  let outcome: Outcome | null = null
  if (won) outcome = 'won'
  else if (lives <= 0) outcome = 'lost'
  else if (round.moves.at(-1)?.type === 'end') outcome = 'ended'

  const livesBegun = Math.min(livesLost + 1, rules.lives)
  const triesLeft = rules.tries === null ? null : rules.tries * livesBegun - guesses.length
  return {
    outcome,
    guesses: guesses.length,
    triesLeft,
    lives,
    score: scoreOf(rules, outcome, wrong, triesLeft ?? 0),
    hinted: round.moves.some((move) => move.type === 'hint'),
  }
}

function scoreOf(
  rules: Rules,
  outcome: Outcome | null,
  wrong: number,
  left: number,
): number | null {
  const { scoring, tries, lives } = rules
  if (scoring.by === 'none') return null
  if (scoring.by === 'points' && (outcome ?? 'won') === 'won') {
    return scoring.start - wrong * Math.floor(scoring.start / ((tries ?? Infinity) * lives))
  }
  if (outcome !== 'won') return 0
  return scoring.by === 'triesLeft' ? left : 1
}

/** Checks a move, then applies it. Never consults a word list, so any saved round replays. */
export function applyMove(round: Round, move: Move): Result<Round, Refusal> {
  if (statusOf(round).outcome) return fail('finished')
  if (move.type !== 'guess') return ok({ ...round, moves: [...round.moves, move] })
  const guess = checkPlayed(round, rulesOf(round.setup), move.code)
  if (!guess.ok) return guess
  return ok({ ...round, moves: [...round.moves, { type: 'guess', code: guess.value }] })
}

/** An answer to a puzzle must be a possible secret, so a wrong one always contradicts a given row. */
function checkPlayed(round: Round, rules: Rules, code: string): Result<Code, CodeFault> {
  return round.given ? checkSecret(rules, code) : checkGuess(rules, code)
}

/** Whether the moves could have been played in this order. One pass, however long the round is. */
export function isLegal(round: Round): boolean {
  const rules = rulesOf(round.setup)
  const limit = (rules.tries ?? Infinity) * rules.lives
  let guesses = 0
  let over = false
  for (const move of round.moves) {
    if (over) return false
    if (move.type === 'guess') {
      const checked = checkPlayed(round, rules, move.code)
      if (!checked.ok || checked.value !== move.code) return false
      over = move.code === round.secret || ++guesses >= limit
    } else over = move.type === 'end'
  }
  return true
}
