import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { DateOrder } from '../../core/stats/csv/dates'
import { findHeader, LINE_END } from '../../core/stats/csv/header'
import { TableReader, type Reading } from '../../core/stats/csv/table'
import { chunksOf, sizeOf, countLines } from '../disk/line-file'
import { readTextFile } from '../disk/text-file'
import { splitLines } from './csv-lines'
import { NO_PROGRESS, stage, visitAll } from '../disk/progress'

export const CSV_LIMITS = { bytes: 200_000_000, lines: 1_000_000, lineLength: 1_000_000 }

/** Decoding takes long, so a line that is far too long is refused before that. */
export async function readCsvText(path: string): Promise<Reply<string>> {
  const start = await findEndlessLine(path).catch(() => null)
  if (start === null) return readTextFile(path, CSV_LIMITS.bytes)
  return lineTooLong((await countLines(path, start)) + 1)
}

/** An offset within it. No character takes more than four bytes. */
async function findEndlessLine(path: string): Promise<number | null> {
  const size = await sizeOf(path)
  if (size > CSV_LIMITS.bytes) return null
  const longest = 4 * CSV_LIMITS.lineLength + 4
  let start = 0
  for await (const chunk of chunksOf(path, 0, size, longest)) {
    if (chunk.length === longest && !chunk.includes('\n') && !chunk.includes('\r')) return start
    start += chunk.length
  }
  return null
}

/** Reads Pinwise's CSV or the older game's file, whichever the header shows. */
export async function readCsv(
  text: string,
  order?: DateOrder,
  progress = NO_PROGRESS,
): Promise<Reply<Reading>> {
  const fits = checkLimits(text)
  if (!fits.ok) return fits
  const header = findHeader(text)
  if (!header.ok) return header
  const lines = await splitLines(text, header.value, stage(progress, 0, 0.6))
  const table = new TableReader(header.value, order)
  await visitAll(lines, (line) => table.note(line))
  await visitAll(lines, (line) => table.read(line), stage(progress, 0.6, 1))
  return ok(table.finish())
}

function checkLimits(text: string): Reply<void> {
  const { lines, lineLength } = CSV_LIMITS
  const lineEnd = new RegExp(LINE_END)
  for (let line = 1, start = 0; line <= lines + 1; line++, start = lineEnd.lastIndex) {
    const end = lineEnd.exec(text)
    if ((end?.index ?? text.length) - start > lineLength) return lineTooLong(line)
    if (!end) return ok(undefined)
  }
  return fail({ key: 'stats.file.tooManyLines', values: { max: lines } })
}

function lineTooLong(line: number): Reply<never> {
  return fail({ key: 'data.lineTooLong', values: { line, max: CSV_LIMITS.lineLength } })
}
