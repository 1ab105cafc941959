import { openRange } from '../game/deductions'
import type { Row } from '../game/round'
import type { PinRules, RangeRules } from '../game/rules'
import type { Puzzle } from './position'
import { Prover, type Proof } from './prover'
import type { Demand } from './search'

/** Something that is so of the secret. Fields count from 0, and a range includes its ends. */
export type Claim = SymbolClaim | { kind: 'range'; from: number; to: number }

type SymbolClaim =
  | { kind: 'out' | 'in' | 'repeated'; symbol: string }
  | { kind: 'placed' | 'notAt'; symbol: string; field: number }

export interface Fact {
  /** One claim; or several symbols that are out, where the same rows rule out each. */
  claims: [Claim, ...Claim[]]
  /** They prove each claim by the game's rule alone, and none of them is spare. */
  rows: Proof
}

/** The fact that takes the fewest rows and does not follow from one already told; null if none. */
export function simplestFact({ rules, rows }: Puzzle, told: readonly Claim[]): Fact | null {
  if (rules.kind === 'range') return rangeFact(rules, rows, told)
  const prover = new Prover(rules, rows)
  if (prover.refutes()) return null
  const fresh = provable(rules, prover).filter(
    (claim) => !told.some((old) => old.kind !== 'range' && implies(old, claim)),
  )
  if (fresh.length === 0) return null

  const { index, proof } = prover.simplest(fresh.map(opposite))
  const first = fresh[index]!
  const takesSameRows = (claim: SymbolClaim): boolean =>
    prover.refutes(opposite(claim), proof) &&
    proof.every((_, spare) => !prover.refutes(opposite(claim), proof.toSpliced(spare, 1)))
  const alike = first.kind === 'out' ? fresh.filter(({ kind }) => kind === 'out') : []
  const more = alike.filter((claim) => claim !== first && takesSameRows(claim))
  return { claims: [first, ...more], rows: proof }
}

/** What the rows add to the game's rule, the plainest kinds first. */
function provable({ alphabet, length }: PinRules, prover: Prover): SymbolClaim[] {
  const holds = (claim: SymbolClaim): boolean =>
    prover.refutes(opposite(claim)) && !prover.refutes(opposite(claim), [])
  const ofSymbols = (kind: 'out' | 'in' | 'repeated'): SymbolClaim[] =>
    [...alphabet].map((symbol) => ({ kind, symbol }))
  const ofFields = (kind: 'placed' | 'notAt'): SymbolClaim[] =>
    Array.from({ length }, (_, field) =>
      [...alphabet].map((symbol) => ({ kind, symbol, field })),
    ).flat()

  const strong = [ofSymbols('out'), ofSymbols('in'), ofFields('placed'), ofSymbols('repeated')]
    .flat()
    .filter(holds)
  // That E is not first is not worth a hint once the rows rule out E, or settle the first field.
  const weak = ofFields('notAt').filter((claim) => !strong.some((other) => implies(other, claim)))
  return [...strong, ...weak.filter(holds)]
}

/** What a code would have to be like for the claim to be wrong. */
function opposite(claim: SymbolClaim): Demand {
  const { symbol } = claim
  switch (claim.kind) {
    case 'out':
      return { symbol, atLeast: 1 }
    case 'in':
      return { symbol, atMost: 0 }
    case 'repeated':
      return { symbol, atMost: 1 }
    case 'placed':
      return { symbol, notAt: claim.field }
    case 'notAt':
      return { symbol, at: claim.field }
  }
}

function implies(known: SymbolClaim, claim: SymbolClaim): boolean {
  const sameSymbol = known.symbol === claim.symbol
  const sameField = 'field' in known && 'field' in claim && known.field === claim.field
  if (known.kind === claim.kind) return sameSymbol && (sameField || !('field' in claim))
  if (claim.kind === 'in') return sameSymbol && ['placed', 'repeated'].includes(known.kind)
  if (claim.kind !== 'notAt') return false
  return known.kind === 'out' ? sameSymbol : known.kind === 'placed' && sameField && !sameSymbol
}

function rangeFact({ max }: RangeRules, rows: readonly Row[], told: readonly Claim[]): Fact | null {
  const { from, to } = openRange(rows, max)
  const isOld = told.some((old) => old.kind === 'range' && old.from === from && old.to === to)
  const proof = boundingRows(rows, max)
  if (isOld || from > to || proof.length === 0) return null
  return { claims: [{ kind: 'range', from, to }], rows: proof }
}

/** Higher/lower: the rows that set the two ends of the open range. */
export function boundingRows(rows: readonly Row[], max: number): Proof {
  const { from, to } = openRange(rows, max)
  const alone = rows.map((row) => openRange([row], max))
  const lower = from > 1 ? [alone.findIndex((range) => range.from === from)] : []
  const upper = to < max ? [alone.findIndex((range) => range.to === to)] : []
  return [...new Set([...lower, ...upper])].sort((one, other) => one - other)
}
