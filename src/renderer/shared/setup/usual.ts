import { DEFAULT_GAME, gameOf, type Game } from '../../../core/game/games'
import { PRACTICE_GAME } from '../../../core/game/practice'
import type { Setup } from '../../../core/game/setup'
import type { Session } from '../session.svelte'

/** A person sets one secret at a time, which a campaign or a timed run would outlast, and no rows. */
export function hasOneSecret({ series, family }: Game): boolean {
  return family !== 'puzzle' && family !== 'practice' && (series === 'single' || series === 'tally')
}

/** The game that is being played, if a person can set its secret. */
export function usualSetup(session: Session, played: Setup = { game: DEFAULT_GAME }): Setup {
  const { game, custom } = played
  // A list may be in a language that no game has.
  const language = game === PRACTICE_GAME ? undefined : played.language
  return session.complete({
    game: hasOneSecret(gameOf(game)) ? game : DEFAULT_GAME,
    language,
    custom,
  })
}
