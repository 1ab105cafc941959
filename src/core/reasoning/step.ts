import type { Pin } from '../game/clue'
import { TECHNIQUES, type Technique } from '../game/techniques'
import type { MessageKey } from '../text/translator'
import { isPlace, type Fact, type Part } from './known'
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
  | 'sumRows'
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
  /** It states even those bounds that bear on nothing yet, since nobody would work them out twice. */
  allBounds?: boolean
  find: (position: Position) => Finding[]
}

/** Plain data, so that it can cross from the worker. */
export interface Step extends Finding, Pick<Rule, 'tier' | 'pins'> {
  rule: RuleName
}

export function stepOf({ name, tier, pins }: Omit<Rule, 'find'>, finding: Finding): Step {
  return { rule: name, tier, pins, ...finding }
}

const TECHNIQUE_OF: Record<RuleName, Technique | undefined> = {
  firstDigit: 'last-left',
  lastSymbol: 'last-left',
  lastField: 'last-left',
  usedUp: 'last-left',
  fullSecret: 'last-left',
  fewSymbols: 'last-left',
  noPins: 'one-row',
  allPins: 'one-row',
  noBlack: 'one-row',
  ownPins: 'one-row',
  pinsNeeded: 'who-earned',
  blacksNeeded: 'who-earned',
  pinsTaken: 'none-to-spare',
  blacksTaken: 'none-to-spare',
  noWhite: 'no-white',
  missing: 'no-white',
  comparePins: 'compare',
  compareBlacks: 'compare',
  addRows: 'add',
  sumRows: 'add',
  suppose: 'suppose',
  clash: 'suppose',
  prove: undefined,
}

/** A search is no technique. */
export function techniqueOf(step: Step): Technique | undefined {
  return countsRepeats(step) ? 'repeats' : TECHNIQUE_OF[step.rule]
}

/** It counts a row's pins, and its point is how often a symbol of that row occurs. */
function countsRepeats({ rule, because, facts }: Step): boolean {
  if (rule !== 'pinsNeeded' && rule !== 'pinsTaken') return false
  return (
    because.some(({ key }) => key === 'reason.oneNeeded' || key === 'reason.oneTooMany') ||
    facts.some((fact) => !isPlace(fact) && fact.times > 1)
  )
}

/** Of the techniques that these steps use, the one that is taught last. Bookkeeping counts only by itself. */
export function hardestOf(steps: readonly Step[]): Technique | undefined {
  if (steps.some(({ rule }) => rule === 'prove')) return undefined
  const readings = steps.filter(({ tier }) => tier > 0)
  const used = (readings.length > 0 ? readings : steps).map(techniqueOf)
  return TECHNIQUES.findLast((technique) => used.includes(technique))
}
