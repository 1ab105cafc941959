import { readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { GameRecord } from '../../core/stats/record'
import type { Message } from '../../core/text/translator'
import { damagedCopy, newerFile, writeAtomically, type DamagedCopy } from './files'
import { makeLines, parseLine, recordsIn } from './history-lines'

/** Results that are not in the history yet, kept across restarts in the first folder that works. */
export class Unwritten {
  records: GameRecord[] = []
  /** What is wrong with the files as they were found. */
  readonly notices: Message[] = []
  private readonly paths: string[] = []
  /** Files that must go once their records are in the history, with any damage they hold. */
  private readonly used = new Map<string, DamagedCopy | null>()
  private onDisk = new Set<GameRecord>()

  constructor(folders: readonly string[]) {
    for (const folder of folders) this.load(join(folder, 'unwritten.jsonl'))
    this.onDisk = new Set(this.records)
  }

  /** Whether a kill would lose none of them. */
  get isSafe(): boolean {
    return this.records.every((record) => this.onDisk.has(record))
  }

  async keep(): Promise<void> {
    if (this.isSafe) return
    const records = [...this.records]
    for (const path of this.paths) {
      try {
        await this.used.get(path)?.keep()
        await writeAtomically(path, makeLines(records))
      } catch {
        continue
      }
      this.used.set(path, null)
      this.onDisk = new Set(records)
      return
    }
  }

  /** Forgets records that have reached the history. */
  async drop(written: readonly GameRecord[]): Promise<void> {
    this.records = this.records.filter((record) => !written.includes(record))
    if (this.records.length > 0) return
    for (const [path, damage] of this.used) {
      try {
        await damage?.keep()
        await rm(path, { force: true })
        this.used.delete(path)
      } catch {
        // A file that stays does no harm: repeats of an id count once.
      }
    }
  }

  private load(path: string): void {
    let bytes: Buffer
    try {
      bytes = readFileSync(path)
    } catch {
      this.paths.push(path)
      return
    }
    const texts = bytes.toString().split('\n')
    const lines = texts.map((text) => parseLine(text))
    if (lines.includes('newer')) {
      this.notices.push(newerFile(path))
      return
    }
    const damage = lines.includes('damaged') ? damagedCopy(path, bytes) : null
    if (damage) this.notices.push({ key: 'data.damaged.unwritten', values: { copy: damage.path } })
    this.paths.push(path)
    this.used.set(path, damage)
    for (const record of recordsIn(texts)) {
      if (!this.records.some(({ id }) => id === record.id)) this.records.push(record)
    }
  }
}
