import { rulesOf, type Setup } from '../../core/game/setup'
import type { Words } from '../../core/solver/position'
import type { Message } from '../../core/text/translator'
import { wordsFor } from '../state/words'

/** The solver's words for a game. If a list is gone it knows none, and `fault` says why. */
export async function knownWords(setup: Setup): Promise<{ words?: Words; fault?: Message }> {
  if (rulesOf(setup).symbols !== 'letters') return {}
  const loading = wordsFor(setup, 'secrets')
  const [secrets, guesses] = await Promise.all([
    loading,
    // An own list is both.
    setup.list === undefined ? wordsFor(setup, 'guesses') : loading,
  ])
  return {
    words: { secrets: secrets.ok ? secrets.value : [], guesses: guesses.ok ? guesses.value : [] },
    fault: secrets.ok ? undefined : secrets.error,
  }
}
