import { createHash, randomUUID } from 'node:crypto'
import type { Reply } from '../../core/api/verb'
import type { Game } from '../../core/game/games'
import { seededRandom, type Random } from '../../core/game/random'
import type { PinRules } from '../../core/game/rules'
import { makePuzzles } from '../../core/reasoning/puzzle'
import { makeRows } from '../../core/reasoning/rows'
import { fail, ok } from '../../core/basics/result'
import type { Flags } from './flags'
import { gameNamed } from './game'
import { checkPuzzleFlags, gradeOfFlags } from './puzzle'

const MAX_PUZZLES = 1000

/** `--puzzles`: a line for each, with its rows and its secret. */
export function printPuzzles(flags: Flags): Promise<Reply<string>> {
  const order = puzzleOrder(flags, MAX_PUZZLES)
  if (!order.ok) return Promise.resolve(order)
  const { game, grade, count } = order.value
  const made = makePuzzles(game.rules as PinRules, grade, count, randomOf(flags))
  const lines = made.map(({ rows, secret }) => `${makeRows(rows)} ${secret}`)
  return Promise.resolve(ok(lines.join('\n')))
}

export function puzzleOrder(
  flags: Flags,
  max: number,
): Reply<{ game: Game; grade: number; count: number }> {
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
  return grade.ok ? ok({ game: game.value, grade: grade.value!, count }) : grade
}

export function randomOf({ seed = randomUUID() }: Flags): Random {
  return seededRandom(createHash('sha256').update(seed).digest().readInt32BE())
}
