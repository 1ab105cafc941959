import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import pLimit from 'p-limit'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import type { GameRecord } from '../../core/stats/record'
import type { Message } from '../../core/text/translator'
import { cannotRead, cannotWrite, newerFile } from './files'
import { appendLines, makeLine, sizeOf } from './history-lines'
import {
  extend,
  keepBackup,
  keepDamaged,
  missingFrom,
  repair,
  rewriteWithout,
} from './history-rewrite'
import { markAdded, scanHistory, scanTail, type Damage, type Scan } from './history-scan'
import { Unwritten } from './unwritten'

/** Enough for the rounds that a kill can leave half saved, and little enough to read at once. */
const TAIL_BYTES = 64 * 1024

/** Hears the records that were added, or null when all must be read anew. */
export type Follower = (added: GameRecord[] | null) => void

/** `history.jsonl`: one line per finished round. */
export class History {
  readonly path: string
  /** The file's size, as far as this process knows. */
  bytes = 0
  private newer = false
  private readonly markPath: string
  private readonly unwritten: Unwritten
  /** Ids that the window may send again. */
  private readonly known = new Set<string>()
  private readonly followers = new Set<Follower>()
  // Two queues, so that recording a round never waits for the whole file to be read.
  private readonly writing = pLimit(1)
  private readonly reading = pLimit(1)

  constructor(dataFolder: string, localFolder: string) {
    this.path = join(dataFolder, 'history.jsonl')
    this.markPath = join(localFolder, 'history-checked.json')
    this.unwritten = new Unwritten([dataFolder, localFolder])
  }

  get waiting(): number {
    return this.unwritten.records.length
  }

  /** Whether a kill would lose no record. */
  get isSafe(): boolean {
    return this.unwritten.isSafe
  }

  /** What is wrong with the files of waiting records. */
  get notices(): Message[] {
    return this.unwritten.notices
  }

  /** Finds which of these rounds were recorded after the file had that size, reading no more. */
  open(roundIds: readonly string[], sinceBytes: number): Promise<GameRecord[]> {
    return this.writing(async () => {
      const { records } = this.unwritten
      const recorded = [...records]
      try {
        this.bytes = await sizeOf(this.path)
        const from = Math.max(0, Math.min(sinceBytes, this.bytes) - TAIL_BYTES)
        const ids = [...roundIds, ...records.map(({ id }) => id)]
        const { found, newer } = await scanTail(this.path, from, this.bytes, ids)
        this.newer = newer
        recorded.push(...found)
        await this.unwritten.drop(
          records.filter(({ id }) => found.some((other) => other.id === id)),
        )
      } catch {
        // The check that follows reports a file that cannot be read.
      }
      for (const { id } of recorded) this.known.add(id)
      return recorded
    })
  }

  follow(follower: Follower): () => void {
    this.followers.add(follower)
    return () => void this.followers.delete(follower)
  }

  /** The record counts from now on. `flush` puts it on the disk. */
  add(record: GameRecord): void {
    if (this.known.has(record.id)) return
    this.known.add(record.id)
    this.unwritten.records.push(record)
    this.tell([record])
  }

  /** Appends the waiting records. If that fails they are kept elsewhere, and go on waiting. */
  flush(): Promise<Reply<void>> {
    return this.writing(async () => {
      const records = [...this.unwritten.records]
      if (records.length === 0) return ok(undefined)
      const appended = await this.attempt(async () => {
        this.bytes = await appendLines(this.path, records.map(makeLine).join(''))
      })
      await (appended.ok ? this.unwritten.drop(records) : this.unwritten.keep())
      return appended
    })
  }

  /** Visits each intact record once, those that wait to be written or are added meanwhile too. */
  read(
    visit: (record: GameRecord) => void,
    onProgress?: Scan['onProgress'],
  ): Promise<Reply<Damage>> {
    const seen = new Set<string>()
    const once = (record: GameRecord): void => {
      if (seen.size < seen.add(record.id).size) visit(record)
    }
    return this.reading(async () => {
      const late = [...this.unwritten.records]
      const stop = this.follow((added) => late.push(...(added ?? [])))
      const damage = await this.scan({ visit: once, onProgress })
      stop()
      if (damage.ok) late.forEach(once)
      return damage
    })
  }

