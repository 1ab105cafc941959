import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { DIRECT_RULES } from './direct'
import { has, Known, obeys, opposite, type Fact } from './known'
import { climb, positionOf, rulesUpTo } from './ladder'
import { blackPlaces } from './marks'
import { narrowing } from './narrowing'
import type { Position } from './position'
import { Prover } from './prover'
import { retell } from './retell'
import { proofStep } from './rules/prove'
import type { Step } from './step'
import { stepsBehind, type Trace } from './trace'

export interface HintQuestion {
  rules: PinRules
  rows: readonly Row[]
  /** What the player has marked. Only what the rows prove is built on. */
  noted: readonly Fact[]
  /** What the coach has said, which is true: earlier hints, and fields that it has shown. */
  told?: readonly Fact[]
  /** The rows are the player's own guesses, and so show what they have seen. */
  guessed?: boolean
}

export interface Hint {
  /** The last is the point, and the others lead up to it. */
  steps: Step[]
  /** The rows to look at, in order. */
  rows: number[]
  /** A mark of the player's that the steps refute. */
  mistake?: Fact
  /** With what the player knows, it gives the whole secret away. Then the steps fill every open field. */
  solves: boolean
}

/** Why a code cannot be the secret: it ignores `fact`, which the steps prove from `rows`. */
export interface Objection extends Pick<Hint, 'steps' | 'rows'> {
  fact: Fact
}

/** A chain is easy to see up to this effort: one comparison and one count, or three plain steps. */
const EASY = 7

const effortOf = (steps: readonly Step[]): number =>
  steps.reduce((sum, { tier, chain = [] }) => sum + 1 + tier + effortOf(chain), 0)

const rowsOf = (steps: readonly Step[]): number[] =>
  [...new Set(steps.flatMap(({ rows }) => rows))].sort((one, other) => one - other)

/** Of the facts that are easy to see and new to the player, the one that narrows most. */
export function hintFor({ rules, rows, noted, told = [], guessed }: HintQuestion): Hint | null {
  const blank = positionOf(rules, rows)
  const plain = climb(blank, DIRECT_RULES).known
  const prover = new Prover(blank.at(plain))
  const isProved = (fact: Fact): boolean =>
    plain.isOpen(fact) ? prover.proves(fact) : plain.knows(fact)
  const start = blank.at(Known.of(rules, [...told, ...noted.filter(isProved)]))
  const mistake = noted.find((fact) => !start.known.knows(fact) && isProved(opposite(fact)))
  const steps = mistake
    ? stepsTo(start.known.isOpen(mistake) ? start : blank, opposite(mistake))
    : bestChain(start, guessed ? shownBy(rules, rows) : () => false)
  if (!steps) return null
  const after = start.known.with([...steps.flatMap(({ facts }) => facts), ...blackPlaces(rows)])
  const ending = endingOf(start.at(after))
  return { steps: [...steps, ...(ending ?? [])], rows: rowsOf(steps), mistake, solves: !!ending }
}

/** The steps that fill the fields, if that takes no more than bookkeeping. */
function endingOf(position: Position): Step[] | null {
  const trace = climb(position, rulesUpTo(0))
  if (!trace.known.isSolved) return null
  const places = trace.known.placed.map((symbol, field) => has({ symbol, field }))
  return stepsBehind(position.rules, trace, places).steps
}

/** The plainest fact that a code ignores; null if that takes supposing, or there is none. */
export function whyNot(rules: PinRules, rows: readonly Row[], code: Code): Objection | null {
  const trace = climb(positionOf(rules, rows), DIRECT_RULES)
  const [best] = trace.steps
    .flatMap(({ facts }) => facts.filter((fact) => !obeys(code, fact)))
    .map((fact) => ({ fact, steps: stepsBehind(rules, trace, [fact]).steps }))
    .filter(
      ({ steps }) =>
        rowsOf(steps).length > 0 && steps.at(-1)!.facts.some((fact) => !obeys(code, fact)),
    )
    .sort((one, other) => effortOf(one.steps) - effortOf(other.steps))
  return best ? { ...best, rows: rowsOf(best.steps) } : null
}

/** A fact that was plain before the last guess, and that the guess kept to. */
function shownBy(rules: PinRules, rows: readonly Row[]): (fact: Fact) => boolean {
  const { known } = climb(positionOf(rules, rows.slice(0, -1)), rulesUpTo(2))
  return (fact) => known.knows(fact) && obeys(rows.at(-1)?.guess ?? '', fact)
}

function bestChain(start: Position, isShown: (fact: Fact) => boolean): Step[] | null {
  const { rules, known } = start
  const isNews = ({ rule, facts }: Step): boolean =>
    rule !== 'firstDigit' && (rule !== 'usedUp' || rules.secretRepeats) && !facts.every(isShown)
  const chainsOf = (trace: Trace): Step[][] =>
    trace.steps.filter(isNews).map(({ facts }) => stepsBehind(rules, trace, facts).steps)

  let chains = chainsOf(climb(start, DIRECT_RULES))
  if (chains.length === 0) chains = chainsOf(climb(start, rulesUpTo(5), isNews))
  const easy = Math.max(EASY, Math.min(...chains.map(effortOf)))
  const worth = (steps: Step[]): number => {
    const news = steps.flatMap(({ facts }) => facts).filter((fact) => !isShown(fact))
    return narrowing(known, news) / Math.sqrt(steps.length)
  }
  const [best] = chains
    .filter((steps) => effortOf(steps) <= easy)
    .map((steps) => ({ steps, worth: worth(steps) }))
    .sort((one, other) => other.worth - one.worth)
  return best ? retell(start, best.steps) : null
}

/** For a fact that the rows prove. */
function stepsTo(start: Position, fact: Fact): Step[] {
  const trace = climb(start, DIRECT_RULES)
  const steps = trace.known.knows(fact) ? stepsBehind(start.rules, trace, [fact]).steps : []
  return steps.length > 0 ? steps : [proofStep(new Prover(start), [fact])]
}
