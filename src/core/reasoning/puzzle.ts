import { scoreGuess, type Code } from '../game/clue'
import { drawSecret } from '../game/draw'
import type { Random } from '../game/random'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { fail, ok, type Result } from '../basics/result'
import { climb, positionOf, rowsAtOdds, rulesUpTo } from './ladder'
import { fittingSecrets, makeRows } from './rows'
import type { Rule, RuleName, Step, Tier } from './step'

/** Rows that exactly one secret fits. */
export interface Puzzle {
  rows: Row[]
  secret: Code
}

/** Why rows are no puzzle: no secret fits these `rows`, from 0, together; or `count` secrets fit. */
export type PuzzleFault = { cause: 'none'; rows: number[] } | { cause: 'several'; count: number }

/** More feel like trial and error. */
const MAX_SUPPOSITIONS = 2
/** Rows that are drawn for one puzzle, and how many may stay. */
const MAX_DRAWN = 16
const MAX_GIVEN = 7
const MAX_SHUFFLES = 5

/** The highest tier that the solution of a puzzle needs: 1 to 4, or 5 if it needs a search. */
export function gradeOf(rules: PinRules, rows: readonly Row[]): number {
  const { steps, known } = climb(positionOf(rules, rows), rulesUpTo(4))
  return known.isSolved ? Math.max(1, ...steps.map(({ tier }) => tier)) : 5
}

/** For rows that someone typed in. */
export function checkPuzzle(
  rules: PinRules,
  rows: Row[],
): Result<Puzzle & { grade: number }, PuzzleFault> {
  const [secret, ...others] = fittingSecrets(rules, rows)
  if (!secret) return fail({ cause: 'none', rows: rowsAtOdds(rules, rows) ?? [...rows.keys()] })
  if (others.length > 0) return fail({ cause: 'several', count: others.length + 1 })
  return ok({ rows, secret, grade: gradeOf(rules, rows) })
}

/** A puzzle that tiers up to its grade, 1 to 4, solve and lower ones do not, with no spare row. */
export function makePuzzle(rules: PinRules, grade: number, random: Random): Puzzle {
  // Grade 4 promises a supposition, which a sum of rows must not stand in for.
  const ladder = rulesUpTo(grade as Tier).filter(({ name }) => name !== 'sumRows')
  return search(rules, ladder, random, (steps) => steps.some(({ tier }) => tier === grade))
}

export function makePuzzles(
  rules: PinRules,
  grade: number,
  count: number,
  random: Random,
): Puzzle[] {
  return differentPuzzles(count, () => makePuzzle(rules, grade, random))
}

/** No two have the same rows, in whatever order. */
export function differentPuzzles(count: number, make: () => Puzzle): Puzzle[] {
  const made = new Map<string, Puzzle>()
  while (made.size < count) {
    const puzzle = make()
    const key = makeRows(puzzle.rows).split(',').sort().join()
    if (!made.has(key)) made.set(key, puzzle)
  }
  return [...made.values()]
}

/**
 * A short puzzle for teaching one rule of tiers 1 to 4: it cannot be solved without that rule, and
 * needs besides only rules that come before it on the ladder, or are of tiers 0 and 1.
 */
export function makeLessonPuzzle(rules: PinRules, name: RuleName, random: Random): Puzzle {
  const all = rulesUpTo(4)
  const position = all.findIndex((rule) => rule.name === name)
  const ladder = all.filter(({ tier }, index) => tier <= 1 || index <= position)
  const without = ladder.filter((rule) => rule.name !== name)
  const needsIt = (_: Step[], rows: Row[]): boolean => !plainSteps(rules, rows, without)
  const candidates = Array.from({ length: 4 }, () => search(rules, ladder, random, needsIt))
  const effort = ({ rows }: Puzzle): number =>
    plainSteps(rules, rows, ladder)!.reduce((sum, { tier }) => sum + 1 + tier, 0)
  return candidates.reduce((best, next) => (effort(next) < effort(best) ? next : best))
}

function plainSteps(rules: PinRules, rows: Row[], ladder: readonly Rule[]): Step[] | null {
  let suppositions = 0
  const tooMany = ({ tier }: Step): boolean => tier === 4 && ++suppositions > MAX_SUPPOSITIONS
  const { steps, known } = climb(positionOf(rules, rows), ladder, tooMany)
  return known.isSolved && suppositions <= MAX_SUPPOSITIONS ? steps : null
}

function search(
  rules: PinRules,
  ladder: readonly Rule[],
  random: Random,
  suits: (steps: Step[], rows: Row[]) => boolean,
): Puzzle {
  for (;;) {
    const secret = drawSecret(rules, random)
    const rows = completeRows(rules, ladder, { secret, rows: [] }, random)
    const steps = rows && plainSteps(rules, rows, ladder)
    if (steps && suits(steps, rows)) return { rows, secret }
  }
}

/** Adds rows until they give the secret, then drops the spare ones. Null if too few or too many stay. */
export function completeRows(
  rules: PinRules,
  ladder: readonly Rule[],
  { secret, rows: first }: Puzzle,
  random: Random,
): Row[] | null {
  const highest = ladder.at(-1)!.tier
  // Supposing is slow, and gets nearly everything: there it is enough that one secret fits.
  const isEnough = (rows: Row[]): boolean =>
    ladder.at(-1)!.name === 'suppose'
      ? fittingSecrets(rules, rows, 2).length === 1
      : plainSteps(rules, rows, ladder) !== null
  let rows = [...first]
  while (rows.length < MAX_DRAWN && (rows.length < 2 || !isEnough(rows))) {
    rows.push(drawRow(rules, secret, highest, random))
  }
  if (rows.length === MAX_DRAWN) return null
  for (const row of rows) {
    const rest = rows.filter((other) => other !== row)
    if (isEnough(rest)) rows = rest
  }
  return rows.length < 3 || rows.length > MAX_GIVEN ? null : rows
}

/** Never nearly the answer, nor all one symbol. For tier 1, a row that can be read by itself. */
function drawRow(rules: PinRules, secret: Code, highest: Tier, random: Random): Row {
  // Chance alone hardly ever gives a pin for every field, without which tier 1 needs many rows.
  const shuffles = highest === 1 && random(6) === 0
  for (let tries = 0; ; tries++) {
    const isShuffle = shuffles && tries < MAX_SHUFFLES
    const guess = isShuffle ? shuffled([...secret], random).join('') : drawSecret(rules, random)
    const clue = scoreGuess(secret, guess)
    if (clue.black >= rules.length - 1 || new Set(guess).size === 1) continue
    if (highest > 1 || isShuffle || clue.black === 0) return { guess, clue }
  }
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items]
  return items.map(() => left.splice(random(left.length), 1)[0]!)
}
