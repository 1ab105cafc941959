import { DEFAULT_GAME, GAMES, gameOf, type Family, type Game } from '../../../core/game/games'
import type { App } from '../feature'

export function gamesOf(family: Family): Game[] {
  return GAMES.filter((game) => game.family === family)
}

/** The last game played, else one in progress, else the family's usual one. */
export function firstChoice({ session, table }: App, family: Family): Game {
  const games = gamesOf(family)
  const wanted = [session.settings.lastGame, ...Object.keys(table.plays), DEFAULT_GAME]
  const id = wanted.find((id) => games.some((game) => game.id === id))
  return id ? gameOf(id) : games[0]!
}
