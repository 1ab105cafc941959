import * as z from 'zod'
import { idSchema } from '../../core/game/schema'
import { checkName, GUEST, MAX_NAME_LENGTH, nameKey, type Player } from '../../core/basics/players'
import type { Settings } from '../../core/settings'
import { isFormat1 } from './format-1'
import type { Salvage } from './salvage'
import type { Layout } from './shared-file'

const size = z.int().min(1).max(100_000)
const position = z.int().min(-100_000).max(100_000)
const placementSchema = z.object({
  x: position,
  y: position,
  width: size,
  height: size,
  maximized: z.boolean(),
})

const playerSchema = z
  .object({ id: idSchema, name: z.string(), settings: z.unknown().optional() })
  .refine(({ id, name }) => (id === GUEST.id ? name === '' : checkName(name).ok))
const storedSettingsSchema = z.record(z.string(), z.unknown())

/** Where the window was, frame included, when it was last not maximised. */
export type Placement = z.infer<typeof placementSchema>

export interface StoredPlayer extends Player {
  /** Only those that version 1.0 knows. */
  settings: Partial<Settings>
}

/** What `settings.json` holds. */
export class SettingsState {
  current = GUEST.id
  /** By id, the guest first. */
  readonly players = new Map<string, StoredPlayer>()
  /** By id. Their games are still in the history, so their ids go to nobody else. */
  readonly removed = new Map<string, Player>()
  window?: Placement
  /** False while the history may have players whom this file lacks. */
  complete = false
  private readonly idsByName = new Map<string, string>()
  private readonly removedIdsByName = new Map<string, string>()

  named(name: string): StoredPlayer | undefined {
    return this.players.get(this.idsByName.get(nameKey(name)) ?? '')
  }

  removedNamed(name: string): Player | undefined {
    return this.removed.get(this.removedIdsByName.get(nameKey(name)) ?? '')
  }

  /** Adds or renames. Another computer may have given the name away, and then it gets a number. */
  put({ id, name: wanted, settings }: StoredPlayer): void {
    let name = wanted
    for (let number = 2; (this.named(name)?.id ?? id) !== id; number++) {
      name = `${[...wanted].slice(0, MAX_NAME_LENGTH - 10).join('')} ${number}`
    }
    this.freeName(id)
    this.removed.delete(id)
    this.players.set(id, { id, name, settings })
    this.idsByName.set(nameKey(name), id)
  }

  addMissing(players: Iterable<StoredPlayer>): void {
    for (const player of players) {
      if (!this.players.has(player.id) && !this.removed.has(player.id)) this.put(player)
    }
  }

  remove({ id, name }: Player): void {
    this.freeName(id)
    this.players.delete(id)
    this.removed.set(id, { id, name })
    this.removedIdsByName.set(nameKey(name), id)
  }

  private freeName(id: string): void {
    const player = this.players.get(id)
    if (player) this.idsByName.delete(nameKey(player.name))
  }
}

export const SETTINGS_LAYOUT: Layout<SettingsState> = {
  name: 'settings.json',
  format: 1,
  damaged: 'data.damaged.settings',

  read(json, salvage, before) {
    const state = new SettingsState()
    state.put({ ...GUEST, settings: {} })
    for (const player of salvage.list(playerSchema, json.removed)) {
      if (player.id !== GUEST.id) state.remove(player)
    }
    for (const { id, name, settings } of salvage.list(playerSchema, json.players)) {
      if (id !== GUEST.id && (state.players.has(id) || state.named(name))) salvage.isDamaged = true
      else state.put({ id, name, settings: readSettings(salvage, settings) })
    }
    // A sync tool may put another computer's file in place of ours. Who is missing was not removed.
    state.addMissing(before?.players.values() ?? [])
    state.current = salvage.optional(idSchema, json.current) ?? GUEST.id
    state.window = salvage.optional(placementSchema, json.window)
    state.complete = json.complete === true && !salvage.isDamaged
    return state
  },

  write: ({ current, players, removed, window, complete }) => ({
    current,
    players: [...players.values()],
    removed: [...removed.values()],
    window,
    complete,
  }),
}

function readSettings(salvage: Salvage, value: unknown): Partial<Settings> {
  const stored = Object.entries(salvage.optional(storedSettingsSchema, value) ?? {})
  const sound = stored.filter(([name, setting]) => isFormat1.setting(name, setting))
  if (sound.length < stored.length) salvage.isDamaged = true
  return Object.fromEntries(sound)
}
