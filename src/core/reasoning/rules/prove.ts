import { has, lacks, type Fact } from '../known'
import type { Position } from '../position'
import { Prover } from '../prover'
import { stepOf, type Rule, type Step } from '../step'

/** Anything else that is provable: the fewest rows that prove it, found by search. */
export const prove: Rule = {
  name: 'prove',
  tier: 5,
  find(position) {
    const prover = new Prover(position)
    for (const candidates of openFacts(position)) {
      const provable = candidates.filter((fact) => prover.proves(fact))
      if (provable.length > 0) return [proofStep(prover, provable)]
    }
    return []
  },
}

export function proofStep(prover: Prover, provable: Fact[]): Step {
  const { fact, rows } = prover.simplest(provable)
  return stepOf(prove, { rows, given: [], facts: [fact], because: [{ key: 'reason.prove' }] })
}

/** In groups, the most telling first: that E is not first is no news once E is out. */
function openFacts(position: Position): Fact[][] {
  const { rules, known } = position
  const next = [...rules.alphabet].map((symbol) => ({ symbol, times: known.min(symbol) + 1 }))
  const places = known.placed.flatMap((_, field) =>
    known.symbolsFor(field).map((symbol) => ({ symbol, field })),
  )
  const last = [...rules.alphabet].map((symbol) => ({ symbol, times: known.max(symbol) }))
  const bounds = position.thorough ? last.map(lacks) : []
  return [[...next.map(lacks), ...next.map(has)], places.map(has), places.map(lacks), bounds].map(
    (facts) => facts.filter((fact) => known.isOpen(fact)),
  )
}
