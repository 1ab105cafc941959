import { alphabetOf } from '../basics/alphabet'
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
  /** Each field shows its own pin. A round that is played without them leaves this out. */
  easyPins?: boolean
  /** Puzzles: the highest tier of reasoning that the solution needs. */
  grade?: number
}

export function rulesOf(setup: Setup): Rules {
  const rules = setup.custom ? customRules(setup.custom) : gameOf(setup.game).rules
  if (rules.kind === 'range') return rules
  const alphabet = rules.symbols === 'letters' ? alphabetOf(setup.language).letters : rules.alphabet
  if (setup.easyPins) return { ...rules, alphabet, easyPins: true }
  return alphabet === rules.alphabet ? rules : { ...rules, alphabet }
}

/** Results are comparable, and share their bests and averages, when this is equal. */
export function setupKey(setup: Setup): string {
  const { game, language, list, realWords, custom, seconds, easyPins, grade } = setup
  const shape = custom && [
    custom.length,
    custom.symbols,
    custom.count,
    custom.repeats,
    custom.tries,
  ]
  const kind = [game, easyPins && 'easy', grade].filter(Boolean).join('+')
  return [kind, language, realWords ? 'real' : '', seconds, shape, list].join('|')
}