  /** Checks what no earlier check has covered, and sets damage aside. Gives what is to be told. */
  check(): Promise<Message | null> {
    return this.reading(async () => {
      const damage = await this.scan({})
      if (!damage.ok) return damage.error
      if (this.newer) return newerFile(this.path)
      const { damagedLines } = damage.value
      if (damagedLines.length === 0) return null
      const values = { count: damagedLines.length, line: damagedLines[0] ?? 0 }
      const copy = await this.change(async (size) => {
        const path = await keepDamaged(this.path, size)
        await repair(this.path, size, new Set(damagedLines))
        return path
      })
      const file = copy.ok ? copy.value : this.path
      return { key: 'data.damaged.history', values: { ...values, copy: file } }
    })
  }

  /** Adds all of the records or none, even if the process is killed. */
  appendAll(records: GameRecord[]): Promise<Reply<void>> {
    return this.reading(() => this.extendBy(records))
  }

  /** Takes records out of the history, and keeps the file as it was as a backup. */
  remove(test: (record: GameRecord) => boolean): Promise<Reply<{ count: number; backup: string }>> {
    return this.reading(async () => {
      const flushed = await this.flush()
      if (!flushed.ok) return flushed
      const removed = await this.change(async (size) => {
        const backup = await keepBackup(this.path, size)
        return { backup, count: await rewriteWithout(this.path, size, test) }
      })
      if (removed.ok) this.tell(null)
      return removed
    })
  }

  /** Puts back what is missing of a backup. Games played since then stay. */
  restore(backup: string): Promise<Reply<number>> {
    return this.reading(async () => {
      const present = new Set(this.unwritten.records.map(({ id }) => id))
      const scanned = await this.scan({ visit: ({ id }) => present.add(id) })
      if (!scanned.ok) return scanned
      const missing = await missingFrom(backup, present)
      if (!missing.ok) return missing
      const added = await this.extendBy(missing.value)
      return added.ok ? ok(missing.value.length) : added
    })
  }

  private async extendBy(records: GameRecord[]): Promise<Reply<void>> {
    if (records.length === 0) return ok(undefined)
    const { path, markPath } = this
    const added = await this.change(async (before) => {
      await extend(path, before, records)
      // The mark is only a cache, and the records are in whatever becomes of it.
      const scan = { path, markPath, size: await sizeOf(path) }
      await markAdded(scan, before, records.length).catch(() => {})
    })
    if (added.ok) this.tell(records)
    return added
  }

  private async scan(options: Pick<Scan, 'visit' | 'onProgress'>): Promise<Reply<Damage>> {
    const { path, markPath } = this
    try {
      const size = await this.writing(() => sizeOf(path))
      const damage = await scanHistory({ path, markPath, size, ...options })
      this.newer = damage.newerLines > 0
      return ok(damage)
    } catch (error) {
      if (!(error instanceof Error && 'code' in error)) throw error
      return fail(cannotRead(path, error))
    }
  }

  /** Replaces the file while nothing is appended. */
  private change<T>(work: (size: number) => Promise<T>): Promise<Reply<T>> {
    return this.writing(() =>
      this.attempt(async () => {
        const result = await work(await sizeOf(this.path))
        this.bytes = await sizeOf(this.path)
        return result
      }),
    )
  }

  private async attempt<T>(write: () => Promise<T>): Promise<Reply<T>> {
    if (this.newer) return fail(newerFile(this.path))
    try {
      await mkdir(dirname(this.path), { recursive: true })
      return ok(await write())
    } catch (error) {
      return fail(cannotWrite(this.path, error))
    }
  }

  private tell(added: GameRecord[] | null): void {
    for (const follower of this.followers) follower(added)
  }
}
