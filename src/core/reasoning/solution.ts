import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { TECHNIQUES, type Technique } from '../game/techniques'
import { applySteps, directStep, stepsOf } from './direct'
import { has, obeys, type Fact, type Known } from './known'
import { climb, onlySecret, positionOf, rulesUpTo } from './ladder'
import { narrowing } from './narrowing'
import type { Position } from './position'
import { refute } from './rules/suppose'
import { hardestOf, type Finding, type Rule, type RuleName, type Step, type Tier } from './step'
import { stepsBehind, type Trace } from './trace'

/** One thought: a reading of the rows, others like it, and the bookkeeping that they cause. */
interface SolutionStep {
  /** None for a search. */
  technique?: Technique
  /** From 0, in order. */
  rows: number[]
  facts: Fact[]
  parts: Step[]
}

export interface Solution {
  steps: SolutionStep[]
  /** The marks that are not true of the secret. The steps start from all the others. */
  wrong: Fact[]
}

/** A way to the secret: every step as it was taken, and those that the secret rests on. */
export interface Route {
  trace: Trace
  steps: Step[]
}

/** How many detours are tried for a solution that is shown. */
const MAX_DETOURS = 16
/** How many like readings one step may join. */
const MAX_JOINED = 3

/** For rows that exactly one secret fits. */
export function solutionOf(
  rules: PinRules,
  rows: readonly Row[],
  marks: readonly Fact[] = [],
): Solution {
  const secret = onlySecret(rules, rows)!
  const right = marks.filter((mark) => obeys(secret, mark))
  const start = positionOf(rules, rows, right)
  const climbed = climb(start)
  const ladder = ladderOf(climbed)
  // A supposition may not work again on another way, and then the climb itself has to do.
  const route = shortRoute(start, ladder)
  return {
    steps: joined((route ? polished(start, ladder, route) : climbed).steps),
    wrong: marks.filter((mark) => !right.includes(mark)),
  }
}

/** The rules that a solution may use: none above the tier that this climb needed. */
export function ladderOf({ steps }: Trace): Rule[] {
  const highest = Math.max(1, ...steps.map(({ tier }) => tier)) as Tier
  return rulesUpTo(highest).map((rule) => narrowedTo(rule, steps))
}

/**
 * The plainest step often leads nowhere. So the way that always takes it is held against the one
 * that always takes the most telling, after each has lost every step that it can spare. Null if
 * these rules do not reach the secret.
 */
export function shortRoute(start: Position, ladder: readonly Rule[]): Route | null {
  const [best] = [climb(start, ladder), mostTelling(start, ladder)]
    .flatMap((trace) => routeOf(start, trace) ?? [])
    .map((route) => trimmed(start, ladder, route))
    .sort((one, other) => weightOf(one) - weightOf(other))
  return best ?? null
}

/**
 * Bars each move in turn, bookkeeping too, and keeps any way round it that is lighter, unless that
 * takes a technique which is taught later.
 */
function polished(start: Position, ladder: readonly Rule[], route: Route): Route {
  let [best, rules] = [route, ladder]
  const tried = new Set<string>()
  while (tried.size < MAX_DETOURS) {
    const move = best.steps
      .map((step) => moveOf(step.rule, step))
      .findLast((one) => !tried.has(one))
    if (!move) break
    tried.add(move)
    const others = rules.map((rule) =>
      rule.name === 'noPins' ? rule : only(rule, (one) => one !== move),
    )
    const next = shortRoute(start, others)
    if (next && weightOf(next) < weightOf(best) && rankOf(next) <= rankOf(route))
      [best, rules] = [next, others]
  }
  return best
}

/** Supposing and searching are slow, so they only try again what has worked. */
function narrowedTo(rule: Rule, taken: readonly Step[]): Rule {
  const own = taken.filter((step) => step.rule === rule.name)
  if (rule.name === 'prove') return { ...rule, find: () => own }
  if (rule.name !== 'suppose') return rule
  const find: Rule['find'] = (position) =>
    own.flatMap(
      ({ supposed }) => (position.known.isOpen(supposed!) && refute(position, supposed!)) || [],
    )
  return { ...rule, find }
}

function routeOf({ rules }: Position, trace: Trace): Route | null {
  const known = trace.after.at(-1) ?? trace.start
  if (!known.isSolved) return null
  const places = known.placed.map((symbol, field) => has({ symbol, field }))
  return { trace, steps: stepsBehind(rules, trace, places).steps }
}

