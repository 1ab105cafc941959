import type { Code } from '../../../core/game/clue'
import type { Technique } from '../../../core/game/techniques'
import type { Fact } from '../../../core/reasoning/known'
import type { Lit } from '../../../core/reasoning/lit'

/** One thing that the coach says. Its texts are functions, so that they follow the language. */
export interface Card {
  /** A spoken guess is passed in, since a word is said in its own language. */
  text: (guess?: string) => string
  headline?: () => string
  technique?: Technique
  /** Its place among the cards that lead up to one fact, from 1. */
  part?: { number: number; count: number }
  /** The same object on each of those cards. */
  chain?: object
  lit?: Lit
  /** What one click writes into the notes, or puts in the row. */
  facts?: Fact[]
  guess?: Code
  /** It only says that this would give the whole secret away. */
  warnsOf?: 'hint' | 'field'
}
