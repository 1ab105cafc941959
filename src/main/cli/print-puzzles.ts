import { createHash, randomUUID } from 'node:crypto'
import type { Reply } from '../../core/api/verb'
import { seededRandom } from '../../core/game/random'
import type { PinRules } from '../../core/game/rules'
import { makePuzzles, type Puzzle } from '../../core/reasoning/puzzle'
import { makeRows } from '../../core/reasoning/rows'
import { fail, ok } from '../../core/result'
import type { Flags } from './flags'
import { gameNamed } from './game'
import { checkPuzzleFlags, gradeOfFlags } from './puzzle'

const MAX_PUZZLES = 1000

/** `--puzzles`: a line for each, with its rows and its secret. */
export function printPuzzles(flags: Flags): Promise<Reply<string>> {
  const made = puzzlesOfFlags(flags)
  if (!made.ok) return Promise.resolve(made)
  const lines = made.value.map(({ rows, secret }) => `${makeRows(rows)} ${secret}`)
  return Promise.resolve(ok(lines.join('\n')))
}

export function puzzlesOfFlags(flags: Flags): Reply<Puzzle[]> {
  const { puzzles: value = '', seed = randomUUID() } = flags
  const count = Number(value)
  if (!/^\d+$/.test(value) || count < 1 || count > MAX_PUZZLES) {
    return fail({ key: 'cli.puzzleCount', values: { value, max: MAX_PUZZLES } })
  }
  const game = gameNamed(flags.game ?? '')
  if (!game.ok) return game
  const checked = checkPuzzleFlags(flags, game.value.id)
  if (!checked.ok) return checked
  const grade = gradeOfFlags(flags)
  if (!grade.ok) return grade

  const random = seededRandom(createHash('sha256').update(seed).digest().readInt32BE())
  return ok(makePuzzles(game.value.rules as PinRules, grade.value!, count, random))
}
