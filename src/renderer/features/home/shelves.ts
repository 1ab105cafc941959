import { DEFAULT_GAME, GAMES, type Family, type Game } from '../../../core/game/games'
import type { App } from '../feature'

/** Home sorts the games by what their secret is made of. */
export const SHELVES = {
  words: ['words'],
  colours: ['colours'],
  numbers: ['bulls', 'higherLower', 'campaign', 'level'],
} satisfies Record<string, Family[]>

export type Shelf = keyof typeof SHELVES

export function gamesOf(family: Family): Game[] {
  return GAMES.filter((game) => game.family === family)
}

/** The last game played, else one in progress, else the shelf's first. */
export function usualGame({ session, table }: App, shelf: Shelf): string {
  const ids = SHELVES[shelf].flatMap(gamesOf).map(({ id }) => id)
  const wanted = [session.settings.lastGame, ...Object.keys(table.plays), DEFAULT_GAME]
  return wanted.find((id) => ids.includes(id)) ?? ids[0]!
}
