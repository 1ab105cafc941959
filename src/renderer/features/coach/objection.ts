import type { Code } from '../../../core/game/clue'
import type { Row } from '../../../core/game/round'
import type { Rules } from '../../../core/game/rules'
import { slipsOf } from '../../../core/game/slips'
import { litBy } from '../../../core/reasoning/lit'
import type { Translator } from '../../../core/text/translator'
import { rowClueName } from '../../../core/wording/names'
import { stepText } from '../../../core/wording/steps'
import type { Solver } from '../../shared/solver/solver'
import type { Card } from './card'

/** Past this many steps, it is plainer to say which clue the row would have got. */
const MAX_STEPS = 2

/**
 * Why a guess that contradicts a row cannot be the secret. With a solver, in the sentences of the
 * hints; without, by the clue that the row would have got, which deduces nothing.
 */
export async function objectionCard(
  t: Translator,
  { rules, rows, guess }: { rules: Rules; rows: readonly Row[]; guess: Code },
  solver?: Solver,
): Promise<Card> {
  const slips = slipsOf(rules, rows, guess)
  const why = rules.kind === 'pins' && (await solver?.ask('whyNot', { rules, rows, guess }))
  const explained =
    why && why.steps.length <= MAX_STEPS && slips.find(({ row }) => why.rows.includes(row))
  const { row, clue } = explained || slips[0]!
  const headline = (): string => t('check.contradicts', { row: row + 1 })
  if (!explained) {
    const text = (): string =>
      t('check.wouldGet', { clue: rowClueName(t, rules, { ...rows[row]!, clue }) })
    return { headline, text, lit: { rows: [row], tiles: [] } }
  }
  const lights = why.steps.map((step) => litBy(step, rows))
  return {
    headline,
    text: () => stepText(t, rules, ...why.steps),
    lit: { rows: why.rows, tiles: lights.flatMap(({ tiles }) => tiles), pins: lights.at(-1)?.pins },
  }
}
