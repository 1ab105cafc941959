import type { Pin } from '../game/clue'
import type { MessageKey } from '../text/translator'
import type { Fact, Part } from './known'
import type { Position } from './position'

export type Tier = 0 | 1 | 2 | 3 | 4 | 5

export type RuleName =
  | 'firstDigit'
  | 'lastSymbol'
  | 'lastField'
  | 'usedUp'
  | 'fullSecret'
  | 'fewSymbols'
  | 'noPins'
  | 'allPins'
  | 'noBlack'
  | 'ownPins'
  | 'pinsNeeded'
  | 'pinsTaken'
  | 'blacksNeeded'
  | 'blacksTaken'
  | 'noWhite'
  | 'missing'
  | 'comparePins'
  | 'compareBlacks'
  | 'addRows'
  | 'suppose'
  | 'clash'
  | 'prove'

/** A sentence that is yet to be put into a language. Rows and fields count from 0. */
export interface Reason {
  key: Extract<MessageKey, `reason.${string}`>
  row?: number
  other?: number
  these?: Part[]
  those?: Part[]
  fields?: number[]
  count?: number
  limit?: number
}

/** What a rule has seen. The facts follow from the game's rule, these rows and `given` alone. */
export interface Finding {
  rows: number[]
  given: Fact[]
  facts: Fact[]
  because: Reason[]
  /** The reasons state the facts already. */
  saysAll?: boolean
  /** A supposition, and the steps that lead from it to a clash. */
  supposed?: Fact
  chain?: Step[]
}

export interface Rule {
  name: RuleName
  tier: Tier
  /** Which pins of its rows it counts, if not all. */
  pins?: Pin
  find: (position: Position) => Finding[]
}

/** Plain data, so that it can cross from the worker. */
export interface Step extends Finding, Pick<Rule, 'tier' | 'pins'> {
  rule: RuleName
}

export function stepOf({ name, tier, pins }: Omit<Rule, 'find'>, finding: Finding): Step {
  return { rule: name, tier, pins, ...finding }
}
