// Modelled players. They use the ladder's rules, but neither a puzzle's solution nor its level.
import type { Random } from '../../../src/core/game/random'
import type { Move, Row } from '../../../src/core/game/round'
import type { PinRules } from '../../../src/core/game/rules'
import { rulesOf } from '../../../src/core/game/setup'
import { LESSON_OF, TECHNIQUES, type Technique } from '../../../src/core/game/techniques'
import { directStep, stepsOf } from '../../../src/core/reasoning/direct'
import { positionOf, rulesUpTo } from '../../../src/core/reasoning/ladder'
import type { Position } from '../../../src/core/reasoning/position'
import { techniqueOf, type Rule } from '../../../src/core/reasoning/step'
import { without } from '../../../src/core/training/level'
import type { Rated } from '../../../src/core/training/orders'

export const rulesFor = ({ game }: Rated): PinRules => rulesOf({ game }) as PinRules

interface Try {
  looks: number
  /** Where they got stuck or gave up: the technique that a hint would show. */
  stuckAt?: Technique
}

/** Where a rule can be tried: at a row, a pair of rows, or an open place. */
function spotsOf({ name, tier }: Rule, { rows, known }: Position): number {
  if (name === 'suppose')
    return known.placed.flatMap((_, field) => known.symbolsFor(field)).length * rows.length
  return tier === 0 ? 1 : tier <= 2 ? rows.length : (rows.length * (rows.length - 1)) / 2
}

/** Looks at each spot with each rule, plain tiers first, and takes any step that turns up. */
export function tryPuzzle(
  rules: PinRules,
  rows: Row[],
  random: Random,
  lacking: Technique[] = [],
  patience = Infinity,
): Try {
  const ladder = lacking.reduce(without, rulesUpTo(4))
  let position = positionOf(rules, rows)
  let looks = 0
  while (!position.known.isSolved) {
    const at = position
    for (let tier = 0; tier <= 4 && position === at; tier++) {
      const own = ladder.filter((rule) => rule.tier === tier)
      const steps = own.flatMap((rule) => stepsOf(rule, at))
      looks += own.reduce((sum, rule) => sum + spotsOf(rule, at), 0) / (steps.length + 1)
      if (steps.length > 0) position = at.at(at.known.with(steps[random(steps.length)]!.facts))
    }
    if (position === at || looks > patience) {
      const step = directStep(at, rulesUpTo(4))
      return { looks, stuckAt: (step && techniqueOf(step)) ?? 'suppose' }
    }
  }
  return { looks }
}

export interface Model {
  lesson(id: string): void
  /** The moves before the right answer: none in a clean solve. */
  play(rules: PinRules, rows: Row[]): Move[]
}

const movesOf = ({ stuckAt }: Try): Move[] =>
  stuckAt ? [{ type: 'hint', technique: stuckAt }] : []

export const LACKED: Technique[] = ['compare', 'add', 'suppose']

export const MODELS: Record<string, (random: Random) => Model> = {
  'knows some techniques': (random) => ({
    lesson() {},
    play: (rules, rows) => movesOf(tryPuzzle(rules, rows, random, LACKED)),
  }),

  /** Knows all, and asks for a hint after 600 looks. */
  'slips a tenth of the time': (random) => ({
    lesson() {},
    play: (rules, rows) =>
      random(10) === 0
        ? [{ type: 'guess', code: rows[0]!.guess }]
        : movesOf(tryPuzzle(rules, rows, random, [], 600)),
  }),

  /** Sees a technique three times in five after its lesson, and more often after each hint on it. */
  learns(random) {
    const chances = Object.fromEntries(TECHNIQUES.map((one) => [one, 0])) as Record<
      Technique,
      number
    >
    let patience = 250
    return {
      lesson(id) {
        const technique = TECHNIQUES.find((one) => LESSON_OF[one] === id)
        if (technique) chances[technique] = TECHNIQUES.indexOf(technique) < 2 ? 100 : 60
      },
      play(rules, rows) {
        const lacking = TECHNIQUES.filter((one) => random(100) >= chances[one])
        const tried = tryPuzzle(rules, rows, random, lacking, (patience += 10))
        for (const one of TECHNIQUES)
          if (chances[one] > 0) chances[one] += one === tried.stuckAt ? 20 : 5
        return movesOf(tried)
      },
    }
  },
}
