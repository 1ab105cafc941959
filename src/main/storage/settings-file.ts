import * as z from 'zod'
import { settingsSchema } from '../../core/api/session'
import { idSchema } from '../../core/game/schema'
import { checkName, GUEST, nameKey, type Player } from '../../core/players'
import { DEFAULT_SETTINGS, type Settings } from '../../core/settings'
import { Salvage } from './salvage'
import type { StoreFile } from './store-file'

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

/** Where the window was, frame included, when it was last not maximised. */
export type Placement = z.infer<typeof placementSchema>

export interface StoredPlayer extends Player {
  settings: Settings
}

export type SettingsFile = {
  current: string
  /** The guest first. */
  players: [StoredPlayer, ...StoredPlayer[]]
  /** Their games are still in the history, so their ids go to nobody else. */
  removed: Player[]
  window?: Placement
  /** False from when the file is lost or damaged until the history has been searched for players. */
  complete: boolean
}

export function readSettingsFile(file: StoreFile): SettingsFile {
  const salvage = new Salvage(() => file.markDamaged())
  const { content } = file
  const found: StoredPlayer[] = []
  for (const { id, name, settings } of salvage.list(playerSchema, content.players)) {
    if (found.some((other) => other.id === id || nameKey(other.name) === nameKey(name))) {
      file.markDamaged()
    } else found.push({ id, name, settings: readSettings(salvage, settings) })
  }
  const guest = found.find(({ id }) => id === GUEST.id) ?? { ...GUEST, settings: DEFAULT_SETTINGS }
  return {
    current: salvage.optional(idSchema, content.current) ?? GUEST.id,
    players: [guest, ...found.filter((player) => player !== guest)],
    removed: salvage.list(playerSchema, content.removed),
    window: salvage.optional(placementSchema, content.window),
    complete: content.complete === true && !file.isDamaged,
  }
}

function readSettings(salvage: Salvage, value: unknown): Settings {
  const stored = salvage.optional(z.record(z.string(), z.unknown()), value) ?? {}
  const sound = Object.entries(settingsSchema.shape).flatMap(([key, schema]) => {
    const setting = salvage.optional<unknown>(schema, stored[key])
    return setting === undefined ? [] : [[key, setting]]
  })
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(sound) }
}
