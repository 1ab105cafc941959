import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { applySteps, DIRECT_RULES, directStep } from './direct'
import { isPlace, Known, type Fact } from './known'
import { Position, readRows } from './position'
import { Prover, type Proof } from './prover'
import { fittingSecrets } from './rows'
import { prove } from './rules/prove'
import { sumRows } from './rules/sum-rows'
import { suppose } from './rules/suppose'
import type { Rule, Step, Tier } from './step'
import type { Trace } from './trace'

const LADDER: readonly Rule[] = [...DIRECT_RULES, sumRows, suppose, prove]

export const rulesUpTo = (highest: Tier): Rule[] => LADDER.filter(({ tier }) => tier <= highest)

export function positionOf(rules: PinRules, rows: readonly Row[], facts?: Fact[]): Position {
  return new Position(rules, readRows(rows), Known.of(rules, facts))
}

/**
 * Takes a step of the lowest tier that gives something new, until none does, the secret is found,
 * or a step is `enough`. Some secret must fit the rows.
 */
export function climb(
  start: Position,
  ladder: readonly Rule[] = LADDER,
  enough: (step: Step) => boolean = () => false,
): Trace & { known: Known } {
  const trace: Trace = { start: start.known, steps: [], after: [] }
  let position = start
  for (let step; !position.known.isSolved && (step = directStep(position, ladder));) {
    position = position.at(applySteps(trace, [step]))
    if (enough(step)) break
  }
  return { ...trace, known: position.known }
}

/**
 * All that follows from the rows, up to a tier. Bounds that bear on nothing, such as that green is
 * not there four times, wait until the rules have nothing better to say. In words they are left out.
 */
export function everyStep(rules: PinRules, rows: readonly Row[], highest: Tier = 5): Step[] {
  const start = positionOf(rules, rows)
  const { steps, known } = climb(start, rulesUpTo(Math.min(highest, 4) as Tier))
  const rest = new Position(rules, start.rows, known, rules.symbols !== 'letters')
  return [...steps, ...climb(rest, rulesUpTo(highest)).steps]
}

/** What can be seen in the rows without supposing: symbols that are in or out, and their places. */
export function knownFrom(rules: PinRules, rows: readonly Row[]): Fact[] {
  const { known } = climb(positionOf(rules, rows), DIRECT_RULES)
  const places = known.placed.flatMap((symbol, field) => (symbol ? { symbol, field } : []))
  const counts = [...rules.alphabet].map((symbol) => ({ symbol, times: known.min(symbol) || 1 }))
  const isNews = (part: (typeof counts)[number] | (typeof places)[number]): boolean =>
    isPlace(part) || places.filter(({ symbol }) => symbol === part.symbol).length < part.times
  return [...places, ...counts]
    .filter((part) => !known.isOpen(part) && isNews(part))
    .map((part) => ({ ...part, is: known.has(part)! }))
}

/** Rows whose pins no secret can give together, none of them spare; null if all can be right. */
export function rowsAtOdds(rules: PinRules, rows: readonly Row[]): Proof | null {
  const prover = new Prover(positionOf(rules, rows))
  return prover.proves() ? prover.simplest([undefined]).rows : null
}

/** The one secret that the rows prove, by the game's rule alone; undefined if they leave several. */
export function onlySecret(rules: PinRules, rows: readonly Row[]): Code | undefined {
  if (rules.symbols !== 'letters' && !rules.easyPins) {
    const [secret, other] = fittingSecrets(rules, rows, 2)
    return other ? undefined : secret
  }
  const { known } = climb(positionOf(rules, rows))
  return known.isSolved ? known.placed.join('') : undefined
}
