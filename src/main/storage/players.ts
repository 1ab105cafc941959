import { createHash } from 'node:crypto'
import { settingsSchema } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { checkName, GUEST, MAX_NAME_LENGTH, nameKey, type Player } from '../../core/basics/players'
import { fail, ok } from '../../core/basics/result'
import { DEFAULT_SETTINGS, type Settings } from '../../core/settings'
import type { KnownPlayers } from '../../core/stats/known-players'
import { checkPlayerName } from '../../core/wording/names'
import { ifKnown } from './lines'
import { groupOf, type State } from './state'

/** A removed player keeps their name: their games are still there, and theirs again if they return. */
export interface StoredPlayer {
  name: string
  /** Players are listed in this order. */
  since: number
  removed?: true
}

/** A new player starts from the current settings, but for those that say what someone has done. */
const NOT_PASSED_ON: string[] = ['dailiesSeen', 'lastSlot', 'guided'] satisfies (keyof Settings)[]

interface Roll {
  version: number
  /** By id, the guest first. */
  players: Map<string, Player>
  byName: Map<string, Player>
  removed: Map<string, Player>
  removedByName: Map<string, Player>
}

/** The players and their settings. A change counts at once, whether or not it can be written. */
export class Players {
  /** Called when players were added by anything but the player at the window. */
  onAdded: (players: Player[]) => void = () => {}
  /** Who is at this window, whoever is at another computer's. */
  private atWindow: string | undefined
  private cachedRoll: Roll | undefined

  constructor(
    private readonly state: State,
    private readonly save: () => Promise<void>,
  ) {}

  private get roll(): Roll {
    if (this.cachedRoll?.version !== this.state.versionOf('players'))
      this.cachedRoll = rollOf(this.state)
    return this.cachedRoll
  }

  /** The guest first. */
  list(): Player[] {
    return [...this.roll.players.values()]
  }

  /** With those who were removed, whose games are still in the history. */
  known(): KnownPlayers {
    return { players: this.list(), removed: [...this.roll.removed.values()] }
  }

  has(id: string): boolean {
    return this.roll.players.has(id)
  }

  current(): Player {
    const player = this.roll.players.get(this.atWindow ?? this.state.currentPlayerId)
    this.atWindow = (player ?? GUEST).id
    return player ?? GUEST
  }

