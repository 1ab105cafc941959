import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import { entryOf, type Entry, type Keyed } from '../../core/stats/entry'
import type { GameRecord } from '../../core/stats/record'
import type { History } from '../storage/history'
import { intactIn } from '../storage/history-lines'
import { linesOf } from '../storage/line-file'
import { SeenRounds } from '../storage/seen-rounds'
import { makeRows, parseRows } from './entry-rows'
import { visitAll, type Progress } from './progress'

/** Fewer games than this are read from the history in no time, and not worth a new cache. */
export const WORTH_CACHING = 2000

/** The history's games as entries: read once, and then kept up with it. Calls must take turns. */
export class Entries {
  readonly #games = new Map<string, Keyed>()
  /** null until the history is read, and again once it has changed other than by growing. */
  #all: Entry[] | null = null
  #arrived: GameRecord[] = []
  #rewrites = 0
  #cached = 0

  constructor(private readonly history: History) {
    history.follow((records) => {
      this.#arrived = records ? this.#arrived.concat(records) : []
      if (records) return
      this.#all = null
      this.#rewrites++
    })
  }

  /** Gives the same list for as long as the history only grows, with new games at its end. */
  async current(progress: Progress): Promise<Reply<Entry[]>> {
    // A history that cannot be read is reported by reading it.
    await this.history.file.look().catch(() => {})
    while (!this.#all) {
      const rewrites = this.#rewrites
      const read = await this.#read(progress)
      if (!read.ok) return read
      if (rewrites === this.#rewrites) this.#all = read.value
    }
    const all = this.#all
    await visitAll(this.#arrived.splice(0), (record) => all.push(entryOf(record, this.#games)))
    return ok(all)
  }

  /** Does nothing unless the entries are exactly the file's. A cache is never worth an error. */
  async saveCache(): Promise<void> {
    const { file, unwritten } = this.history
    const [all, rewrites] = [this.#all, this.#rewrites]
    if (!all || all.length - this.#cached < WORTH_CACHING) return
    try {
      await file.scan({})
      const checked = file.wholeChecked
      if (!checked || unwritten.records.length + this.#arrived.length > 0) return
      this.#cached = all.length
      const rows = await makeRows([...all])
      if (rewrites === this.#rewrites) await file.cache.write(checked, rows)
    } catch {
      // The next start reads the history itself.
    }
  }

  async #read(progress: Progress): Promise<Reply<Entry[]>> {
    this.#arrived = []
    this.#cached = 0
    // Only the history itself knows the games that wait to be written.
    const cached =
      this.history.unwritten.records.length === 0 && (await this.#readCached().catch(() => null))
    if (cached) return ok(cached)
    const entries: Entry[] = []
    const read = await this.history.read(
      (record) => entries.push(entryOf(record, this.#games)),
      progress,
    )
    this.#arrived = []
    return read.ok ? ok(entries) : read
  }

  /** The cache, and the lines that the history has gained since it was made. */
  async #readCached(): Promise<Entry[] | null> {
    const { file } = this.history
    const cached = await file.cache.read()
    if (!cached) return null
    const entries = await parseRows(cached.body, this.#games)
    const found: GameRecord[][] = []
    for await (const { lines } of linesOf(file.path, cached.bytes, await file.look())) {
      found.push(intactIn(lines).records)
    }
    const seen = new SeenRounds()
    const later = [...found.flat(), ...this.#arrived].flatMap((record) => seen.add(record) ?? [])
    // Only the moves tell a repeat from a second ending, and the cache has none.
    const ids = new Set(later.map(({ id }) => id))
    if (ids.size > 0 && entries.some(({ id }) => ids.has(id))) return null
    this.#arrived = later
    this.#cached = entries.length
    return entries
  }
}
