import type { PinRules } from '../game/rules'
import { has, isPlace, type Fact, type Known } from './known'
import type { Step } from './step'

/** Steps in the order in which they were taken, with what was known after each. */
export interface Trace {
  start: Known
  steps: Step[]
  after: Known[]
}

/**
 * The steps of a trace that these facts rest on, each cut down to the facts that are used; and
 * what they take as `given` from before the trace.
 */
export function stepsBehind(
  { secretRepeats }: PinRules,
  { start, steps, after }: Trace,
  goals: readonly Fact[],
): { steps: Step[]; given: Fact[] } {
  const used = new Map<number, Set<Fact>>()
  const given: Fact[] = []

  function explain(goal: Fact): void {
    if (start.knows(goal)) return void given.push(goal)
    const index = after.findIndex((known) => known.knows(goal))
    const step = steps[index]!
    if (!used.has(index)) {
      used.set(index, new Set())
      step.given.forEach(explain)
    }
    const before = after[index - 1] ?? start
    const source = step.facts.find((fact) => before.with([fact]).knows(goal))
    const sources = source ? [source] : step.facts.filter(({ symbol }) => symbol === goal.symbol)
    for (const fact of sources) used.get(index)!.add(fact)
    // That red is there twice may come from placing it a second time.
    if (!isPlace(goal) && goal.times > 1 && sources.some(isPlace)) {
      before.placed.forEach((symbol, field) => {
        if (symbol === goal.symbol) explain(has({ symbol, field }))
      })
    }
  }

  goals.forEach(explain)
  const kept = steps.flatMap((step, index) => {
    const facts = used.get(index)
    // Where nothing repeats, nobody needs telling that a placed symbol is in no other field.
    if (!facts || (step.rule === 'usedUp' && !secretRepeats)) return []
    return { ...step, facts: step.facts.filter((fact) => facts.has(fact)) }
  })
  return { steps: kept, given }
}
