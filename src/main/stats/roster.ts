import type { Roster } from '../../core/stats/owners'
import type { Players } from '../storage/players'

export function rosterOf(players: Players): Roster {
  return { players: players.list(), removed: players.removed() }
}
