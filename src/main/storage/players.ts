import { createHash } from 'node:crypto'
import type { Reply } from '../../core/api/verb'
import { checkName, GUEST, nameKey, type Player } from '../../core/players'
import { fail, ok } from '../../core/result'
import type { Settings } from '../../core/settings'
import type { KnownPlayers } from '../../core/stats/known-players'
import { nameFaultMessage } from '../../core/text/names'
import type { SettingsFile, StoredPlayer } from './settings-file'

export function checkPlayerName(typed: string): Reply<string> {
  const name = checkName(typed)
  return name.ok ? name : fail(nameFaultMessage(name.error))
}

const plain = ({ id, name }: Player): Player => ({ id, name })

/** The players and their settings. A change counts at once, whether or not it can be written. */
export class Players {
  /** Called when players were added by anything but the player at the window. */
  onAdded: (players: Player[]) => void = () => {}

  constructor(
    private readonly state: SettingsFile,
    private readonly save: () => Promise<void>,
  ) {}

  /** The guest first. */
  list(): Player[] {
    return this.state.players.map(plain)
  }

  /** With those who were removed, whose games are still in the history. */
  known(): KnownPlayers {
    return { players: this.list(), removed: this.state.removed.map(plain) }
  }

  current(): Player {
    return plain(this.byId(this.state.current) ?? GUEST)
  }

  /** Someone who is not a player yet would start with the current settings. */
  settingsOf(id: string): Settings {
    return (this.byId(id) ?? this.byId(this.state.current) ?? this.state.players[0]).settings
  }

  /** The player of that name, or else the one who would be created. No name is the guest. */
  named(typed: string): Reply<Player> {
    if (typed.trim() === '') return ok(GUEST)
    const name = checkPlayerName(typed)
    if (!name.ok) return name
    const known = this.byName(name.value)
    return ok(known ? plain(known) : { id: this.idFor(name.value), name: name.value })
  }

  /** Stores those who are new. */
  async add(players: readonly Player[]): Promise<void> {
    if (!this.insert(players)) return
    this.onAdded(this.list())
    await this.save()
  }

  async enter(typed: string): Promise<Reply<void>> {
    const player = this.named(typed)
    if (!player.ok) return player
    this.insert([player.value])
    return this.switchTo(player.value.id)
  }

  async switchTo(id: string): Promise<Reply<void>> {
    if (!this.byId(id)) return fail({ key: 'data.player.unknown' })
    this.state.current = id
    return ok(await this.save())
  }

  async rename(id: string, typed: string): Promise<Reply<void>> {
    const player = this.changeable(id)
    if (!player.ok) return player
    const name = checkPlayerName(typed)
    if (!name.ok) return name
    const holder = this.byName(name.value)
    if (holder && holder.id !== id) {
      return fail({ key: 'data.name.taken', values: { name: holder.name } })
    }
    player.value.name = name.value
    return ok(await this.save())
  }

  async remove(id: string): Promise<Reply<void>> {
    const player = this.changeable(id)
    if (!player.ok) return player
    const { state } = this
    state.players.splice(state.players.indexOf(player.value), 1)
    state.removed.push(plain(player.value))
    if (state.current === id) state.current = GUEST.id
    return ok(await this.save())
  }

  async changeSettings(id: string, changes: Partial<Settings>): Promise<void> {
    const player = this.byId(id)
    if (!player) return
    const given = Object.entries(changes).filter(([, value]) => value !== undefined)
    player.settings = { ...player.settings, ...Object.fromEntries(given) }
    await this.save()
  }

  private byId(id: string): StoredPlayer | undefined {
    return this.state.players.find((player) => player.id === id)
  }

  private byName(name: string): StoredPlayer | undefined {
    const key = nameKey(name)
    return this.state.players.find((player) => nameKey(player.name) === key)
  }

  private changeable(id: string): Reply<StoredPlayer> {
    if (id === GUEST.id) return fail({ key: 'data.player.guest' })
    const player = this.byId(id)
    return player ? ok(player) : fail({ key: 'data.player.unknown' })
  }

  /** Whether anyone was new. */
  private insert(players: readonly Player[]): boolean {
    const { state } = this
    const before = state.players.length
    const ids = new Set(state.players.map(({ id }) => id))
    const keys = new Set(state.players.map(({ name }) => nameKey(name)))
    for (const { id, name } of players) {
      if (ids.has(id) || keys.has(nameKey(name))) continue
      ids.add(id)
      keys.add(nameKey(name))
      state.players.push({ id, name, settings: this.settingsOf(state.current) })
    }
    state.removed = state.removed.filter(({ id }) => !ids.has(id))
    return state.players.length > before
  }

  /** An id comes from the first name, so a name finds its games even if the settings were lost. */
  private idFor(name: string): string {
    const key = nameKey(name)
    const { players, removed } = this.state
    const returning = removed.findLast((player) => nameKey(player.name) === key)
    if (returning) return returning.id
    for (let attempt = 0; ; attempt++) {
      const id = `p${createHash('sha256').update(`${attempt}:${key}`).digest('hex').slice(0, 15)}`
      if (![...players, ...removed].some((player) => player.id === id)) return id
    }
  }
}
