import { isPlace, type Fact, type Known } from './known'
import type { Position } from './position'
import { addRows } from './rules/add-rows'
import { allPins } from './rules/all-pins'
import { blacksNeeded } from './rules/blacks-needed'
import { blacksTaken } from './rules/blacks-taken'
import { compareBlacks } from './rules/compare-blacks'
import { comparePins } from './rules/compare-pins'
import { fewSymbols } from './rules/few-symbols'
import { firstDigit } from './rules/first-digit'
import { fullSecret } from './rules/full-secret'
import { lastField } from './rules/last-field'
import { lastSymbol } from './rules/last-symbol'
import { missing } from './rules/missing'
import { noBlack } from './rules/no-black'
import { noPins } from './rules/no-pins'
import { noWhite } from './rules/no-white'
import { ownPins } from './rules/own-pins'
import { pinsNeeded } from './rules/pins-needed'
import { pinsTaken } from './rules/pins-taken'
import { usedUp } from './rules/used-up'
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
    const fresh = finding.facts.filter(
      (fact) =>
        position.known.isOpen(fact) && (finding.saysAll || fact.is || position.matters(fact)),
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
