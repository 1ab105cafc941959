import { dateOfDay, dayOf } from '../../src/core/basics/days'
import { seededRandom } from '../../src/core/game/random'
import type { Move } from '../../src/core/game/round'
import type { PinRules } from '../../src/core/game/rules'
import { rulesOf } from '../../src/core/game/setup'
import { LEVELS, TECHNIQUES } from '../../src/core/game/techniques'
import { everyStep } from '../../src/core/reasoning/ladder'
import { solutionOf } from '../../src/core/reasoning/solution'
import { disguised } from '../../src/core/training/from-rounds'
import { makeOrdered } from '../../src/core/training/make'
import { nextOf, progressIn, type Past } from '../../src/core/training/next'
import { FIRST_LEVEL, orderAt, type Rated } from '../../src/core/training/orders'
import { isClean } from '../../src/core/training/player'
import { mean, median, ownTime, report } from './report'
import { LACKED, MODELS, tryPuzzle, type Model } from './training/players'

const RUNS = 6
const SETTLING = 15
const PUZZLES = 45
const PER_DAY = 5
const random = seededRandom(1)

const rulesFor = ({ game }: Rated): PinRules => rulesOf({ game }) as PinRules
const percent = (share: number): string => `${Math.round(100 * share)}%`

/** One puzzle for each level and each technique that training asks for there. */
function everyOrder(): Rated[] {
  const levels = Array.from({ length: LEVELS.max }, (_, at) => at + 1)
  const orders = levels.flatMap((level) =>
    TECHNIQUES.filter((one) => FIRST_LEVEL[one] <= level).map((one) => orderAt(level, one)),
  )
  const made = orders.map((order) => ({ order, ...ownTime(() => makeOrdered(order, random)) }))
  const suited = made.filter(
    ({ order, value }) => value.level === order.level && value.needs.includes(order.technique!),
  )
  const times = made.map(({ ms }) => ms)
  report(
    `${suited.length} of ${orders.length} orders are met; making one ahead takes ` +
      `${median(times).toFixed(0)} ms at the median, and ${Math.max(...times).toFixed(0)} ms at worst`,
    suited.length === orders.length,
  )
  return made.map(({ value }) => value)
}

function ranksOf(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b)
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2)
}

function rankCorrelation(xs: number[], ys: number[]): number {
  const [a, b] = [xs, ys].map((values) =>
    ranksOf(values).map((rank) => rank - (values.length - 1) / 2),
  )
  const dot = (one: number[], other: number[]): number =>
    one.reduce((sum, x, at) => sum + x * other[at]!, 0)
  return dot(a!, b!) / Math.sqrt(dot(a!, a!) * dot(b!, b!))
}

function effort(name: string, puzzles: Rated[]): void {
  const looks = puzzles.map((puzzle) =>
    mean([1, 2, 3].map(() => tryPuzzle(rulesFor(puzzle), puzzle.rows, random).looks)),
  )
  const correlation = rankCorrelation(
    puzzles.map(({ level }) => level),
    looks,
  )
  report(
    `level against a modelled player's looks, ${puzzles.length} ${name}: rank correlation ${correlation.toFixed(2)} (at least 0.8)`,
    correlation >= 0.8,
  )
}

function shortness(puzzles: Rated[]): void {
  const short = mean(
    puzzles.map((puzzle) => solutionOf(rulesFor(puzzle), puzzle.rows).steps.length),
  )
  const long = mean(puzzles.map((puzzle) => everyStep(rulesFor(puzzle), puzzle.rows).length))
  report(
    `a solution has ${short.toFixed(1)} steps and --explain ${long.toFixed(1)}: ${percent(short / long)} (at most 75%)`,
    short / long <= 0.75,
  )
}

/** From an empty folder, five puzzles a day. */
function trained(model: Model): Past {
  const past: Past = { attempts: [], lessons: [], lessonLast: false, oversights: [] }
  while (past.attempts.length < PUZZLES) {
    const date = dateOfDay(dayOf('2026-01-01') + Math.floor(past.attempts.length / PER_DAY))
    const next = nextOf(past, date)
    past.lessonLast = next.kind === 'lesson'
    if (next.kind === 'lesson') {
      model.lesson(next.id)
      past.lessons.push({ id: next.id, date })
      continue
    }
    const puzzle =
      next.kind === 'new'
        ? makeOrdered(next.order, random)
        : next.kind === 'own'
          ? next.puzzle
          : disguised(next.round, random)
    const { game, secret, rows } = puzzle
    const moves: Move[] = [...model.play(rulesFor(puzzle), rows), { type: 'guess', code: secret }]
    const given = rows.map(({ guess }) => guess)
    past.attempts.push({
      date,
      round: { setup: { game }, secret, origin: 'drawn', moves, given },
      rating: puzzle,
      dealt: true,
    })
  }
  return past
}

function players(): void {
  for (const [name, model] of Object.entries(MODELS)) {
    const pasts = Array.from({ length: RUNS }, () => trained(model(random)))
    const courses = pasts.map((past) => progressIn(past).course.map(({ exact }) => exact))
    const reached = mean(courses.map((course) => course[SETTLING - 1]!))
    const later = mean(courses.flatMap((course) => course.slice(SETTLING, 2 * SETTLING)))
    const clean = mean(
      pasts.flatMap(({ attempts }) =>
        attempts.slice(SETTLING).map(({ round }) => Number(isClean(round))),
      ),
    )
    // One who learns goes on rising: there, settled means that the share of clean solves holds.
    const drift = name === 'learns' ? Infinity : 2
    report(
      `one who ${name}: level ${reached.toFixed(1)} after ${SETTLING} puzzles and ${later.toFixed(1)} over the next ` +
        `${SETTLING}${name === 'learns' ? '' : ` (within ${drift})`}, then ${percent(clean)} clean solves (70 to 90%)`,
      Math.abs(later - reached) <= drift && clean >= 0.7 && clean <= 0.9,
    )
    if (name !== 'knows some techniques') continue
    const taught = pasts.filter(({ lessons }) => lessons.some(({ id }) => id === LACKED[0])).length
    report(
      `that player is offered the first lesson that they lack in ${taught} of ${RUNS} runs`,
      taught === RUNS,
    )
  }
}

const puzzles = everyOrder()
effort('puzzles', puzzles)
effort(
  'of four fields',
  puzzles.filter(({ game }) => game === 'puzzle-colours'),
)
shortness(puzzles)
players()
