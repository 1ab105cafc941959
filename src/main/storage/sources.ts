// A school's folder has hundreds of computers. The first board waits only for those whose files
// held something of its player's at the last look. The others are read once it is up.
import { GUEST } from '../../core/basics/players'
import { rowOf } from '../../core/game/modes'
import type { DataFolder } from './data-folder'
import type { LocalStore } from './local-store'
import type { Plays } from './plays'
import { groupOf, type State } from './state'

/** Up to this many computers are all read in no time. */
export const FEW_COMPUTERS = 20

interface Stores {
  folder: DataFolder
  state: State
  plays: Plays
  local: LocalStore
}

interface Sources {
  playerId: string
  computers: string[]
}

export const sourcesIn = (local: LocalStore): Sources | undefined =>
  (local.get('sources') ?? undefined) as Sources | undefined

/** Whether what has been read has the player whom it was chosen for, and their opponents. */
export function hasFirstBoard({ state, plays, local }: Stores): boolean {
  const playerId = state.currentPlayerId
  const isKnown = (id: string): boolean => id === GUEST.id || state.cells('players').has(id)
  return playerId === sourcesIn(local)?.playerId && playersWith(playerId, plays).every(isKnown)
}

export async function noteSources(stores: Stores, playerId: string): Promise<void> {
  const { folder, state, plays, local } = stores
  if (!folder.isThere) return
  const players = playersWith(playerId, plays).map((id) => `players/${id}`)
  const isNeeded = (key: string, value: unknown): boolean =>
    /^(all\/played|lists\/|migrated\/)/.test(key) ||
    key.includes(`${groupOf('', playerId)}/`) ||
    players.includes(key) ||
    (key === 'all/current' && value === playerId)
  const sources =
    folder.computers().length > FEW_COMPUTERS
      ? { playerId, computers: state.sourcesOf(isNeeded) }
      : undefined
  if (JSON.stringify(sources) !== JSON.stringify(sourcesIn(local))) {
    await local.set('sources', sources ?? null)
  }
}

function playersWith(playerId: string, plays: Plays): string[] {
  const modes = Object.values(plays.of(playerId).plays).map(({ mode }) => mode)
  return [playerId, ...modes.flatMap((mode) => rowOf(mode).players(mode))]
}
