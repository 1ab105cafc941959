import { applySteps, DIRECT_RULES, directStep, stepsOf } from '../direct'
import { has, isPlace, lacks, obeys, opposite, type Fact, type Part } from '../known'
import { narrowing } from '../narrowing'
import type { Position } from '../position'
import { findCode } from '../search'
import type { Finding, Rule, Step } from '../step'
import { stepsBehind, type Trace } from '../trace'
import { clashes } from './clash'

/** Steps of tiers 1 to 3 between a supposition and its clash; and of all tiers, clash included. */
const MAX_STEPS = 3
const MAX_SENTENCES = 6
/** How many parts are tried, times the pairs of rows that each try compares. It bounds long games. */
const MAX_WORK = 24_000
/** How many of the shortest chains are followed up, to see which helps most. */
const MAX_WEIGHED = 8

/** Suppose one fact, and reach a clash. Of those that work, the one that helps most for its length. */
export const suppose: Rule = {
  name: 'suppose',
  tier: 4,
  find(position) {
    const { rules, rows, grouped, known } = position
    // What is so of a code that fits can lead to no clash, which spares half of the tries.
    const fitting = findCode(rules, grouped, known, { steps: 0 })
    const refuted = (parts: Part[]): Finding[] =>
      parts
        .flatMap((part) => [has(part), lacks(part)])
        .filter((fact) => !fitting || !obeys(fitting, fact))
        .slice(0, MAX_WORK / (rows.length ** 2 * rules.length + 1))
        .flatMap((fact) => refute(position, fact) ?? [])
    const found = refuted(openParts(position))
    return (found.length > 0 ? found : refuted(unplayedPlaces(position)))
      .sort((one, other) => one.chain!.length - other.chain!.length)
      .slice(0, MAX_WEIGHED)
      .map((finding) => ({ finding, worth: worthOf(position, finding) }))
      .sort((one, other) => other.worth - one.worth)
      .map(({ finding }) => finding)
  },
}

/** The copies first, as they tell most. In words, only what some row has played. */
function openParts({ rules, rows, known, thorough }: Position): Part[] {
  const played = (symbol: string, field?: number): boolean =>
    rules.symbols !== 'letters' ||
    rows.some(({ guess }) =>
      field === undefined ? guess.includes(symbol) : guess[field] === symbol,
    )
  const symbols = [...rules.alphabet].filter((symbol) => played(symbol))
  const copies = (thorough ? [1, 2, 3, 4] : [1, 2, 3]).flatMap((times) =>
    symbols
      .map((symbol) => ({ symbol, times }))
      .filter(({ symbol }) => thorough || times === 1 || known.min(symbol) === times - 1),
  )
  const places = known.placed.flatMap((_, field) =>
    symbols
      .filter((symbol) => known.min(symbol) > 0 || played(symbol, field))
      .map((symbol) => ({ symbol, field })),
  )
  return [...copies, ...places].filter((part) => known.isOpen(part))
}

/** In words, a last resort before the search: a played letter in a field where no row has it. */
function unplayedPlaces({ rules, rows, known }: Position): Part[] {
  if (rules.symbols !== 'letters') return []
  const symbols = [...new Set(rows.flatMap(({ guess }) => [...guess]))]
  return known.placed
    .flatMap((_, field) => symbols.map((symbol) => ({ symbol, field })))
    .filter(({ symbol, field }) => rows.every(({ guess }) => guess[field] !== symbol))
    .filter((place) => known.isOpen(place) && known.min(place.symbol) === 0)
}

/** Takes all the steps that can be seen at once, round by round, which finds the shortest chains. */
export function refute(start: Position, supposed: Fact): Finding | null {
  const trace: Trace = { start: start.known.with([supposed]), steps: [], after: [] }
  // A symbol that is used up is bookkeeping, and needs no supposing.
  if (trace.start.min(supposed.symbol) > trace.start.max(supposed.symbol)) return null
  let position = start.at(trace.start)
  for (let round = 0; ;) {
    const ends = clashes(position)
    if (ends.length > 0) return shortest(start, supposed, trace, ends)
    const find = (tiers: (tier: number) => boolean): Step[] =>
      DIRECT_RULES.filter(({ tier }) => tiers(tier)).flatMap((rule) => stepsOf(rule, position))
    let steps = find((tier) => tier === 0)
    if (steps.length === 0 && round++ < MAX_STEPS) steps = find((tier) => tier > 0)
    if (steps.length === 0) return null
    position = position.at(applySteps(trace, steps))
  }
}

function shortest(start: Position, supposed: Fact, trace: Trace, ends: Step[]): Finding | null {
  const [best] = ends
    .map((end) => ({ end, ...stepsBehind(start.rules, trace, end.given) }))
    .filter(({ steps }) => steps.filter(({ tier }) => tier > 0).length <= MAX_STEPS)
    .sort((one, other) => one.steps.length - other.steps.length)
  if (!best || best.steps.length >= MAX_SENTENCES) return null
  const chain = [...best.steps, best.end]
  // A count that the supposed place raises rests on the symbol's other places too.
  const earlier = start.known.placed.flatMap((symbol, field) =>
    isPlace(supposed) && symbol === supposed.symbol ? { symbol, field, is: true } : [],
  )
  return {
    rows: [...new Set(chain.flatMap(({ rows }) => rows))],
    given: [...best.given.filter((fact) => start.known.knows(fact)), ...earlier],
    facts: [opposite(supposed)],
    because: [],
    supposed,
    chain,
  }
}

function worthOf(start: Position, { facts, chain = [] }: Finding): number {
  let position = start.at(start.known.with(facts))
  const gained = [...facts]
  for (let step; (step = directStep(position));) {
    gained.push(...step.facts)
    position = position.at(position.known.with(step.facts))
  }
  return narrowing(start.known, gained) / (chain.length + 1)
}
