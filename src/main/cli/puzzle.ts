import type { Reply } from '../../core/api/verb'
import { ALL_GAMES, GRADES, isPuzzle } from '../../core/game/games'
import { fail, ok } from '../../core/basics/result'
import { spelling, type Flags } from './flags'

/** Refuses a puzzle's flags in another game, and a secret in a puzzle, where the rows decide it. */
export function checkPuzzleFlags(flags: Flags, game: string): Reply<void> {
  if (isPuzzle(game)) {
    return flags.secret ? fail({ key: 'cli.puzzleSecret', values: { game } }) : ok(undefined)
  }
  const misplaced = (['grade', 'rows', 'level', 'technique'] as const).find((name) => name in flags)
  if (!misplaced) return ok(undefined)
  const known = ALL_GAMES.flatMap(({ id }) => (isPuzzle(id) ? id : [])).join(', ')
  return fail({ key: 'cli.needsPuzzle', values: { flag: spelling(misplaced), known } })
}

export function gradeOfFlags({ grade: value }: Flags): Reply<number | undefined> {
  if (value === undefined) return ok(undefined)
  const { min, made: max } = GRADES
  const grade = Number(value)
  if (/^\d$/.test(value) && grade >= min && grade <= max) return ok(grade)
  return fail({ key: 'cli.grade', values: { value, min, max } })
}
