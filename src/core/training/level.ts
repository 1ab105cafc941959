import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { LEVELS, TECHNIQUES, type Rating, type Technique } from '../game/techniques'
import { stepsOf } from '../reasoning/direct'
import { isPlace } from '../reasoning/known'
import { climb, positionOf } from '../reasoning/ladder'
import type { Position } from '../reasoning/position'
import { ladderOf, shortRoute, type Route } from '../reasoning/solution'
import { stepOf, techniqueOf, type Rule, type Step } from '../reasoning/step'

export interface Analysis {
  /** The level before it is rounded and kept within its limits. */
  exact: number
  /** All techniques of its solution. */
  uses: Technique[]
  grade: number
  suppositions: number
  needs(technique: Technique): boolean
}

/** What it costs to see a step, before its rows and known facts are counted. */
const COSTS: Record<Technique, number> = {
  'one-row': 0.5,
  'last-left': 0.3,
  'who-earned': 1.5,
  'none-to-spare': 1.5,
  repeats: 2.5,
  'no-white': 2.5,
  compare: 5,
  add: 5,
  suppose: 8,
}
const SEARCH_COST = 40
const PER_ROW = 0.3
const PER_FACT = 0.1
/** A grid shows at a glance what is left, so further facts add nothing. */
const MAX_FACTS = 5
/** A level goes with the root of the score: the shortest puzzles have level 1, the longest 20. */
const SCALE = { slope: 2.15, offset: -3.3 }

/** For rows that exactly one secret fits. */
export function analyse(rules: PinRules, rows: readonly Row[]): Analysis {
  const start = positionOf(rules, rows)
  const climbed = climb(start)
  const ladder = ladderOf(climbed)
  const route = shortRoute(start, ladder) ?? { trace: climbed, steps: climbed.steps }
  // A larger board has more to look through at every step.
  const size = Math.sqrt((rules.length * rules.alphabet.length) / 24)
  const score = size * scoreOf(start, ladder, route)
  const used = route.steps.map(techniqueOf)
  const uses = TECHNIQUES.filter((technique) => used.includes(technique))
  return {
    exact: SCALE.offset + SCALE.slope * Math.sqrt(score),
    uses,
    grade: Math.max(1, ...climbed.steps.map(({ tier }) => tier)),
    suppositions: used.filter((technique) => technique === 'suppose').length,
    needs: (technique) =>
      uses.includes(technique) && !climb(start, without(ladder, technique)).known.isSolved,
  }
}

export const levelOf = (exact: number): number =>
  Math.max(LEVELS.min, Math.min(LEVELS.max, Math.round(exact)))

export function ratingOf({ exact, uses, needs }: Analysis): Rating {
  return { level: levelOf(exact), needs: uses.filter(needs) }
}

function scoreOf(start: Position, ladder: readonly Rule[], { trace, steps }: Route): number {
  const readings = ladder.filter(({ tier }) => tier > 0 && tier <= 3)
  return steps.reduce((score, step) => {
    if (step.tier === 0) return score + costOf(step)
    const at = trace.steps.findIndex(({ because }) => because === step.because)
    const position = start.at(trace.after[at - 1] ?? trace.start)
    const ways = readings
      .filter(({ tier }) => tier <= Math.max(2, step.tier))
      .flatMap((rule) => stepsOf(rule, position)).length
    // The only way on costs twice as much as one of many.
    return score + costOf(step) * (1 + 1 / Math.max(1, ways))
  }, 0)
}

function costOf(step: Step): number {
  const technique = techniqueOf(step)
  const links = step.chain?.slice(0, -1) ?? []
  return (
    (technique ? COSTS[technique] : SEARCH_COST) +
    PER_ROW * step.rows.length +
    (step.tier > 0 ? PER_FACT * Math.min(MAX_FACTS, step.given.length) : 0) +
    links.reduce((sum, link) => sum + costOf(link), 0)
  )
}

/** The rules as someone uses them who lacks a technique. */
export function without(ladder: readonly Rule[], technique: Technique): Rule[] {
  return ladder.map((rule) => ({
    ...rule,
    find: (position) =>
      rule.find(position).flatMap((finding) => {
        // A step may count repeats among other things, and those others are still seen.
        const facts = finding.facts.filter((fact) => position.known.isOpen(fact))
        const single = facts.filter((fact) => isPlace(fact) || fact.times === 1)
        const forms = technique === 'repeats' ? [facts, single] : [facts]
        return (
          forms
            .map((some) => ({ ...finding, facts: some }))
            .find((form) => techniqueOf(stepOf(rule, form)) !== technique) ?? []
        )
      }),
  }))
}
