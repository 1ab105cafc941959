import { GUEST, nameKey, type Player } from '../players'

/** Whom games belong to: a player, or one who was removed and lives on in the history. */
export interface Owner extends Player {
  removed: boolean
}

export interface Roster {
  players: readonly Player[]
  /** Under their last names, which their records may not have. */
  removed: readonly Player[]
}

/**
 * The owner for each player id, given the history oldest first. Games of a removed player stay under
 * their last name, and go to whoever has that name now.
 */
export function ownersOf(
  { players, removed }: Roster,
  history: readonly { playerId: string; playerName: string }[],
): Map<string, Owner> {
  const owners = new Map<string, Owner>()
  const byName = new Map<string, Owner>()
  const assign = (id: string, owner: Owner): void => {
    owners.set(id, owner)
    byName.set(nameKey(owner.name), owner)
  }
  for (const { id, name } of [GUEST, ...players]) assign(id, { id, name, removed: false })
  const lastNames = new Map(removed.map(({ id, name }) => [id, name]))
  for (const { playerId: id, playerName } of history.toReversed()) {
    if (owners.has(id)) continue
    const name = lastNames.get(id) ?? playerName
    assign(id, byName.get(nameKey(name)) ?? { id, name, removed: true })
  }
  return owners
}
