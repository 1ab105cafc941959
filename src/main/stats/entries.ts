import { rm } from 'node:fs/promises'
import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/result'
import { entryOf, type Entry, type Keyed } from '../../core/stats/entry'
import type { GameRecord } from '../../core/stats/record'
import { writeAtomically } from '../storage/files'
import type { History } from '../storage/history'
import { linesOf, recordsIn, sizeOf } from '../storage/history-lines'
import { indexPathOf, makeIndex, readIndex } from './history-index'
import { visitAll, type Progress } from './progress'

/** Fewer games than this are read from the history in no time, and not worth a new index. */
export const WORTH_INDEXING = 2000

/** The history's games as entries: read once, and then kept up with it. Calls must take turns. */
export class Entries {
  readonly #games = new Map<string, Keyed>()
  /** null until the history is read, and again once it has changed other than by growing. */
  #all: Entry[] | null = null
  #arrived: GameRecord[] = []
  #rewrites = 0
  #indexed = 0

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

  /** Does nothing unless the entries are exactly the file's. An index is never worth an error. */
  async saveIndex(): Promise<void> {
    const { history } = this
    const rewrites = this.#rewrites
    if (!this.#all || this.#all.length - this.#indexed < WORTH_INDEXING) return
    try {
      const bytes = await sizeOf(history.path)
      if (!this.#all || bytes !== history.bytes || history.waiting + this.#arrived.length > 0)
        return
      const entries = [...this.#all]
      this.#indexed = entries.length
      const index = await makeIndex(history.path, bytes, entries)
      if (rewrites === this.#rewrites) await writeAtomically(indexPathOf(history.path), index)
    } catch {
      // The next start reads the history itself.
    }
  }

  async #read(progress: Progress): Promise<Reply<Entry[]>> {
    this.#arrived = []
    this.#indexed = 0
    // Only the history itself knows the games that wait to be written.
    const indexed = this.history.waiting === 0 && (await this.#readIndexed().catch(() => null))
    if (indexed) return ok(indexed)
    const entries: Entry[] = []
    const read = await this.history.read(
      (record) => entries.push(entryOf(record, this.#games)),
      progress,
    )
    this.#arrived = []
    return read.ok ? ok(entries) : read
  }

  /** The index, and the lines that the history has gained since it was made. */
  async #readIndexed(): Promise<Entry[] | null> {
    const { path } = this.history
    const index = await readIndex(path, this.#games)
    if (!index) return rm(indexPathOf(path), { force: true }).then(() => null)
    const later = new Map<string, GameRecord>()
    const keep = (record: GameRecord): unknown =>
      later.has(record.id) || later.set(record.id, record)
    for await (const { lines } of linesOf(path, index.bytes, await sizeOf(path))) {
      recordsIn(lines).forEach(keep)
    }
    this.#arrived.forEach(keep)
    if (later.size > 0) for (const { id } of index.entries) later.delete(id)
    this.#arrived = [...later.values()]
    this.#indexed = index.entries.length
    return index.entries
  }
}
