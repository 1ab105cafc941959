// Changes to the history other than an append. Each writes a new file and then swaps it in.
import { existsSync } from 'node:fs'
import { mkdir, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { stampOf } from '../../core/basics/stamp'
import type { GameRecord } from '../../core/stats/record'
import { cannotRead, damagedCopy, writeAtomically, type Piece } from './files'
import { intactIn, linesOfIntact, parseLine, type Intact } from './history-lines'
import { chunksOf, endsWithNewline, linesOf, sizeOf, surveyOf } from './line-file'
import { SeenRounds } from './seen-rounds'

/** Gives up if another computer has added to the file meanwhile, rather than write over that. */
function replace(path: string, size: number, content: AsyncIterable<Piece>): Promise<void> {
  async function* unlessChanged(): AsyncGenerator<Piece> {
    yield* content
    if ((await sizeOf(path)) !== size) throw Object.assign(new Error(path), { code: 'EBUSY' })
  }
  return writeAtomically(path, unlessChanged())
}

export async function extend(path: string, size: number, more: Intact): Promise<void> {
  async function* content(): AsyncGenerator<string | Buffer> {
    yield* chunksOf(path, 0, size)
    if (!(await endsWithNewline(path, size))) yield '\n'
    yield* linesOfIntact(more)
  }
  await replace(path, size, content())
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
  await replace(path, size, content())
}

export function rewriteAsUtf8(path: string, size: number): Promise<void> {
  return rewrite(path, size, (text) => `${text}\n`)
}

/** Leaves of each damaged line only the whole records that it holds. */
export function repair(path: string, size: number, damaged: ReadonlySet<number>): Promise<void> {
  return rewrite(path, size, (text, number) =>
    damaged.has(number) ? [...linesOfIntact(intactIn([text]))].join('') : `${text}\n`,
  )
}

/** Gives the number of rounds that went. */
export async function rewriteWithout(
  path: string,
  size: number,
  test: (record: GameRecord) => boolean,
): Promise<number> {
  const removed = new SeenRounds()
  await rewrite(path, size, (text) => {
    const line = parseLine(text)
    if (typeof line !== 'object' || !test(line)) return `${text}\n`
    removed.add(line)
    return ''
  })
  return removed.size
}

export async function keepDamaged(path: string, size: number): Promise<string> {
  const copy = damagedCopy(path, chunksOf(path, 0, size), (await surveyOf(path, size)).checksum)
  await copy.keep()
  return copy.path
}

export async function keepBackup(path: string, size: number): Promise<string> {
  const folder = join(dirname(path), 'backups')
  if (!existsSync(folder)) await mkdir(folder)
  const { date, time } = stampOf(new Date())
  const stem = join(folder, `history-${date}-${time.replaceAll(':', '')}`)
  let backup = `${stem}.jsonl`
  for (let number = 2; existsSync(backup); number++) backup = `${stem}-${number}.jsonl`
  await writeAtomically(backup, chunksOf(path, 0, size))
  return backup
}

/** What a history holds that is neither in the `present` files nor `seen`. */
export async function missingFrom(
  other: string,
  present: readonly string[],
  seen: SeenRounds,
): Promise<Reply<Intact>> {
  const missing: Intact = { records: [], unknown: [] }
  const seenUnknown = new Set<string>()
  for (const path of [...present, other]) {
    try {
      const size = path === other ? (await stat(path)).size : await sizeOf(path)
      for await (const { lines } of linesOf(path, 0, size)) {
        const intact = intactIn(lines)
        const records = intact.records.filter((record) => seen.add(record))
        const unknown = intact.unknown.filter(
          (line) => seenUnknown.size < seenUnknown.add(line).size,
        )
        if (path !== other) continue
        for (const record of records) missing.records.push(record)
        for (const line of unknown) missing.unknown.push(line)
      }
    } catch (error) {
      return fail(cannotRead(path, error))
    }
  }
  return ok(missing)
}
