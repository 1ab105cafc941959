import type { Api } from '../../core/api'
import type { Play } from '../../core/game/play'
import type { Message } from '../../core/text/translator'
import type { GameEvent } from '../../core/wording/events'
import type { Session } from '../shared/session.svelte'
import type { Solver } from '../shared/solver/solver'
import type { WordLists } from '../shared/words'

export interface Clock {
  now(): Date
  /** Milliseconds from any fixed moment. Unlike the date, they never jump. */
  elapsed(): number
  /** Gives the function that calls it off. */
  after(ms: number, work: () => void): () => void
}

export type TableEvent =
  | GameEvent
  /** A sentence that stands under the board. */
  | { type: 'told'; text: string }
  /** Something that the game needs could not be had, such as a word list. */
  | { type: 'trouble'; message: Message }

/** Where the rest of the window has a say in the game. */
export interface Hooks {
  /** Whether a game with guesses in it may be given up for a new one. */
  mayReplace(old: Play): Promise<boolean>
  /** True keeps a typed symbol from the row. */
  takesSymbol(symbol: string): boolean
  /** True keeps a legal guess from being played this time. */
  holdsBack(guess: string): boolean
  /** True if the mode's feature sees to what follows this result. */
  goOn(play: Play): boolean
}

/** What a game is made from. None of it needs a DOM. */
export interface Environment {
  api: Api
  session: Session
  words: WordLists
  solver: Pick<Solver, 'ask'>
  clock: Clock
  emit: (event: TableEvent) => void
  hooks: Hooks
}
