import { isPlace, type Fact, type Known } from './known'

/** No single fact is taken to leave less than this share. */
const LEAST_SHARE = 0.02

/**
 * How far facts narrow the codes that someone with this knowledge still has to think of, in bits.
 * It is an estimate, which takes the fields to be independent, so that it serves words too.
 */
export function narrowing(start: Known, facts: readonly Fact[]): number {
  let known = start
  let bits = 0
  for (const fact of facts) {
    if (!known.isOpen(fact)) continue
    const chance = chanceOf(known, fact)
    bits -= Math.log2(Math.max(LEAST_SHARE, fact.is ? chance : 1 - chance))
    known = known.with([fact])
  }
  return bits
}

function chanceOf(known: Known, fact: Fact): number {
  if (isPlace(fact)) return 1 / known.symbolsFor(fact.field).length
  const { symbol, times } = fact
  // The chance of each number of times, from 0 up.
  let chances = [1]
  for (const field of known.fieldsFor(symbol)) {
    const here = 1 / known.symbolsFor(field).length
    chances = [...chances, 0].map(
      (chance, count, all) => chance * (1 - here) + (all[count - 1] ?? 0) * here,
    )
  }
  const from = (least: number): number =>
    chances.slice(least, known.max(symbol) + 1).reduce((sum, chance) => sum + chance, 0)
  return from(times) / (from(known.min(symbol)) || 1)
}
