import { GUEST, nameKey, type Player } from '../players'

/** Whom games belong to: a player, or one who was removed and lives on in the history. */
export interface Owner extends Player {
  removed: boolean
}

/**
 * The owner for each player id, given the history oldest first. Games of a removed player stay under
 * their last name, and go to whoever has that name now.
 */
export function ownersOf(
  players: readonly Player[],
  history: readonly { playerId: string; playerName: string }[],
): Map<string, Owner> {
  const owners = new Map<string, Owner>()
  const byName = new Map<string, Owner>()
  for (const { id, name } of [GUEST, ...players]) {
    const owner = owners.get(id) ?? { id, name, removed: false }
    owners.set(id, owner)
    byName.set(nameKey(name), owner)
  }
  for (const { playerId: id, playerName: name } of history.toReversed()) {
    if (owners.has(id)) continue
    const owner = byName.get(nameKey(name)) ?? { id, name, removed: true }
    owners.set(id, owner)
    byName.set(nameKey(name), owner)
  }
  return owners
}
