import { createHash, randomUUID } from 'node:crypto'
import type { Reply } from '../../core/api/verb'
import type { Game } from '../../core/game/games'
import { seededRandom, type Random } from '../../core/game/random'
import type { PinRules } from '../../core/game/rules'
import { differentPuzzles, makePuzzle, type Puzzle } from '../../core/reasoning/puzzle'
import { makeRows } from '../../core/reasoning/rows'
import { fail, ok } from '../../core/basics/result'
import { TECHNIQUES } from '../../core/game/techniques'
import { makeOrdered } from '../../core/training/make'
import { levelsOf } from '../../core/training/orders'
import type { Flags } from './flags'
import { gameNamed } from './game'
import { checkPuzzleFlags, gradeOfFlags } from './puzzle'

const MAX_PUZZLES = 1000
/** Without `--level`, a technique's puzzles are of its first few levels, where it stands out. */
const FIRST_LEVELS = 3

/** `--puzzles`: a line for each, with its rows and its secret. */
export function printPuzzles(flags: Flags): Promise<Reply<string>> {
  const order = puzzleOrder(flags, MAX_PUZZLES)
  if (!order.ok) return Promise.resolve(order)
  const { game, grade, count } = order.value
  const random = randomOf(flags)
  const maker = grade
    ? ok(() => makePuzzle(game.rules as PinRules, grade, random))
    : levelMaker(flags, game.id, random)
  if (!maker.ok) return Promise.resolve(maker)
  const made = differentPuzzles(count, maker.value)
  const lines = made.map(({ rows, secret }) => `${makeRows(rows)} ${secret}`)
  return Promise.resolve(ok(lines.join('\n')))
}

function levelMaker(flags: Flags, game: string, random: Random): Reply<() => Puzzle> {
  const known = TECHNIQUES.filter((one) => levelsOf(game, one))
  const technique = known.find((one) => one === flags.technique?.toLowerCase())
  if (flags.technique && !technique) {
    return fail({
      key: 'cli.technique',
      values: { value: flags.technique, game, known: known.join(', ') },
    })
  }
  const { min, max } = levelsOf(game, technique)!
  const { level: value } = flags
  if (value && !(/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max)) {
    const what = technique ? `${game} --technique ${technique}` : game
    return fail({ key: 'cli.level', values: { value, what, min, max } })
  }
  const level = (): number => (value ? Number(value) : Math.min(max, min + random(FIRST_LEVELS)))
  return ok(() => makeOrdered({ game, level: level(), technique }, random))
}

export function puzzleOrder(
  flags: Flags,
  max: number,
): Reply<{ game: Game; grade?: number; count: number }> {
  const { puzzles: value = '' } = flags
  const count = Number(value)
  if (!/^\d+$/.test(value) || count < 1 || count > max) {
    return fail({ key: 'cli.puzzleCount', values: { value, max } })
  }
  const game = gameNamed(flags.game ?? '')
  if (!game.ok) return game
  const checked = checkPuzzleFlags(flags, game.value.id)
  if (!checked.ok) return checked
  const grade = gradeOfFlags(flags)
  return grade.ok ? ok({ game: game.value, grade: grade.value, count }) : grade
}

export function randomOf({ seed = randomUUID() }: Flags): Random {
  return seededRandom(createHash('sha256').update(seed).digest().readInt32BE())
}
