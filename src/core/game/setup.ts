import { customRules, type Custom } from './custom'
import { gameOf } from './games'
import type { Rules } from './rules'

/** A game with its parameters. Each part is there only in the games that use it. */
export interface Setup {
  game: string
  /** Words: the language of the secret. */
  language?: string
  /** Words: the name of the player's own list; without it, the shipped list. */
  list?: string
  /** Words: only guesses from the dictionary are accepted. */
  realWords?: boolean
  custom?: Custom
  /** The length of a timed run. */
  seconds?: number
}

export function rulesOf(setup: Setup): Rules {
  return setup.custom ? customRules(setup.custom) : gameOf(setup.game).rules
}

/** Results are comparable, and share their bests and averages, when this is equal. */
export function setupKey({ game, language, list, realWords, custom, seconds }: Setup): string {
  const shape = custom && [
    custom.length,
    custom.symbols,
    custom.count,
    custom.repeats,
    custom.tries,
  ]
  return [game, language, realWords ? 'real' : '', seconds, shape, list].join('|')
}
