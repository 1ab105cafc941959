/** The first day of the daily puzzles, a Thursday. */
export const FIRST_DATE = '2026-01-01'

/** The grade for each day from the first: 1 on Monday, rising to 4 on Sunday. */
export const WEEK_OF_GRADES = [2, 3, 3, 4, 1, 2, 2] as const
