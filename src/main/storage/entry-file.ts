import * as z from 'zod'
import type { Reply } from '../../core/api/verb'
import { idSchema } from '../../core/game/schema'
import { ok } from '../../core/basics/result'
import type { Message } from '../../core/text/translator'
import type { DataFolder } from './data-folder'
import { FORMAT } from './files'
import { ifKnown } from './salvage'
import { SharedFile } from './shared-file'

const entrySchema = z.object({
  playerId: idSchema,
  kind: z.string(),
  key: z.string(),
  value: z.unknown(),
})

type Entry = z.infer<typeof entrySchema>
/** By player, then by kind and key. */
type Entries = Map<string, Map<string, Entry>>

const placeOf = (kind: string, key: string): string => JSON.stringify([kind, key])

function put(entries: Entries, entry: Entry): void {
  const own = entries.get(entry.playerId) ?? new Map<string, Entry>()
  entries.set(entry.playerId, own.set(placeOf(entry.kind, entry.key), entry))
}

const all = (entries: Entries): Entry[] => [...entries.values()].flatMap((own) => [...own.values()])

/**
 * A file that version 1.0 does not know: values by player, kind and key. One that `schemaOf` does
 * not describe is a later version's, and is kept as it is but given to nobody.
 */
export class EntryFile extends SharedFile<Entries> {
  constructor(
    folder: DataFolder,
    name: string,
    damaged: Message['key'],
    private readonly schemaOf: (kind: string, key: string) => z.ZodType | undefined,
  ) {
    super(folder, {
      name,
      format: FORMAT,
      damaged,
      read(json, salvage) {
        const entries: Entries = new Map()
        for (const entry of salvage.list(entrySchema, json.entries)) put(entries, entry)
        return entries
      },
      write: (entries) => ({ entries: all(entries) }),
    })
  }

  get unknownCount(): number {
    return all(this.state).filter((entry) => this.known(entry) === undefined).length
  }

  /** A player's known values of one kind, with their keys. */
  list<Value>(playerId: string, kind: string, entries = this.state): [key: string, value: Value][] {
    return [...(entries.get(playerId)?.values() ?? [])].flatMap((entry) => {
      const value = entry.kind === kind ? this.known(entry) : undefined
      return value === undefined ? [] : [[entry.key, value as Value]]
    })
  }

  holdsUnknown(playerId: string, kind: string, key: string): boolean {
    const entry = this.state.get(playerId)?.get(placeOf(kind, key))
    return entry !== undefined && this.known(entry) === undefined
  }

  /** `spares` says of a value that the file turns out to hold there whether it stays instead. */
  set<Value>(
    playerId: string,
    kind: string,
    key: string,
    value: Value,
    spares?: (found: Value) => boolean,
  ): void {
    this.change((entries) => {
      const entry = entries.get(playerId)?.get(placeOf(kind, key))
      const found = entry && spares && (this.known(entry) as Value | undefined)
      if (!found || !spares(found)) put(entries, { playerId, kind, key, value })
    })
  }

  delete(playerId: string, kind: string, key: string): void {
    const place = placeOf(kind, key)
    if (!this.state.get(playerId)?.has(place)) return
    this.change((entries) => entries.get(playerId)?.delete(place))
  }

  /** Takes from a copy of this file the values that it lacks, for the players that `wants` accepts. */
  async mergeCopy(name: string, wants: (playerId: string) => boolean): Promise<Reply<void>> {
    const copy = await this.readCopy(name)
    if (!copy.ok) return copy
    const wanted = all(copy.value).filter(({ playerId }) => wants(playerId))
    if (wanted.length === 0) return ok(undefined)
    this.change((entries) => {
      for (const entry of wanted) {
        if (!entries.get(entry.playerId)?.has(placeOf(entry.kind, entry.key))) put(entries, entry)
      }
    })
    return ok(undefined)
  }

  forget(playerId: string): void {
    if (this.state.has(playerId)) this.change((entries) => entries.delete(playerId))
  }

  private known({ kind, key, value }: Entry): unknown {
    return ifKnown(this.schemaOf(kind, key), value)
  }
}

/** Looks a schema up by a name that comes from a file. */
export function schemaIn(schemas: Record<string, z.ZodType>, name: string): z.ZodType | undefined {
  return Object.hasOwn(schemas, name) ? schemas[name] : undefined
}
