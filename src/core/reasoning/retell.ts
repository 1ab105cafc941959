import { DIRECT_RULES, stepsOf } from './direct'
import type { Position } from './position'
import { usedUp } from './rules/used-up'
import type { Step } from './step'

/**
 * Takes some steps of a longer trace again, from what the player knows. Each then tells all that its
 * reason shows, so that no later hint has to give the same reason. A row without black pins is the
 * exception on the way to something else: its list of places would hide the one that counts.
 */
export function retell(start: Position, steps: readonly Step[]): Step[] {
  let position = start
  return steps.flatMap((step, index) => {
    // Where nothing repeats, it goes without saying that a placed symbol is in no other field.
    const unsaid = start.rules.secretRepeats ? [] : stepsOf(usedUp, position)
    const known = position.known.with(unsaid.flatMap(({ facts }) => facts))
    if (step.facts.every((fact) => known.knows(fact))) return []
    const isAside = step.rule === 'noBlack' && index < steps.length - 1
    const rule = DIRECT_RULES.find(({ name }) => name === step.rule && !isAside)
    const covers = ({ rows, facts }: Step): boolean => {
      const after = known.with(facts)
      return String(rows) === String(step.rows) && step.facts.every((fact) => after.knows(fact))
    }
    const told = (rule && stepsOf(rule, start.at(known)).find(covers)) ?? step
    position = start.at(known.with(told.facts))
    return told
  })
}
