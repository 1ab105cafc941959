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
  linesOf,
  makeLines,
  parseLine,
} from './history-lines'

export async function extend(path: string, size: number, records: GameRecord[]): Promise<void> {
  async function* content(): AsyncGenerator<string | Buffer> {
    yield* chunksOf(path, 0, size)
    if (!(await endsWithNewline(path, size))) yield '\n'
    yield* makeLines(records)
  }
  await writeAtomically(path, content())
}

/** Keeps the lines that pass, which are counted from 1. */
export async function rewrite(
  path: string,
  size: number,
  keep: (text: string, number: number) => boolean,
): Promise<void> {
  async function* content(): AsyncGenerator<string> {
    let number = 0
    for await (const { lines } of linesOf(path, 0, size)) {
      yield lines.map((text) => (keep(text, ++number) ? `${text}\n` : '')).join('')
    }
  }
  await writeAtomically(path, content())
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
    if (typeof line !== 'object' || !test(line)) return true
    removed.add(line.id)
    return false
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
      for (const line of lines.map((text) => parseLine(text))) {
        if (typeof line !== 'object' || present.has(line.id)) continue
        present.add(line.id)
        missing.push(line)
      }
    }
  } catch (error) {
    return fail(cannotRead(backup, error))
  }
  return ok(missing)
}
