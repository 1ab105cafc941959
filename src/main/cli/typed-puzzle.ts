import type { Reply } from '../../core/api/verb'
import type { Round } from '../../core/game/round'
import type { PinRules } from '../../core/game/rules'
import { gameOf, MAX_GIVEN_ROWS } from '../../core/game/games'
import { checkPuzzle } from '../../core/reasoning/puzzle'
import { parseRows } from '../../core/reasoning/rows'
import { fail, ok } from '../../core/basics/result'
import { listOf } from '../../core/wording/names'
import { rowsFaultMessage } from '../../core/wording/rows'
import type { Translator } from '../../core/text/translator'

/** The puzzle of `--rows`, with its grade, if exactly one secret fits. */
export function puzzleOfRows(
  t: Translator,
  game: string,
  text: string,
): Reply<Pick<Round, 'setup' | 'secret' | 'given'>> {
  const rules = gameOf(game).rules as PinRules
  const rows = parseRows(rules, text)
  if (!rows.ok) return fail(rowsFaultMessage(t, rules, rows.error))
  if (rows.value.length > MAX_GIVEN_ROWS) {
    return fail({ key: 'rows.tooMany', values: { max: MAX_GIVEN_ROWS } })
  }
  const puzzle = checkPuzzle(rules, rows.value)
  if (puzzle.ok) {
    const { secret, grade } = puzzle.value
    return ok({ setup: { game, grade }, secret, given: rows.value.map(({ guess }) => guess) })
  }
  const { error } = puzzle
  if (error.cause === 'several')
    return fail({ key: 'cli.rows.several', values: { count: error.count } })
  const atOdds = error.rows.map((row) => String(row + 1))
  const cause = t('explain.atOdds', { rowCount: atOdds.length, rows: listOf(t, atOdds) })
  return fail({ key: 'cli.rows.none', values: { cause } })
}
