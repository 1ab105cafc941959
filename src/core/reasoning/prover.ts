import { scoreGuess, type Code } from '../game/clue'
import { Known, obeys, opposite, type Fact } from './known'
import type { Position, ReadRow } from './position'
import { readOwnPins } from './rules/one-row'
import { findCode } from './search'

/** Rows, from 0 and in order. */
export type Proof = number[]

interface Witness {
  code: Code
  contradicts: number[]
}

/** After this many steps of search, a proof with no spare row has to do for the shortest. */
const PATIENCE = 200_000
/** After this many, nothing more is searched for, and so nothing more is proved. */
const MAX_STEPS = 1_000_000
/** What setting up a search costs, in steps. */
const SEARCH_STEPS = 300

const ownFacts = (row: ReadRow): Fact[] => readOwnPins(row).flatMap(({ facts }) => facts)

function fits(code: Code, row: ReadRow): boolean {
  if (row.own) return ownFacts(row).every((fact) => obeys(code, fact))
  const { black, white } = scoreGuess(code, row.guess)
  return black === row.black && white === row.white
}

/**
 * Proves facts by search; without a fact, that no secret fits. Every code that turns up is kept as
 * a witness: a proof of a fact that it breaks needs one of the rows that it contradicts, which
 * spares most later searches.
 */
export class Prover {
  private readonly witnesses: Witness[] = []
  private readonly meter = { steps: 0 }
  private readonly all: Proof

  /** What the position knows must follow from its rows. */
  constructor(private readonly position: Position) {
    this.all = [...position.rows.keys()]
  }

  proves(fact?: Fact, proof: Proof = this.all): boolean {
    return this.witness(fact, proof) === null
  }

  /** Of facts that the rows prove, the first of those that take the fewest rows. */
  simplest<F extends Fact | undefined>(facts: F[]): { fact: F; rows: Proof } {
    const patience = this.meter.steps + PATIENCE
    for (let size = 1; size <= this.all.length && this.meter.steps < patience; size++) {
      for (const fact of facts) {
        const proof = this.within(fact, [], new Set(), size, patience)
        if (proof) return { fact, rows: proof.toSorted((one, other) => one - other) }
      }
    }
    const fact = facts[0]!
    const rows = this.all.reduceRight((kept, row) => {
      const rest = kept.filter((other) => other !== row)
      return this.proves(fact, rest) ? rest : kept
    }, this.all)
    return { fact, rows }
  }

  private within(
    fact: Fact | undefined,
    proof: Proof,
    tried: ReadonlySet<number>,
    size: number,
    patience: number,
  ): Proof | null {
    if (this.meter.steps >= patience) return null
    const witness = this.witness(fact, proof)
    if (witness === null) return proof
    if (!witness || proof.length === size) return null
    const skipped = new Set(tried)
    for (const row of witness.contradicts) {
      if (skipped.has(row)) continue
      const found = this.within(fact, [...proof, row], skipped, size, patience)
      if (found) return found
      skipped.add(row)
    }
    return null
  }

  /** A code that breaks the fact and fits these rows; of those known, one that fits most others. */
  private witness(fact: Fact | undefined, proof: Proof): Witness | null | undefined {
    const { witnesses, meter } = this
    const index = witnesses.findIndex(
      ({ code, contradicts }) =>
        !proof.some((row) => contradicts.includes(row)) && !(fact && obeys(code, fact)),
    )
    meter.steps += 1 + (index < 0 ? witnesses.length : index) / 4
    if (index >= 0) return witnesses[index]
    if (meter.steps > MAX_STEPS) return undefined

    meter.steps += SEARCH_STEPS
    const { rules, rows } = this.position
    const lit = proof.map((row) => rows[row]!)
    const demands = [...lit.flatMap(ownFacts), ...(fact ? [opposite(fact)] : [])]
    const known = (proof === this.all ? this.position.known : Known.of(rules)).with(demands)
    if (!demands.every((demand) => known.knows(demand))) return null
    const grouped = lit.filter(({ own }) => !own)
    const code = findCode(rules, grouped, known, meter)
    if (typeof code !== 'string') return code
    const found = { code, contradicts: this.all.filter((row) => !fits(code, rows[row]!)) }
    const worse = witnesses.findIndex((old) => old.contradicts.length > found.contradicts.length)
    witnesses.splice(worse < 0 ? witnesses.length : worse, 0, found)
    return found
  }
}
