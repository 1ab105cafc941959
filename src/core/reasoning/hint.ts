import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import type { Technique } from '../game/techniques'
import { applySteps, DIRECT_RULES, directStep, stepsOf } from './direct'
import { has, Known, obeys, opposite, type Fact } from './known'
import { climb, positionOf, rulesUpTo } from './ladder'
import { blackPlaces } from './marks'
import { narrowing } from './narrowing'
import type { Position } from './position'
import { Prover } from './prover'
import { usedUp } from './rules/last-left'
import { proofStep } from './rules/prove'
import { refute, suppose } from './rules/suppose'
import { hardestOf, stepOf, type Step, type Tier } from './step'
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
  /** The hardest that the steps use; none for a search. */
  technique?: Technique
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
/** Of the player's wrong marks, this many are looked at for the one that is plainest to refute. */
const MAX_REFUTED = 3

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
  const wrong = noted.filter((fact) => !start.known.knows(fact) && isProved(opposite(fact)))
  const isShown = guessed ? shownBy(rules, rows) : () => false
  const startFor = (mark: Fact): Position => (start.known.isOpen(mark) ? start : blank)
  const [plainest] = wrong
    .slice(0, MAX_REFUTED)
    .flatMap((mark) => refutations(startFor(mark), mark).map((steps) => ({ mark, steps })))
    .sort((one, other) => effortOf(one.steps) - effortOf(other.steps))
  let mistake = plainest?.mark
  let steps = plainest?.steps ?? bestChain(start, isShown, wrong.length > 0 ? 4 : 5)
  // A wrong mark that only a search refutes waits until nothing plainer is left to say.
  if (!steps && wrong[0]) {
    mistake = wrong[0]
    steps = [proofStep(new Prover(startFor(mistake)), [opposite(mistake)])]
  }
  if (!steps) return null
  const after = start.known.with([...steps.flatMap(({ facts }) => facts), ...blackPlaces(rows)])
  const ending = endingOf(start.at(after))
  return {
    steps: [...steps, ...(ending ?? [])],
    rows: rowsOf(steps),
    technique: hardestOf(steps),
    mistake,
    solves: !!ending,
  }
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

function bestChain(
  start: Position,
  isShown: (fact: Fact) => boolean,
  highest: Tier,
): Step[] | null {
  const { rules, known } = start
  const isNews = ({ rule, facts }: Step): boolean =>
    rule !== 'firstDigit' && (rule !== 'usedUp' || rules.secretRepeats) && !facts.every(isShown)
  const chainsOf = (trace: Trace): Step[][] =>
    trace.steps.filter(isNews).map(({ facts }) => stepsBehind(rules, trace, facts).steps)

  let chains = chainsOf(climb(start, DIRECT_RULES))
  if (chains.length === 0) chains = chainsOf(climb(start, rulesUpTo(highest), isNews))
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

/** Ways to refute a wrong mark without a search: straight, or by following it to a clash. */
function refutations(start: Position, mark: Fact): Step[][] {
  const { rules } = start
  const goal = opposite(mark)
  const trace: Trace = { start: start.known, steps: [], after: [] }
  const found: Step[][] = []
  for (let position = start; !position.known.knows(goal);) {
    const clash = refute(position, mark)
    if (clash) found.push([...stepsBehind(rules, trace, clash.given).steps, stepOf(suppose, clash)])
    // What can be seen straight is followed to its end, since that may be the shorter way.
    const step = directStep(position, rulesUpTo(found.length > 0 ? 3 : 4))
    if (!step) return found
    position = position.at(applySteps(trace, [step]))
  }
  const straight = trace.steps.length > 0 ? stepsBehind(rules, trace, [goal]).steps : []
  return straight.length > 0 ? [straight, ...found] : found
}

/**
 * Takes some steps of a longer trace again, from what the player knows. Each then tells all that its
 * reason shows, so that no later hint has to give the same reason. A row without black pins is the
 * exception on the way to something else: its list of places would hide the one that counts.
 */
function retell(start: Position, steps: readonly Step[]): Step[] {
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
