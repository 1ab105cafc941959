import { FIRST_DATE } from '../calendar/dates'
import { scoreGuess } from '../game/clue'
import { dayOf } from '../basics/days'
import table from './daily-puzzles.json'
import type { Puzzle } from '../reasoning/puzzle'

/** The grade for each day from the first, a Thursday: 1 on Monday, rising to 4 on Sunday. */
export const WEEK_OF_GRADES = [2, 3, 3, 4, 1, 2, 2] as const

/**
 * The `puzzle-colours` of a local date such as `2026-12-25`. The table is frozen, and holds whole
 * weeks: after its last day it starts again, and each weekday keeps its grade.
 */
export function dailyPuzzle(date: string): Puzzle & { grade: number } {
  const day = dayOf(date) - dayOf(FIRST_DATE)
  const [secret = '', ...guesses] = table.at(day % table.length)!.split(' ')
  const rows = guesses.map((guess) => ({ guess, clue: scoreGuess(secret, guess) }))
  return { rows, secret, grade: WEEK_OF_GRADES.at(day % WEEK_OF_GRADES.length)! }
}
