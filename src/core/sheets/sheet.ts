import type { Code } from '../game/clue'
import type { Puzzle } from '../reasoning/puzzle'
import type { Spelling } from '../words/entry'

export const MAX_TASKS = 200

export interface PuzzleSheet {
  game: string
  puzzles: (Puzzle & { grade: number })[]
}

export interface WordTask extends Spelling {
  written: string
  /** With every word of the list left out. */
  meaning?: string
  /** A row is one word, or two side by side where no shipped word is long enough. */
  rows: Code[][]
  /** Its letters in another order, for a phrase or a language that has no rows. */
  mixed?: Code
}

export interface WordSheet {
  /** The list's name, with its words left out. */
  title: string
  tasks: WordTask[]
}
