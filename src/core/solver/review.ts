import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import { BITS_LEFT } from './best-guess'
import { adviceOf, outlookOf, type Advice, type Count, type Outlook, type Split } from './outlook'
import { isWin, type Puzzle } from './position'

/** The guesses that a row adds to the rest of the game on average, beside the coach's guess. */
export interface Cost {
  /** From 0, for a guess as good as the coach's, to 1 for one that could tell nothing. */
  guesses: number
  /** Otherwise it is an estimate. */
  exact: boolean
}

export interface RowReview {
  before: Count
  after: Count
  /** The secrets that were possible before the row, once they are few. */
  possible: Code[] | null
  /** null if no known word fitted. */
  cost: Cost | null
  skill: number | null
  average: number | null
  /** The coach's guess, if the row cost something. */
  better: Advice | null
  /** From 0 to 1, where a half is an average clue. null if there was no other clue to get. */
  luck: number | null
  /** Every possible secret would have given this clue, and it is no win. */
  toldNothing: boolean
}

const MOST_LISTED = 12

/** Judges each guess by what could be known when it was played. */
export function reviewRows(puzzle: Puzzle): RowReview[] {
  let before = outlookOf({ ...puzzle, rows: [] })
  return puzzle.rows.map((row, index) => {
    const after = outlookOf({ ...puzzle, rows: puzzle.rows.slice(0, index + 1) })
    const review = {
      before: countOf(before),
      after: countOf(after),
      possible: before.count > 0 && before.count <= MOST_LISTED ? before.list() : null,
      ...judge(before, row),
    }
    before = after
    return review
  })
}

function countOf({ count, source }: Count): Count {
  return { count, source }
}

function judge(outlook: Outlook, row: Row): Omit<RowReview, 'before' | 'after' | 'possible'> {
  const { count } = outlook
  if (count === 0)
    return { cost: null, skill: null, average: null, better: null, luck: null, toldNothing: false }
  const split = outlook.split(row.guess)
  const luck = luckOf(split, count, row)
  // Nothing is better than a win, however unlikely it was.
  if (isWin(row))
    return { cost: FREE, skill: 1, average: 0, better: null, luck, toldNothing: false }

  const { cost } = costOf(outlook, row.guess, split)
  const toldNothing = split.sizeOf(row.clue) === count
  const average = split.parts.reduce((sum, size) => sum + size * size, 0) / count
  return {
    cost,
    skill: 1 - cost.guesses,
    average,
    better: cost.guesses > 0 ? adviceOf(outlook) : null,
    luck,
    toldNothing,
  }
}

const FREE: Cost = { guesses: 0, exact: true }

function costOf(outlook: Outlook, guess: Code, split: Split): { cost: Cost; advised: Code } {
  const { count } = outlook
  const { guess: advised, total: lowest } = outlook.choose()
  if (split.parts[0] === count) return { cost: { guesses: 1, exact: true }, advised }
  const total = lowest === null || guess === advised ? lowest : outlook.totalAfter(guess)
  const exact = total !== null && lowest !== null
  // The estimate is the share of the advised guess's information that this one falls short by.
  const guesses = exact
    ? (total - lowest) / count
    : 1 - gainOf(split, count) / gainOf(outlook.split(advised), count)
  // A player may guess what the coach does not: a rare word, or a digit twice.
  return { cost: { guesses: Math.max(0, guesses), exact }, advised }
}

function gainOf({ parts, canWin }: Split, count: number): number {
  const { part, win } = BITS_LEFT
  return parts.reduce((gain, size) => gain - part(size), part(count) - (canWin ? win : 0))
}

function luckOf({ parts, sizeOf }: Split, count: number, row: Row): number | null {
  const size = sizeOf(row.clue)
  if (size === 0 || size === count) return null
  const left = isWin(row) ? 0 : size
  // Of the possible secrets, those that would have left more, and half of those that tie.
  const worse = parts.reduce(
    (sum, part) => sum + (part > left ? part : part === left ? part / 2 : 0),
    isWin(row) ? 1 / 2 : 0,
  )
  return worse / count
}
