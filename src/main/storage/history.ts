import pLimit from 'p-limit'
import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import type { GameRecord } from '../../core/stats/record'
import type { Message } from '../../core/text/translator'
import type { DataFolder } from './data-folder'
import { newerFile } from './files'
import { HistoryFile } from './history-file'
import { linesOfIntact, type Intact } from './history-lines'
import {
  extend,
  keepBackup,
  keepDamaged,
  missingFrom,
  repair,
  rewriteWithout,
} from './history-rewrite'
import { scanTail, type Findings, type Scan } from './history-scan'
import { SeenRounds } from './seen-rounds'
import { Unwritten } from './unwritten'

/** Enough for the rounds that a kill can leave half saved, and little enough to read at once. */
const TAIL_BYTES = 64 * 1024

/** Hears the records that were added, or null when all must be read anew. */
type Follower = (added: GameRecord[] | null) => void

/** The finished rounds: those in `history.jsonl`, and those that wait to be written there. */
export class History {
  readonly file: HistoryFile
  readonly unwritten: Unwritten
  /** Rounds that the window may send again. */
  private readonly known = new SeenRounds()
  private readonly followers = new Set<Follower>()
  private isShared = false
  // Two queues, so that recording a round never waits for the whole file to be read.
  private readonly flushing = pLimit(1)
  private readonly reading = pLimit(1)

  constructor(folder: DataFolder, localFolder: string) {
    this.file = new HistoryFile(folder, localFolder)
    this.unwritten = new Unwritten([folder.path, localFolder], this.known)
    this.file.onChangedElsewhere = () => {
      this.isShared = true
      this.tell(null)
    }
  }

  /** Finds which of these rounds were recorded after the file had that size, reading no more. */
  async open(roundIds: readonly string[], sinceBytes: number): Promise<GameRecord[]> {
    const { file, unwritten } = this
    const waiting = [...unwritten.records]
    try {
      const size = await file.look()
      const from = Math.max(0, Math.min(sinceBytes, size) - TAIL_BYTES)
      const ids = [...roundIds, ...waiting.map(({ id }) => id)]
      const { found, newer } = await scanTail(file.path, from, size, ids)
      file.hasNewerFormat = newer
      const written = new SeenRounds(found)
      const records = waiting.filter((record) => !written.add(record))
      await unwritten.drop({ records, unknown: [] })
      for (const record of found) this.known.add(record)
      return [...waiting, ...found]
    } catch {
      // The check that follows reports a file that cannot be read.
      return waiting
    }
  }

  follow(follower: Follower): () => void {
    this.followers.add(follower)
    return () => void this.followers.delete(follower)
  }

  /** The record counts from now on. `flush` puts it on the disk. */
  add(record: GameRecord): void {
    if (!this.known.add(record)) return
    this.unwritten.records.push(record)
    // Another computer may have finished this very round.
    this.tell(this.isShared ? null : [record])
  }

  /** Appends the waiting records. If that fails they are kept elsewhere, and go on waiting. */
  flush(): Promise<Reply<void>> {
    const { file, unwritten } = this
    return this.flushing(async () => {
      if (await unwritten.read()) this.tell(null)
      const waiting = { records: [...unwritten.records], unknown: [...unwritten.unknown] }
      const text = [...linesOfIntact(waiting)].join('')
      if (text === '') return ok(undefined)
      const appended = await file.append(text, soundLinesOf(waiting))
      await (appended.ok ? unwritten.drop(waiting) : unwritten.keep())
      return appended
    })
  }

  /** Visits each intact record once, those that wait to be written or are added meanwhile too. */
  read(
    visit: (record: GameRecord) => void,
    onProgress?: Scan['onProgress'],
  ): Promise<Reply<Findings>> {
    const seen = new SeenRounds()
    const once = (record: GameRecord): void => {
      const fresh = seen.add(record)
      if (fresh) visit(fresh)
    }
    return this.reading(async () => {
      const late = [...this.unwritten.records]
      const stop = this.follow((added) => {
        for (const record of added ?? this.unwritten.records) late.push(record)
      })
      const found = await this.file.scan({ visit: once, onProgress })
      stop()
      if (found.ok) late.forEach(once)
      return found
    })
  }

  /** Checks what no earlier check has covered, and sets damage aside. Gives what is to be told. */
  check(): Promise<{ notice?: Message; unknownCount: number }> {
    const { file } = this
    return this.reading(async () => {
      const found = await file.scan({})
      if (!found.ok) return { notice: found.error, unknownCount: 0 }
      const { damagedLines, unknownLines } = found.value
      const unknownCount = unknownLines.length
      if (file.hasNewerFormat) return { notice: newerFile(file.path), unknownCount }
      if (damagedLines.length === 0) return { unknownCount }
      const kept = await file.write(async (size) => {
        const path = await keepDamaged(file.path, size)
        await repair(file.path, size, new Set(damagedLines))
        return path
      })
      const copy = kept.ok ? kept.value : file.path
      const values = { count: damagedLines.length, line: damagedLines[0] ?? 0, copy }
      return { notice: { key: 'data.damaged.history', values }, unknownCount }
    })
  }

  /** Adds all of the records or none, even if the process is killed. */
  appendAll(records: GameRecord[]): Promise<Reply<void>> {
    return this.reading(() => this.extendBy({ records, unknown: [] }))
  }

  /** Takes records out of the history, and keeps the file as it was as a backup. */
  remove(test: (record: GameRecord) => boolean): Promise<Reply<{ count: number; backup: string }>> {
    const { path } = this.file
    return this.reading(async () => {
      const flushed = await this.flush()
      if (!flushed.ok) return flushed
      const removed = await this.file.write(async (size) => {
        const backup = await keepBackup(path, size)
        return { backup, count: await rewriteWithout(path, size, test) }
      })
      if (removed.ok) this.tell(null)
      return removed
    })
  }

  /** Adds the games of another history that neither this one nor the files in `except` have. */
  takeIn(other: string, except: readonly string[] = []): Promise<Reply<number>> {
    return this.reading(async () => {
      const present = [this.file.path, ...except]
      const missing = await missingFrom(other, present, new SeenRounds(this.unwritten.records))
      if (!missing.ok) return missing
      const added = await this.extendBy(missing.value, false)
      return added.ok ? ok(missing.value.records.length) : added
    })
  }

  private async extendBy(more: Intact, haveNewIds = true): Promise<Reply<void>> {
    const { file } = this
    if (more.records.length + more.unknown.length === 0) return ok(undefined)
    const added = await file.write((size) => extend(file.path, size, more), soundLinesOf(more))
    if (added.ok) this.tell(haveNewIds ? more.records : null)
    return added
  }

  private tell(added: GameRecord[] | null): void {
    for (const follower of this.followers) follower(added)
  }
}

function soundLinesOf({ records, unknown }: Intact): number | undefined {
  return unknown.length === 0 ? records.length : undefined
}
