import { drawSecret } from '../../src/core/game/draw'
import { ALL_GAMES, gameOf, GRADES, isPuzzle } from '../../src/core/game/games'
import { seededRandom } from '../../src/core/game/random'
import type { Row } from '../../src/core/game/round'
import { clueFor, type PinRules } from '../../src/core/game/rules'
import { copiesBetween, has, Known, lacks, obeys, type Fact } from '../../src/core/reasoning/known'
import { everyStep } from '../../src/core/reasoning/ladder'
import { gradeOf, makePuzzle } from '../../src/core/reasoning/puzzle'
import { fittingSecrets } from '../../src/core/reasoning/rows'
import { median, ownTime, report } from './report'

const POSITIONS = 300
const PUZZLES = 300
const MADE = 50
const MAKING_MS = 200
const random = seededRandom(1)

const percent = (part: number, all: number): string => `${((100 * part) / all).toFixed(1)}%`

function randomRow(rules: PinRules, secret: string): Row {
  for (;;) {
    const guess = drawSecret(rules, random)
    if (guess !== secret) return { guess, clue: clueFor(rules, secret, guess) }
  }
}

/** For each symbol: that it is or is not in each field, and occurs so often or not. */
function everyFact({ alphabet, length }: PinRules): Fact[] {
  return [...alphabet]
    .flatMap((symbol) => [
      ...Array.from({ length }, (_, field) => ({ symbol, field })),
      ...copiesBetween(symbol, 0, length),
    ])
    .flatMap((part) => [has(part), lacks(part)])
}

/** Mid-game is two to four random rows that leave several secrets. */
function provableFacts(): void {
  const rules = gameOf('colours-classic').rules as PinRules
  const facts = everyFact(rules)
  let [provable, found] = [0, 0]
  for (let count = 0; count < POSITIONS;) {
    const secret = drawSecret(rules, random)
    const rows = Array.from({ length: 2 + (count % 3) }, () => randomRow(rules, secret))
    const fitting = fittingSecrets(rules, rows)
    if (fitting.length === 1) continue
    count++
    const known = Known.of(
      rules,
      everyStep(rules, rows, 4).flatMap((step) => step.facts),
    )
    const certain = facts.filter((fact) => fitting.every((code) => obeys(code, fact)))
    provable += certain.length
    found += certain.filter((fact) => known.knows(fact)).length
  }
  report(
    `tiers up to 4 find ${percent(found, provable)} of ${provable} provable facts ` +
      `in ${POSITIONS} positions of colours-classic (at least 90%)`,
    found >= 0.9 * provable,
  )
}

/** Random rows are added until one secret fits, so the ladder has no say in these puzzles. */
function randomPuzzles(id: string, rules: PinRules): void {
  const grades = Array.from({ length: PUZZLES }, () => {
    const secret = drawSecret(rules, random)
    const rows = [randomRow(rules, secret)]
    while (fittingSecrets(rules, rows, 2).length > 1) rows.push(randomRow(rules, secret))
    return gradeOf(rules, rows)
  })
  const solved = [1, 2, 3, 4].map((tier) => grades.filter((grade) => grade <= tier).length)
  report(
    `${id}: tiers up to 1, 2, 3 and 4 solve ${solved.map((n) => percent(n, PUZZLES)).join(', ')} ` +
      `of ${PUZZLES} random puzzles (the last at least 95%)`,
    solved.at(-1)! >= 0.95 * PUZZLES,
  )
}

function making(id: string, rules: PinRules): void {
  const times = Array.from(
    { length: MADE * GRADES.made },
    (_, count) => ownTime(() => makePuzzle(rules, 1 + (count % GRADES.made), random)).ms,
  )
  const slowest = Math.max(...times)
  report(
    `${id}: making ${MADE} puzzles of each grade takes ${median(times).toFixed(0)} ms at the median, ` +
      `and ${slowest.toFixed(0)} ms at worst (at most ${MAKING_MS} ms)`,
    slowest <= MAKING_MS,
  )
}

provableFacts()
for (const { id, rules } of ALL_GAMES.filter(({ id }) => isPuzzle(id))) {
  randomPuzzles(id, rules as PinRules)
  making(id, rules as PinRules)
}
