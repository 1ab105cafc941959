import type { Code } from '../game/clue'
import type { Puzzle } from '../reasoning/puzzle'

/** So many answers fit on the last page. */
export const MAX_TASKS = 200

export interface PuzzleSheet {
  game: string
  puzzles: (Puzzle & { grade: number })[]
}

export interface WordTask {
  word: Code
  written?: string
  /** With every word of the list left out. */
  meaning?: string
  /** A row is one word, or two side by side where no shipped word is long enough. */
  rows: Code[][]
}

export interface WordSheet {
  /** The list's name, with its words left out. */
  title: string
  tasks: WordTask[]
}
