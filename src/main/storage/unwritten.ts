import { readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { GameRecord } from '../../core/stats/record'
import { writeAtomically } from './files'
import { makeLines, parseLine } from './history-lines'

/** Results that are not in the history yet, kept across restarts in the first folder that works. */
export class Unwritten {
  records: GameRecord[] = []
  private readonly paths: string[]
  /** Files that hold records, and must go once those are in the history. */
  private readonly used = new Set<string>()

  constructor(folders: readonly string[]) {
    this.paths = folders.map((folder) => join(folder, 'unwritten.jsonl'))
    for (const path of this.paths) {
      for (const line of readLines(path).map((text) => parseLine(text))) {
        if (typeof line !== 'object') continue
        this.used.add(path)
        if (!this.records.some(({ id }) => id === line.id)) this.records.push(line)
      }
    }
  }

  /** Says whether the records are on a disk now. */
  async keep(): Promise<boolean> {
    for (const path of this.paths) {
      try {
        await writeAtomically(path, makeLines(this.records))
        this.used.add(path)
        return true
      } catch {
        continue
      }
    }
    return false
  }

  /** Forgets records that have reached the history. */
  async drop(written: readonly GameRecord[]): Promise<void> {
    this.records = this.records.filter((record) => !written.includes(record))
    if (this.records.length > 0) return
    for (const path of this.used) await rm(path, { force: true }).catch(() => {})
    this.used.clear()
  }
}

function readLines(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').split('\n')
  } catch {
    return []
  }
}
