import { praiseOf } from '../../../core/game/par'
import { isIn, type Play } from '../../../core/game/play'
import { statusOf } from '../../../core/game/round'
import type { Translator } from '../../../core/text/translator'

/** Empty for a round that was not won. A win with a hint, or of a known secret, is just solved. */
export function praiseText(t: Translator, play: Play, par: number): string {
  const { outcome, guesses, hinted } = statusOf(play.round)
  if (outcome !== 'won') return ''
  const isReplay = isIn(play, 'daily') && play.mode.standing === 'again'
  const praise = hinted || isReplay ? 'solved' : praiseOf(guesses, par)
  return t(`par.praise.${praise}`, { ...(praise === 'par' && { under: par - guesses }) })
}
