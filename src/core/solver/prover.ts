import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { findCode, meets, type Demand } from './search'
import { slipsOf } from './slip'

/** Rows, from 0 and in order, that no code can fit while it meets a demand. */
export type Proof = number[]

interface Witness {
  code: Code
  contradicts: number[]
}

/** After this many steps of search, a proof with no spare row has to do for the shortest. */
const PATIENCE = 400_000
/** What setting up a search costs, in steps. */
const SEARCH_STEPS = 150

/**
 * Finds proofs. Every code that a search turns up is kept as a witness: a proof against a demand
 * that it meets needs one of the rows that it contradicts, which spares most later searches.
 */
export class Prover {
  private readonly witnesses: Witness[] = []
  private readonly meter = { steps: 0 }

  constructor(
    private readonly rules: PinRules,
    private readonly rows: readonly Row[],
  ) {}

  /** Whether these rows, by default all, leave no code that meets the demand. */
  refutes(demand?: Demand, proof: Proof = [...this.rows.keys()]): boolean {
    return !this.witness(demand, proof)
  }

  /** Of demands that the rows refute, the first of those that take the fewest rows. */
  simplest(demands: (Demand | undefined)[]): { index: number; proof: Proof } {
    const patience = this.meter.steps + PATIENCE
    let size = 1
    for (; this.meter.steps < patience; size++) {
      for (const [index, demand] of demands.entries()) {
        const proof = this.within(demand, [], new Set(), size, patience)
        if (proof) return { index, proof: this.trim(demand, proof) }
      }
    }
    return demands
      .map((demand, index) => ({ index, proof: this.trim(demand, this.grow(demand)) }))
      .reduce((best, next) => (next.proof.length < best.proof.length ? next : best))
  }

  private within(
    demand: Demand | undefined,
    proof: Proof,
    tried: ReadonlySet<number>,
    size: number,
    patience: number,
  ): Proof | null {
    if (this.meter.steps >= patience) return null
    const witness = this.witness(demand, proof)
    if (!witness) return proof
    if (proof.length === size) return null
    const skipped = new Set(tried)
    for (const row of witness.contradicts) {
      if (skipped.has(row)) continue
      const found = this.within(demand, [...proof, row], skipped, size, patience)
      if (found) return found
      skipped.add(row)
    }
    return null
  }

  private grow(demand: Demand | undefined): Proof {
    const proof: Proof = []
    for (let next; (next = this.witness(demand, proof));) proof.push(next.contradicts[0]!)
    return proof
  }

  private trim(demand: Demand | undefined, proof: Proof): Proof {
    const needed = proof.reduce((kept, row) => {
      const rest = kept.filter((other) => other !== row)
      return this.refutes(demand, rest) ? rest : kept
    }, proof)
    return needed.toSorted((one, other) => one - other)
  }

  /**
   * A code that meets the demand and fits these rows; of those known, one that fits most others.
   */
  private witness(demand: Demand | undefined, proof: Proof): Witness | null {
    const { rules, rows, witnesses, meter } = this
    const index = witnesses.findIndex(
      ({ code, contradicts }) =>
        !proof.some((row) => contradicts.includes(row)) && (!demand || meets(code, demand)),
    )
    meter.steps += 1 + (index < 0 ? witnesses.length : index) / 4
    if (index >= 0) return witnesses[index]!

    meter.steps += SEARCH_STEPS
    const lit = proof.map((row) => rows[row]!)
    const code = findCode(rules, lit, demand, meter)
    if (code === null) return null
    const found = { code, contradicts: slipsOf(rules, rows, code).map(({ row }) => row) }
    const worse = witnesses.findIndex((old) => old.contradicts.length > found.contradicts.length)
    witnesses.splice(worse < 0 ? witnesses.length : worse, 0, found)
    return found
  }
}
