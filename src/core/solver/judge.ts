import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import { BITS_LEFT, type Choice } from './best-guess'
import { outlookOf, type Outlook, type Split } from './outlook'
import { isWin, type Board } from './position'

/** The guesses that a row adds to the rest of the game on average, beside the coach's guess. */
export interface Cost {
  /** From 0, for a guess as good as the coach's, to 1 for one that could tell nothing. */
  guesses: number
  /** Otherwise it is an estimate. */
  exact: boolean
}

export interface Verdict {
  /** null if the coach had no word to guess. */
  cost: Cost | null
  /** The coach's guess, if the row cost something. `best` is as in a hint. */
  better: { guess: Code; best: boolean } | null
  /** From 0 to 1, where a half is an average clue. null if there was no other clue to get. */
  luck: number | null
  /** Every possible secret would have given this clue, and it is no win. */
  toldNothing: boolean
}

/** Judges a guess by what could be known when it was played. */
export function judge(outlook: Outlook, row: Row): Verdict {
  const { count } = outlook
  if (count === 0) return { cost: null, better: null, luck: null, toldNothing: false }
  const split = outlook.split(row.guess)
  const luck = luckOf(split, count, row)
  // Nothing is better than a win, however unlikely it was.
  if (isWin(row)) return { cost: FREE, better: null, luck, toldNothing: false }

  if (outlook.shown === 0) return { cost: null, better: null, luck, toldNothing: false }
  const { guess, total } = outlook.choose()
  const cost = costOf(outlook, row.guess, split, { guess, total })
  const better = cost.guesses > 0 ? { guess, best: total !== null } : null
  return { cost, better, luck, toldNothing: split.sizeOf(row.clue) === count }
}

/** One less the mean cost of the rows that did not win; null if none of them can be judged. */
export function skillOf(
  board: Board,
  costAt = (index: number): Cost | null =>
    judge(outlookOf({ ...board, rows: board.rows.slice(0, index) }), board.rows[index]!).cost,
): number | null {
  const costs = board.rows.flatMap((row, index) => (!isWin(row) && costAt(index)) || [])
  if (costs.length === 0) return null
  return 1 - costs.reduce((sum, { guesses }) => sum + guesses, 0) / costs.length
}

/** A test is poor if it tells less than this share of what a guess that fits would, on average. */
const POOR_TEST = 0.6
const COMPARED = 20

/** Whether a guess that cannot be the secret was also of little use as a test. */
export function isPoorTest({ count, shown, secretAt, split }: Outlook, guess: Code): boolean {
  const compared = Math.min(COMPARED, shown)
  let usual = 0
  for (let one = 0; one < compared; one++)
    usual += gainOf(split(secretAt(Math.floor((one * shown) / compared))), count) / compared
  return count === 0 || gainOf(split(guess), count) < POOR_TEST * usual
}

const FREE: Cost = { guesses: 0, exact: true }

function costOf(outlook: Outlook, guess: Code, split: Split, advised: Choice): Cost {
  const { count } = outlook
  if (split.parts[0] === count) return { guesses: 1, exact: true }
  const lowest = advised.total
  const total = lowest === null || guess === advised.guess ? lowest : outlook.totalAfter(guess)
  const exact = total !== null && lowest !== null
  // The estimate is the share of the advised guess's information that this one falls short by.
  const guesses = exact
    ? (total - lowest) / count
    : 1 - gainOf(split, count) / gainOf(outlook.split(advised.guess), count)
  // A player may guess what the coach does not: a rare word, or a digit twice.
  return { guesses: Math.max(0, guesses), exact }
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
