import { drawSecret } from '../game/draw'
import { gameOf } from '../game/games'
import type { Random } from '../game/random'
import type { PinRules } from '../game/rules'
import { TECHNIQUES, type Technique } from '../game/techniques'
import { rulesUpTo } from '../reasoning/ladder'
import { completeRows, type Puzzle } from '../reasoning/puzzle'
import type { Rule } from '../reasoning/step'
import { analyse, levelOf, ratingOf, without, type Analysis } from './level'
import { FIRST_LEVEL, type Order, type Rated } from './orders'

/** After this many changes that bring it no nearer, a puzzle is given up for a new one. */
const PATIENCE = 12
/** After this many puzzles, the nearest has to do. No order within `levelsOf` gets there. */
const MAX_TRIES = 20_000
/** More feel like trial and error. */
const MAX_SUPPOSITIONS = 3

interface Candidate extends Puzzle {
  analysis: Analysis
  /** How far it is from what was ordered; 0 if it suits. */
  distance: number
}

/**
 * A puzzle of that level which needs that technique, and whose solution has none that comes at a
 * later level. It changes a row at a time, and keeps each change that leads no further away.
 */
export function makeOrdered(order: Order, random: Random): Rated {
  const rules = gameOf(order.game).rules as PinRules
  const allowed = TECHNIQUES.filter(
    (one) => FIRST_LEVEL[one] <= order.level || one === order.technique,
  )
  const ladder = ladderFor(allowed)
  let best: Candidate | undefined
  let current: Candidate | undefined
  for (let tries = 0, idle = 0; !best || (best.distance > 0 && tries < MAX_TRIES); tries++) {
    if (idle++ > PATIENCE) current = undefined
    const secret = current?.secret ?? drawSecret(rules, random)
    const kept = current?.rows.toSpliced(random(current.rows.length), 1) ?? []
    const rows = completeRows(rules, ladder, { secret, rows: kept }, random)
    if (!rows) continue
    const analysis = analyse(rules, rows)
    const next = { rows, secret, analysis, distance: distanceOf(analysis, order, allowed) }
    if (!current || next.distance < current.distance) idle = 0
    if (!current || next.distance <= current.distance) current = next
    if (!best || next.distance < best.distance) best = next
  }
  const { rows, secret, analysis } = best
  return { game: order.game, rows, secret, grade: analysis.grade, ...ratingOf(analysis) }
}

function ladderFor(allowed: readonly Technique[]): Rule[] {
  const barred = TECHNIQUES.filter((technique) => !allowed.includes(technique))
  if (barred.length === 0) return rulesUpTo(4)
  const highest = allowed.includes('add')
    ? 4
    : allowed.includes('compare')
      ? 3
      : allowed.includes('who-earned')
        ? 2
        : 1
  const rules = rulesUpTo(highest).filter(({ name }) => name !== 'suppose')
  return barred.reduce(without, rules)
}

function distanceOf(analysis: Analysis, { level, technique }: Order, allowed: Technique[]): number {
  const { exact, uses, grade, suppositions, needs } = analysis
  const early = uses.filter((one) => !allowed.includes(one)).length
  const faults = early + Math.max(0, suppositions - MAX_SUPPOSITIONS) + (grade > 4 ? 10 : 0)
  const unneeded = !technique || needs(technique) ? 0 : uses.includes(technique) ? 2 : 4
  return (levelOf(exact) === level ? 0 : Math.abs(exact - level)) + 2 * faults + unneeded
}
