// Which puzzles can be ordered. The window reads this without loading the ladder.
import { gameOf } from '../game/games'
import type { PinRules } from '../game/rules'
import type { Rating, Technique } from '../game/techniques'
import type { Puzzle } from '../reasoning/puzzle'

export interface Order {
  game: string
  level: number
  technique?: Technique
}

export interface Rated extends Puzzle, Rating {
  game: string
  grade: number
}

/** The level at which a technique comes into training. */
export const FIRST_LEVEL: Record<Technique, number> = {
  'one-row': 1,
  'last-left': 1,
  'who-earned': 2,
  'none-to-spare': 3,
  repeats: 5,
  'no-white': 6,
  compare: 7,
  add: 9,
  suppose: 11,
}

/** The levels that each kind of puzzle reaches without a long search. */
const REACH: Record<string, [number, number]> = {
  'puzzle-mini': [1, 10],
  'puzzle-colours': [4, 16],
  'puzzle-super': [7, 20],
  'puzzle-lock': [3, 14],
  'puzzle-bulls': [5, 16],
}

/** Null if no puzzle of that kind needs the technique. */
export function levelsOf(game: string, technique?: Technique): { min: number; max: number } | null {
  const [lowest, max] = REACH[game]!
  const min = Math.max(lowest, technique ? FIRST_LEVEL[technique] : 0)
  const lacksRepeats = technique === 'repeats' && !(gameOf(game).rules as PinRules).secretRepeats
  return min > max || lacksRepeats ? null : { min, max }
}

/** Training's board grows from three fields to five. A technique is not asked for below its first level. */
export function orderAt(wanted: number, technique?: Technique): Order {
  const level = Math.max(wanted, technique ? FIRST_LEVEL[technique] : 0)
  const game = level <= 3 ? 'puzzle-mini' : level <= 14 ? 'puzzle-colours' : 'puzzle-super'
  return { game, level, ...(technique && { technique }) }
}

/** Higher up, a technique is one small step among harder ones. */
const STANDS_OUT = 4

/** For a technique that the player has chosen to practise. */
export function orderToPractise(level: number, technique: Technique): Order {
  return orderAt(Math.min(level, FIRST_LEVEL[technique] + STANDS_OUT), technique)
}
