import { isPuzzle } from '../game/games'
import type { Sender, SharedResult } from '../game/mode'
import type { Setup } from '../game/setup'
import type { Translator } from '../text/translator'

/** `Solved in 4 guesses`. A puzzle is told by its wrong answers. */
export function resultText(
  t: Translator,
  { won, guesses, hinted }: SharedResult,
  { game }: Setup,
): string {
  if (!won) return t('share.summary.lost', { guesses: isPuzzle(game) ? 0 : guesses })
  if (isPuzzle(game)) return t('share.summary.puzzle', { wrong: guesses - 1, hinted: `${hinted}` })
  return t('share.summary.won', { guesses, hinted: `${hinted}` })
}

/** Said as a challenge opens. */
export function senderNote(t: Translator, { name, result }: Sender, setup: Setup): string {
  if (!result) return t('share.sender.set', { name })
  return t('share.sender.played', { name, result: resultText(t, result, setup) })
}
