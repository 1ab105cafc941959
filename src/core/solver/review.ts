import type { Row } from '../game/round'
import { adviceOf, averageLeft, outlookOf, type Advice, type Count, type Outlook } from './outlook'
import { isWin, type Puzzle } from './position'

export interface RowReview {
  before: Count
  after: Count
  /**
   * From 0, for a guess that could tell nothing, to 1 for the best. null if no known word fitted.
   */
  skill: number | null
  /** From 0 to 1, where a half is an average clue. null if there was no other clue to get. */
  luck: number | null
  /** How many the guess was to leave on average. */
  average: number | null
  /** null if the coach knows of none. */
  better: Advice | null
}

/** Judges each guess by what could be known when it was played. */
export function reviewRows(puzzle: Puzzle): RowReview[] {
  let before = outlookOf({ ...puzzle, rows: [] })
  return puzzle.rows.map((row, index) => {
    const after = outlookOf({ ...puzzle, rows: puzzle.rows.slice(0, index + 1) })
    const review = { before: countOf(before), after: countOf(after), ...judge(before, row) }
    before = after
    return review
  })
}

function countOf({ count, source }: Count): Count {
  return { count, source }
}

function judge(outlook: Outlook, row: Row): Omit<RowReview, 'before' | 'after'> {
  const advice = adviceOf(outlook)
  if (!advice) return { skill: null, luck: null, average: null, better: null }
  const { count } = outlook
  const split = outlook.split(row.guess)
  const average = averageLeft(split, count)
  // By the logarithm, halving counts the same early and late; adding 1 keeps a sure win finite.
  const gain = (left: number): number => Math.log((count + 1) / (left + 1))

  const won = isWin(row)
  const size = split.sizeOf(row.clue)
  const left = won ? 0 : size
  // Of the possible secrets, those that would have left more, and half of those that tie.
  const worse = split.parts.reduce(
    (sum, part) => sum + (part > left ? part : part === left ? part / 2 : 0),
    won ? 1 / 2 : 0,
  )
  return {
    skill: Math.min(1, gain(average) / gain(advice.average)),
    luck: size === 0 || size === count ? null : worse / count,
    average,
    better: advice.average < average ? advice : null,
  }
}
