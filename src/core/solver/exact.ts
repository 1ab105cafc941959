import type { Code } from '../game/clue'
import { lookUp } from './book'
import { search, type Solution } from './engine'
import { codeAt } from './packed'
import { guessesOf, positionsAfter, type Position } from './position'

/** How much a hint may search. It is counted, not timed, so that all machines give one answer. */
const STRETCHES = 80
/** So few secrets are often told apart by one of their own, and then no other guess is needed. */
const FEW_SECRETS = 20

/** The most possible secrets for which a search is begun. */
function mostSecrets({ rules }: Position, guesses: number): number {
  if (guesses <= 10_000) return rules.easyPins ? 100 : 500
  return guesses <= 200_000 && !rules.easyPins ? 16 : 0
}

/** The guess with the fewest guesses to the end; null if a hint's time is too short to find it. */
export function searchInPlay(position: Position): Solution | null {
  const { rules, possible } = position
  const { count } = possible
  if (count <= 2) return { guess: codeAt(rules, possible, 0), total: 2 * count - 1 }
  let left = STRETCHES
  const effort = { goOn: () => --left > 0, tableBits: Math.min(16, 2 + Math.ceil(count / 3)) }

  // A guess that cannot win takes at least two guesses for each secret.
  const own =
    count <= FEW_SECRETS && search(position, possible, { ...effort, limit: 2 * count + 1 })
  if (own) return own
  const guesses = guessesOf(position)
  return count <= mostSecrets(position, guesses.count) ? search(position, guesses, effort) : null
}

/** The total of a guess that the best play follows; null if that is too slow to find. */
export function totalAfter(position: Position, guess: Code): number | null {
  let total = position.possible.count
  for (const next of positionsAfter(position, guess)) {
    const own = (lookUp(next) ?? searchInPlay(next))?.total
    if (!own) return null
    total += own
  }
  return total
}
