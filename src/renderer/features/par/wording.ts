import { praiseOf } from '../../../core/game/par'
import { statusOf, type Round } from '../../../core/game/round'
import type { Translator } from '../../../core/text/translator'

/** Empty for a round that was not won. With a hint, a win is praised as solved and no more. */
export function praiseText(t: Translator, round: Round, par: number): string {
  const { outcome, guesses, hinted } = statusOf(round)
  if (outcome !== 'won') return ''
  const praise = hinted ? 'solved' : praiseOf(guesses, par)
  return t(`par.praise.${praise}`, { ...(praise === 'par' && { under: par - guesses }) })
}