/** Nobody goes round bookkeeping, or round a row without pins. */
const isObvious = ({ name, tier }: Rule): boolean => tier === 0 || name === 'noPins'

const TIER_WEIGHTS = [0.4, 1, 1.5, 2.5, 3, 20]

const stepWeight = ({ tier, chain = [] }: Step): number => TIER_WEIGHTS[tier]! + chain.length
const weightOf = ({ steps }: Route): number =>
  steps.reduce((sum, step) => sum + stepWeight(step), 0)

const rankOf = ({ steps }: Route): number =>
  Math.max(...steps.map((step) => TECHNIQUES.indexOf(hardestOf([step])!)))

function mostTelling(start: Position, ladder: readonly Rule[]): Trace {
  const trace: Trace = { start: start.known, steps: [], after: [] }
  const obvious = ladder.filter(isObvious)
  const readings = ladder.filter((rule) => rule.tier > 0 && rule.tier <= 3)
  const worth = (known: Known, step: Step): number =>
    narrowing(known, step.facts) / stepWeight(step)
  for (let position = start; !position.known.isSolved;) {
    const { known } = position
    const step =
      directStep(position, obvious) ??
      readings
        .flatMap((rule) => stepsOf(rule, position))
        .map((step) => ({ step, worth: worth(known, step) }))
        .sort((one, other) => other.worth - one.worth)[0]?.step ??
      directStep(position, ladder)
    if (!step) break
    position = position.at(applySteps(trace, [step]))
  }
  return trace
}

/** Which rule is used on which rows; for bookkeeping, on which symbol. */
function moveOf(rule: RuleName, { rows, supposed, facts }: Finding): string {
  if (supposed) return rule + JSON.stringify(supposed)
  return rule + (rule === 'lastField' || rule === 'lastSymbol' ? facts[0]!.symbol : rows.join())
}

function only(rule: Rule, allows: (move: string) => boolean): Rule {
  const find: Rule['find'] = (position) =>
    rule.find(position).filter((found) => allows(moveOf(rule.name, found)))
  return { ...rule, find }
}

/** Takes the route again without each of its moves in turn, and keeps what is lighter. */
function trimmed(start: Position, ladder: readonly Rule[], route: Route): Route {
  const movesOf = ({ steps }: Route): string[] =>
    steps.filter(({ tier }) => tier > 0).map((step) => moveOf(step.rule, step))
  const retaken = (moves: string[]): Route | null => {
    const allowed = ladder.flatMap((rule): Rule | [] => {
      if (isObvious(rule)) return rule
      const isUsed = moves.some((move) => move.startsWith(rule.name))
      return isUsed ? only(rule, (move) => moves.includes(move)) : []
    })
    return routeOf(start, climb(start, allowed))
  }
  let best = route
  // First without none, which puts the plain steps first, as a person would.
  for (const dropped of ['', ...new Set(movesOf(route).reverse())]) {
    const moves = movesOf(best)
    if (dropped && !moves.includes(dropped)) continue
    const next = retaken(moves.filter((move) => move !== dropped))
    if (next && weightOf(next) <= weightOf(best)) best = next
  }
  return best
}

/** Folds bookkeeping into the step before it, and joins like readings that follow each other. */
function joined(steps: readonly Step[]): SolutionStep[] {
  const groups: Step[][] = []
  for (const step of steps) {
    const group = groups.at(-1)
    const isPlainRow = step.rule === 'noPins' || step.rule === 'noBlack'
    if (!group) groups.push([step])
    else if (isPlainRow && group[0]!.rule === step.rule) {
      group[0] = asOne(group[0]!, step)
    } else if (step.tier === 0 || isLike(group, step)) group.push(step)
    else groups.push([step])
  }
  return groups.map((parts) => ({
    technique: hardestOf(parts),
    rows: [...new Set(parts.flatMap(({ rows }) => rows))].sort((one, other) => one - other),
    facts: parts.flatMap(({ facts }) => facts),
    parts,
  }))
}

function isLike(group: Step[], step: Step): boolean {
  const technique = hardestOf([step])
  const isSame = (other: Step): boolean => other.tier > 0 && hardestOf([other]) === technique
  return step.tier === 2 && group.length < MAX_JOINED && group.every(isSame)
}

/** "Rows 1 and 3 have no black pin." */
function asOne(one: Step, other: Step): Step {
  const key = one.rule === 'noPins' ? 'reason.noPinsRows' : 'reason.noBlackRows'
  const rows = [...one.rows, ...other.rows]
  return { ...one, rows, facts: [...one.facts, ...other.facts], because: [{ key }] }
}
