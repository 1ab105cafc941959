// Changes to the history other than an append. Each writes a new file and then swaps it in.
import { existsSync } from 'node:fs'
import { mkdir, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import { stampOf } from '../../core/stamp'
import type { GameRecord } from '../../core/stats/record'
import { cannotRead, damagedCopy, writeAtomically } from './files'
import {
  checksumOf,
  chunksOf,
  endsWithNewline,
  intactIn,
  linesOf,
  makeLine,
  makeLines,
  parseLine,
  recordsIn,
} from './history-lines'

export async function extend(path: string, size: number, records: GameRecord[]): Promise<void> {
  async function* content(): AsyncGenerator<string | Buffer> {
    yield* chunksOf(path, 0, size)
    if (!(await endsWithNewline(path, size))) yield '\n'
    yield* makeLines(records)
  }
  await writeAtomically(path, content())
}

/** `change` gives what stands for each line, with its line end. Lines are counted from 1. */
async function rewrite(
  path: string,
  size: number,
  change: (text: string, number: number) => string,
): Promise<void> {
  async function* content(): AsyncGenerator<string> {
    let number = 0
    for await (const { lines } of linesOf(path, 0, size)) {
      yield lines.map((text) => change(text, ++number)).join('')
    }
  }
  await writeAtomically(path, content())
}

/** Leaves of each damaged line only the whole records that it holds. */
export function repair(path: string, size: number, damaged: ReadonlySet<number>): Promise<void> {
  return rewrite(path, size, (text, number) =>
    damaged.has(number) ? intactIn(text).map(makeLine).join('') : `${text}\n`,
  )
}

/** Gives the number of rounds that went. */
export async function rewriteWithout(
  path: string,
  size: number,
  test: (record: GameRecord) => boolean,
): Promise<number> {
  const removed = new Set<string>()
  await rewrite(path, size, (text) => {
    const line = parseLine(text)
    if (typeof line !== 'object' || !test(line)) return `${text}\n`
    removed.add(line.id)
    return ''
  })
  return removed.size
}

export async function keepDamaged(path: string, size: number): Promise<string> {
  const copy = damagedCopy(path, chunksOf(path, 0, size), await checksumOf(path, 0, size))
  await copy.keep()
  return copy.path
}

export async function keepBackup(path: string, size: number): Promise<string> {
  const folder = join(dirname(path), 'backups')
  await mkdir(folder, { recursive: true })
  const { date, time } = stampOf(new Date())
  const stem = join(folder, `history-${date}-${time.replaceAll(':', '')}`)
  let backup = `${stem}.jsonl`
  for (let number = 2; existsSync(backup); number++) backup = `${stem}-${number}.jsonl`
  await writeAtomically(backup, chunksOf(path, 0, size))
  return backup
}

/** The records of a backup whose ids are not among `present`, which grows by them. */
export async function missingFrom(
  backup: string,
  present: Set<string>,
): Promise<Reply<GameRecord[]>> {
  const missing: GameRecord[] = []
  try {
    for await (const { lines } of linesOf(backup, 0, (await stat(backup)).size)) {
      for (const record of recordsIn(lines)) {
        if (present.has(record.id)) continue
        present.add(record.id)
        missing.push(record)
      }
    }
  } catch (error) {
    return fail(cannotRead(backup, error))
  }
  return ok(missing)
}
