import { GUEST, nameKey, type Player } from '../basics/players'

/** Whom games belong to: a player, or one who was removed and lives on in the history. */
export interface KnownPlayer extends Player {
  removed: boolean
}

export interface KnownPlayers {
  players: readonly Player[]
  /** Under their last names, which their records may not have. */
  removed: readonly Player[]
}

/**
 * The player for each player id, given the history oldest first. Games of a removed player stay under
 * their last name, and go to whoever has that name now. Someone whom only the history names was
 * not removed: they come from another computer, or from an import that was cut short.
 */
export function playersById(
  { players, removed }: KnownPlayers,
  history: readonly { playerId: string; playerName: string }[],
): Map<string, KnownPlayer> {
  const byId = new Map<string, KnownPlayer>()
  const byName = new Map<string, KnownPlayer>()
  const assign = (id: string, player: KnownPlayer): void => {
    byId.set(id, player)
    byName.set(nameKey(player.name), player)
  }
  for (const { id, name } of [GUEST, ...players]) assign(id, { id, name, removed: false })
  const lastNames = new Map(removed.map(({ id, name }) => [id, name]))
  for (const { playerId: id, playerName } of history.toReversed()) {
    if (byId.has(id)) continue
    const name = lastNames.get(id) ?? playerName
    assign(id, byName.get(nameKey(name)) ?? { id, name, removed: lastNames.has(id) })
  }
  return byId
}