  /** Someone who is not a player yet would start with the current settings. */
  settingsOf(playerId: string): Settings {
    const id = this.has(playerId) ? playerId : this.current().id
    const stored = this.state
      .values(groupOf('setting', id))
      .map(([name, held]) => [name, (held as { is?: unknown }).is] as const)
      .filter(([name, value]) => isSetting(name, value))
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(stored) }
  }

  /** The player of that name, or else the one who would be created. No name is the guest. */
  named(typed: string): Reply<Player> {
    if (nameKey(typed) !== nameKey(this.current().name)) this.state.lookAtTheRest()
    if (typed.trim() === '') return ok(GUEST)
    const name = checkPlayerName(typed)
    if (!name.ok) return name
    return ok(
      this.roll.byName.get(nameKey(name.value)) ?? { id: this.idFor(name.value), name: name.value },
    )
  }

  /** Stores those who are new. */
  async add(players: readonly Player[]): Promise<void> {
    if (!this.insert(players)) return
    this.onAdded(this.list())
    await this.save()
  }

  /** Each round names its player, so the history can give back those of whom the state has nothing. */
  recover(players: Iterable<Player>): Promise<void> {
    const cells = this.state.cells('players')
    return this.add([...players].filter(({ id, name }) => !cells.has(id) && checkName(name).ok))
  }

  async enter(typed: string): Promise<Reply<void>> {
    const player = this.named(typed)
    if (!player.ok) return player
    this.insert([player.value])
    return this.switchTo(player.value.id)
  }

  async switchTo(id: string): Promise<Reply<void>> {
    if (!this.has(id)) return fail({ key: 'data.player.unknown' })
    this.atWindow = id
    this.state.set('all', 'current', id)
    return ok(await this.save())
  }

  async rename(id: string, typed: string): Promise<Reply<void>> {
    const player = this.changeable(id)
    if (!player.ok) return player
    const name = checkPlayerName(typed)
    if (!name.ok) return name
    const holder = this.roll.byName.get(nameKey(name.value))
    if (holder && holder.id !== id) {
      return fail({ key: 'data.name.taken', values: { name: holder.name } })
    }
    this.state.set('players', id, { ...player.value, name: name.value })
    return ok(await this.save())
  }

  /** Their settings and games in progress go. All that they have finished stays. */
  async remove(id: string): Promise<Reply<void>> {
    const { state } = this
    const player = this.changeable(id)
    if (!player.ok) return player
    state.set('players', id, { ...player.value, removed: true })
    for (const group of ['setting', 'play', 'bag'].map((kind) => groupOf(kind, id))) {
      for (const [name] of state.values(group)) state.set(group, name, null)
    }
    return ok(await this.save())
  }

  /** A setting is wrapped, because null is one of its values and means a removal in the state. */
  async changeSettings(id: string, changes: Partial<Settings>): Promise<void> {
    if (!this.has(id)) return
    for (const [name, is] of Object.entries(changes)) {
      if (is !== undefined) this.state.set(groupOf('setting', id), name, { is })
    }
    await this.save()
  }

  private changeable(id: string): Reply<StoredPlayer> {
    if (id === GUEST.id) return fail({ key: 'data.player.guest' })
    if (!this.has(id)) return fail({ key: 'data.player.unknown' })
    return ok(this.state.get('players', id) as StoredPlayer)
  }

  /** Whether anyone was new. They may be well known on a computer whose files are yet to arrive. */
  private insert(players: readonly Player[]): boolean {
    const { state, roll } = this
    const settings = state
      .values(groupOf('setting', this.current().id))
      .filter(([name]) => !NOT_PASSED_ON.includes(name))
    const fresh = new Map(players.map((player) => [nameKey(player.name), player]))
    const since = Math.max(Date.now(), state.latest + 1)
    let count = 0
    for (const [key, { id, name }] of fresh) {
      if (roll.players.has(id) || roll.byName.has(key)) continue
      state.propose('players', id, { name, since: since + state.cells('players').size })
      for (const [setting, value] of settings) state.propose(groupOf('setting', id), setting, value)
      count++
    }
    return count > 0
  }

  /** An id comes from the first name, so that Ann is one player on all computers. */
  private idFor(name: string): string {
    const returning = this.roll.removedByName.get(nameKey(name))
    if (returning) return returning.id
    for (let attempt = 0; ; attempt++) {
      const hash = createHash('sha256').update(`${attempt}:${nameKey(name)}`)
      const id = `p${hash.digest('hex').slice(0, 15)}`
      if (!this.has(id) && !this.roll.removed.has(id)) return id
    }
  }
}

export function isSetting(name: string, value: unknown): boolean {
  const schemas = settingsSchema.shape
  return (
    Object.hasOwn(schemas, name) &&
    ifKnown<unknown>(schemas[name as keyof Settings], value) !== undefined
  )
}

/** Two computers may have given one name to different players. Then the later gets a number. */
function rollOf(state: State): Roll {
  const roll: Roll = {
    version: state.versionOf('players'),
    players: new Map([[GUEST.id, GUEST]]),
    byName: new Map(),
    removed: new Map(),
    removedByName: new Map(),
  }
  const stored = (state.values('players') as [string, StoredPlayer][])
    .filter(([id, { name }]) => id !== GUEST.id && typeof name === 'string' && checkName(name).ok)
    .sort(([id, a], [other, b]) => a.since - b.since || (id < other ? -1 : 1))
  for (const [id, { name: wanted, removed }] of stored) {
    let name = wanted
    for (let number = 2; !removed && roll.byName.has(nameKey(name)); number++) {
      name = `${[...wanted].slice(0, MAX_NAME_LENGTH - 10).join('')} ${number}`
    }
    const [byId, byName] = removed
      ? [roll.removed, roll.removedByName]
      : [roll.players, roll.byName]
    byId.set(id, { id, name })
    byName.set(nameKey(name), { id, name })
  }
  return roll
}
