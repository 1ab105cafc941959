import { readFile, writeFile } from 'node:fs/promises'
import * as z from 'zod'
import type { GameRecord } from '../../core/stats/record'
import { parseJson } from './files'
import { checksumOf, endsWithNewline, intactIn, linesOf, parseLine } from './history-lines'

export interface Damage {
  /** From 1. */
  damagedLines: number[]
  newerLines: number
}

const markSchema = z.object({ bytes: z.int().min(0), lines: z.int().min(0), checksum: z.int() })

/** How far a check has found the history sound. The checksum proves that this part is unchanged. */
type Mark = z.infer<typeof markSchema>

const NO_MARK: Mark = { bytes: 0, lines: 0, checksum: 0 }

export interface Scan {
  path: string
  size: number
  /** Where the mark is kept. It is only a cache. */
  markPath: string
  /** Without it, the part that an earlier check has covered is skipped. */
  visit?: (record: GameRecord) => void
  onProgress?: (share: number) => void
}

/** Goes through the history line by line, and moves the mark up if all of it is sound. */
export async function scanHistory(scan: Scan): Promise<Damage> {
  const { path, size, visit, onProgress } = scan
  const mark = await readMark(scan)
  const damage: Damage = { damagedLines: [], newerLines: 0 }
  let number = visit ? 0 : mark.lines
  for await (const { lines, reached } of linesOf(path, visit ? 0 : mark.bytes, size)) {
    for (const text of lines) {
      const line = parseLine(text, ++number <= mark.lines)
      if (line === 'damaged') {
        damage.damagedLines.push(number)
        for (const record of intactIn(text)) visit?.(record)
      } else if (line === 'newer') damage.newerLines++
      else if (line !== 'blank') visit?.(line)
    }
    onProgress?.(reached / size)
  }
  const sound = damage.damagedLines.length + damage.newerLines === 0
  if (sound && size > mark.bytes && (await endsWithNewline(path, size))) {
    await moveMark(scan, mark, number)
  }
  return damage
}

/** Sound records were added to a file that had `before` bytes: spares the next scan their check. */
export async function markAdded(scan: Scan, before: number, count: number): Promise<void> {
  const mark = await readMark(scan)
  if (mark.bytes === before) await moveMark(scan, mark, mark.lines + count)
}

async function moveMark({ path, size, markPath }: Scan, from: Mark, lines: number): Promise<void> {
  const checksum = await checksumOf(path, from.bytes, size, from.checksum)
  const moved: Mark = { bytes: size, lines, checksum }
  await writeFile(markPath, JSON.stringify(moved)).catch(() => {})
}

async function readMark({ path, size, markPath }: Scan): Promise<Mark> {
  const mark = markSchema.safeParse(
    parseJson(await readFile(markPath, 'utf8').catch(() => '')),
  ).data
  if (!mark || mark.bytes > size) return NO_MARK
  return (await checksumOf(path, 0, mark.bytes)) === mark.checksum ? mark : NO_MARK
}

/** Looks only at the lines from `from` on: for the records of these ids, and for a newer format. */
export async function scanTail(
  path: string,
  from: number,
  size: number,
  ids: readonly string[],
): Promise<{ found: GameRecord[]; newer: boolean }> {
  const wanted = ids.map((id) => JSON.stringify(id))
  const found: GameRecord[] = []
  let newer = false
  for await (const { lines } of linesOf(path, from, size)) {
    for (const text of lines) {
      if (text.startsWith('{"format":1,') && !wanted.some((id) => text.includes(id))) continue
      const line = parseLine(text)
      if (line === 'newer') newer = true
      else if (typeof line === 'object' && ids.includes(line.id)) found.push(line)
    }
  }
  return { found, newer }
}
