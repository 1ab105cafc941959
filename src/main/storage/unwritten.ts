import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { GameRecord } from '../../core/stats/record'
import type { Message } from '../../core/text/translator'
import { damagedCopy, newerFile, textOf, writeAtomically, type DamagedCopy } from './files'
import { intactIn, linesOfIntact, parseLine, type Intact } from './history-lines'
import type { SeenRounds } from './seen-rounds'

interface Place {
  path: string
  /** What the file held when it was last read. */
  bytes?: Buffer
  isNewer?: boolean
  damage?: DamagedCopy
}

/** Results that are not in the history yet, kept across restarts in the first folder that works. */
export class Unwritten implements Intact {
  records: GameRecord[] = []
  unknown: string[] = []
  /** What is wrong with the files as they were found. */
  readonly notices: Message[] = []
  private readonly places: Place[]
  private readonly onDisk = new WeakSet<GameRecord>()

  constructor(
    folders: readonly string[],
    private readonly known: SeenRounds,
  ) {
    this.places = folders.map((folder) => ({ path: join(folder, 'unwritten.jsonl') }))
  }

  /** Whether a kill would lose none of them. */
  get isSafe(): boolean {
    return this.records.every((record) => this.onDisk.has(record))
  }

  /** Takes in what the files hold, to which another computer may add. Says whether any is new. */
  async read(): Promise<boolean> {
    const before = this.records.length
    for (const place of this.places) {
      const bytes = await readFile(place.path).catch(() => undefined)
      if (bytes && !place.bytes?.equals(bytes)) await this.takeIn(place, bytes)
    }
    return this.records.length > before
  }

  async keep(): Promise<void> {
    if (this.isSafe) return
    const records = [...this.records]
    const bytes = Buffer.from([...linesOfIntact(this)].join(''))
    for (const place of this.places.filter(({ isNewer }) => !isNewer)) {
      try {
        await place.damage?.keep()
        await writeAtomically(place.path, bytes)
      } catch {
        continue
      }
      place.bytes = bytes
      for (const record of records) this.onDisk.add(record)
      return
    }
  }

  /** Forgets what has reached the history. A file goes unless it has gained more meanwhile. */
  async drop(written: Intact): Promise<void> {
    const gone = new Set<unknown>([...written.records, ...written.unknown])
    this.records = this.records.filter((record) => !gone.has(record))
    this.unknown = this.unknown.filter((line) => !gone.has(line))
    if (this.records.length + this.unknown.length > 0) return
    for (const { path, bytes, isNewer, damage } of this.places) {
      if (!bytes || isNewer) continue
      try {
        if (!bytes.equals(await readFile(path))) continue
        await damage?.keep()
        await rm(path)
      } catch {
        // A file that stays does no harm: repeats count once.
      }
    }
  }

  private async takeIn(place: Place, bytes: Buffer): Promise<void> {
    const texts = (await textOf(bytes)).split('\n')
    const lines = texts.map((text) => parseLine(text))
    place.bytes = bytes
    place.isNewer = lines.includes('newer')
    if (place.isNewer) return void this.notices.push(newerFile(place.path))
    if (lines.includes('damaged')) {
      place.damage = damagedCopy(place.path, bytes)
      this.notices.push({ key: 'data.damaged.unwritten', values: { copy: place.damage.path } })
    }
    const { records, unknown } = intactIn(texts)
    for (const record of records.filter((found) => this.known.add(found))) {
      this.records.push(record)
      this.onDisk.add(record)
    }
    this.unknown = [...new Set([...this.unknown, ...unknown])]
  }
}
