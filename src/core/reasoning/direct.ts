import { isPlace, type Fact, type Known } from './known'
import type { Position } from './position'
import { addRows } from './rules/add-rows'
import { compareBlacks, comparePins } from './rules/compare'
import { blacksNeeded, blacksTaken, pinsNeeded, pinsTaken } from './rules/count-pins'
import {
  fewSymbols,
  firstDigit,
  fullSecret,
  lastField,
  lastSymbol,
  usedUp,
} from './rules/last-left'
import { missing, noWhite } from './rules/no-white'
import { allPins, noBlack, noPins, ownPins } from './rules/one-row'
import { stepOf, type Rule, type Step } from './step'
import type { Trace } from './trace'

/** Tiers 0 to 3, which suppose nothing, in the order in which they are tried. */
export const DIRECT_RULES: readonly Rule[] = [
  firstDigit,
  lastSymbol,
  fullSecret,
  fewSymbols,
  lastField,
  usedUp,
  noPins,
  allPins,
  noBlack,
  ownPins,
  pinsNeeded,
  pinsTaken,
  blacksNeeded,
  blacksTaken,
  noWhite,
  missing,
  comparePins,
  compareBlacks,
  addRows,
]

/** The steps by one rule that give something new, each with only its new facts. */
export function stepsOf(rule: Rule, position: Position): Step[] {
  return rule.find(position).flatMap((finding) => {
    const keepsAll = finding.saysAll || rule.allBounds
    const fresh = finding.facts.filter(
      (fact) => position.known.isOpen(fact) && (keepsAll || fact.is || position.matters(fact)),
    )
    const facts = fresh.filter((fact) => !fresh.some((other) => goesFurther(other, fact)))
    return facts.length > 0 ? stepOf(rule, { ...finding, facts }) : []
  })
}

/** "Red twice" says "red" too, and "no red" says "no second red". */
function goesFurther(one: Fact, other: Fact): boolean {
  if (isPlace(one) || isPlace(other) || one.symbol !== other.symbol) return false
  return one.is === other.is && (one.is ? one.times > other.times : one.times < other.times)
}

/** The first step by the first of these rules that has one. */
export function directStep(position: Position, rules = DIRECT_RULES): Step | undefined {
  for (const rule of rules) {
    const [step] = stepsOf(rule, position)
    if (step) return step
  }
  return undefined
}

/** Adds to a trace those steps that are still new in their turn, and gives what is known then. */
export function applySteps(trace: Trace, steps: readonly Step[]): Known {
  let known = trace.after.at(-1) ?? trace.start
  for (const step of steps) {
    const facts = step.facts.filter((fact) => known.isOpen(fact))
    if (facts.length === 0) continue
    known = known.with(facts)
    trace.steps.push(facts.length < step.facts.length ? { ...step, facts } : step)
    trace.after.push(known)
  }
  return known
}
