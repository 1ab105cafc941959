import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { settingsSchema } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { GUEST, nameKey, type Player } from '../../core/basics/players'
import { fail, ok } from '../../core/basics/result'
import { DEFAULT_SETTINGS, type Settings } from '../../core/settings'
import type { KnownPlayers } from '../../core/stats/known-players'
import { checkPlayerName } from '../../core/wording/names'
import type { DataFolder } from './data-folder'
import { EntryFile, schemaIn } from './entry-file'
import { isFormat1 } from './format-1'
import { ifKnown } from './salvage'
import { SETTINGS_LAYOUT, type SettingsState, type StoredPlayer } from './settings-file'
import { SharedFile } from './shared-file'

const SETTING = 'setting'

const plain = ({ id, name }: Player): Player => ({ id, name })
const schemaOf = (name: string): ReturnType<typeof schemaIn> => schemaIn(settingsSchema.shape, name)

/** The players and their settings. A change counts at once, whether or not it can be written. */
export class Players {
  readonly file: SharedFile<SettingsState>
  /** The settings, and the values of settings, that version 1.0 does not know. They come first. */
  readonly more: EntryFile
  /** Called when the players were changed by anything but the player at the window. */
  onAdded: (players: Player[]) => void = () => {}
  /** Who is at this window, whoever is at another computer's. */
  private atWindow: StoredPlayer | undefined

  constructor(
    folder: DataFolder,
    private readonly save: () => Promise<void>,
  ) {
    this.file = new SharedFile(folder, SETTINGS_LAYOUT)
    this.more = new EntryFile(
      folder,
      'more-settings.json',
      'data.damaged.settings',
      (kind, name) => (kind === SETTING ? schemaOf(name) : undefined),
    )
  }

  private get state(): SettingsState {
    return this.file.state
  }

  /** The guest first. */
  list(): Player[] {
    return Array.from(this.state.players.values(), plain)
  }

  /** With those who were removed, whose games are still in the history. */
  known(): KnownPlayers {
    return { players: this.list(), removed: [...this.state.removed.values()] }
  }

  has(id: string): boolean {
    return this.state.players.has(id)
  }

  current(): Player {
    const { players, current } = this.state
    this.atWindow = players.get(this.atWindow?.id ?? current) ?? players.get(GUEST.id)
    return plain(this.atWindow ?? GUEST)
  }

  /** After the file was read again. Another computer cannot remove the one who is playing here. */
  fileChanged(): void {
    const { atWindow } = this
    if (atWindow && !this.has(atWindow.id)) this.file.change((state) => state.put(atWindow))
    this.onAdded(this.list())
  }

  /** Someone who is not a player yet would start with the current settings. */
  settingsOf(playerId: string): Settings {
    const id = this.has(playerId) ? playerId : this.current().id
    const stored = Object.entries(this.state.players.get(id)?.settings ?? {}).filter(
      ([name, value]) => ifKnown(schemaOf(name), value) !== undefined,
    )
    const all = [...stored, ...this.more.list(id, SETTING)]
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(all) }
  }

  /** The player of that name, or else the one who would be created. No name is the guest. */
  named(typed: string): Reply<Player> {
    if (typed.trim() === '') return ok(GUEST)
    const name = checkPlayerName(typed)
    if (!name.ok) return name
    const known = this.state.named(name.value)
    return ok(known ? plain(known) : { id: this.idFor(name.value), name: name.value })
  }

  /** Stores those who are new. */
  async add(players: readonly Player[]): Promise<void> {
    if (!this.insert(players)) return
    this.onAdded(this.list())
    await this.save()
  }

  /** Adds the players whom only a copy of the file has, with their settings. */
  async mergeCopy(name: string): Promise<Reply<void>> {
    const copy = await this.file.readCopy(name)
    if (!copy.ok) return copy
    this.file.change((state) => state.addMissing(copy.value.players.values()))
    this.onAdded(this.list())
    return ok(undefined)
  }

  /** While this is false, a start searches the history for players whom the settings lack. */
  markComplete(complete: boolean): Promise<void> {
    this.file.change((state) => (state.complete = complete))
    return this.save()
  }

  async enter(typed: string): Promise<Reply<void>> {
    const player = this.named(typed)
    if (!player.ok) return player
    this.insert([player.value])
    return this.switchTo(player.value.id)
  }

  async switchTo(id: string): Promise<Reply<void>> {
    if (!this.has(id)) return fail({ key: 'data.player.unknown' })
    this.atWindow = this.state.players.get(id)
    this.file.change((state) => (state.current = id))
    return ok(await this.save())
  }

  async rename(id: string, typed: string): Promise<Reply<void>> {
    const player = this.changeable(id)
    if (!player.ok) return player
    const name = checkPlayerName(typed)
    if (!name.ok) return name
    const holder = this.state.named(name.value)
    if (holder && holder.id !== id) {
      return fail({ key: 'data.name.taken', values: { name: holder.name } })
    }
    this.update(id, { name: name.value })
    return ok(await this.save())
  }

  async remove(id: string): Promise<Reply<void>> {
    const player = this.changeable(id)
    if (!player.ok) return player
    this.file.change((state) => {
      state.remove(player.value)
      if (state.current === id) state.current = GUEST.id
    })
    if (this.atWindow?.id === id) this.atWindow = this.state.players.get(GUEST.id)
    this.more.forget(id)
    return ok(await this.save())
  }

  async changeSettings(id: string, changes: Partial<Settings>): Promise<void> {
    if (!this.has(id)) return
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) continue
      const isOld = isFormat1.setting(name, value)
      if (isOld) this.update(id, { settings: { [name]: value } })
      const isUsual = isDeepStrictEqual(value, DEFAULT_SETTINGS[name as keyof Settings])
      if (isOld || isUsual) this.more.delete(id, SETTING, name)
      else this.more.set(id, SETTING, name, value)
    }
    await this.save()
  }

  private update(id: string, changes: Partial<StoredPlayer>): void {
    this.file.change((state) => {
      const old = state.players.get(id)
      if (!old) return
      state.put({ ...old, ...changes, settings: { ...old.settings, ...changes.settings } })
    })
  }

  private changeable(id: string): Reply<StoredPlayer> {
    if (id === GUEST.id) return fail({ key: 'data.player.guest' })
    const player = this.state.players.get(id)
    return player ? ok(player) : fail({ key: 'data.player.unknown' })
  }

  /** Whether anyone was new. */
  private insert(players: readonly Player[]): boolean {
    const before = this.state.players.size
    const model = this.current().id
    const settings = this.state.players.get(model)?.settings ?? {}
    const more = this.more.list(model, SETTING)
    for (const { id, name } of players) {
      if (this.has(id) || this.state.named(name)) continue
      this.file.change((state) => state.players.has(id) || state.put({ id, name, settings }))
      for (const [setting, value] of more) this.more.set(id, SETTING, setting, value)
    }
    return this.state.players.size > before
  }

  /** An id comes from the first name, so a name finds its games even if the settings were lost. */
  private idFor(name: string): string {
    const returning = this.state.removedNamed(name)
    if (returning) return returning.id
    for (let attempt = 0; ; attempt++) {
      const hash = createHash('sha256').update(`${attempt}:${nameKey(name)}`)
      const id = `p${hash.digest('hex').slice(0, 15)}`
      if (!this.has(id) && !this.state.removed.has(id)) return id
    }
  }
}
