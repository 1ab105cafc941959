import type { GameRecord } from '../../core/stats/record'
import type { Checked } from './history-cache'
import { intactIn, parseLine } from './history-lines'
import { linesOf } from './line-file'

/** What a history holds that does not count. Lines are counted from 1. */
export interface Findings {
  lines: number
  damagedLines: number[]
  unknownLines: number[]
  newerLines: number
}

export interface Scan {
  /** Without it, the part that is checked already is skipped. */
  visit?: (record: GameRecord) => void
  onProgress?: (share: number) => void
}

/** Goes through the history line by line. */
export async function scanHistory(
  path: string,
  size: number,
  checked: Checked | null,
  { visit, onProgress }: Scan,
): Promise<Findings> {
  const skipped = visit ? null : checked
  const unknownLines = [...(skipped?.unknownLines ?? [])]
  const found: Findings = {
    lines: skipped?.lines ?? 0,
    damagedLines: [],
    unknownLines,
    newerLines: 0,
  }
  const unknown = new Set(checked?.unknownLines)
  for await (const { lines, reached } of linesOf(path, skipped?.bytes ?? 0, size)) {
    for (const text of lines) {
      const number = ++found.lines
      const line = parseLine(text, number <= (checked?.lines ?? 0) && !unknown.has(number))
      if (line === 'damaged') {
        found.damagedLines.push(number)
        for (const record of intactIn([text]).records) visit?.(record)
      } else if (line === 'unknown') unknownLines.push(number)
      else if (line === 'newer') found.newerLines++
      else if (line !== 'blank') visit?.(line)
    }
    onProgress?.(reached / size)
  }
  return found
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
      if (/^\{"format":[12],/.test(text) && !wanted.some((id) => text.includes(id))) continue
      const line = parseLine(text)
      if (line === 'newer') newer = true
      else if (typeof line === 'object' && ids.includes(line.id)) found.push(line)
    }
  }
  return { found, newer }
}
