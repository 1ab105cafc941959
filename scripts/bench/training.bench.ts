import { seededRandom } from '../../src/core/game/random'
import { LEVELS, TECHNIQUES } from '../../src/core/game/techniques'
import { everyStep } from '../../src/core/reasoning/ladder'
import { solutionOf } from '../../src/core/reasoning/solution'
import { makeOrdered } from '../../src/core/training/make'
import { FIRST_LEVEL, orderAt, type Rated } from '../../src/core/training/orders'
import { mean, median, ownTime, report } from './report'
import { rulesFor, tryPuzzle } from './training/players'

const random = seededRandom(1)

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

const puzzles = everyOrder()
effort('puzzles', puzzles)
effort(
  'of four fields',
  puzzles.filter(({ game }) => game === 'puzzle-colours'),
)
shortness(puzzles)
