import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import type { DateOrder } from '../../core/stats/csv/dates'
import { findHeader, LINE_END } from '../../core/stats/csv/header'
import { TableReader, type Reading } from '../../core/stats/csv/table'
import { splitLines } from './csv-lines'
import { NO_PROGRESS, stage, visitAll } from './progress'

export const CSV_LIMITS = { bytes: 200_000_000, lines: 1_000_000 }

/** Reads Pinwise's CSV or the older game's file, whichever the header shows. */
export async function readCsv(
  text: string,
  order?: DateOrder,
  progress = NO_PROGRESS,
): Promise<Reply<Reading>> {
  const header = findHeader(text)
  if (!header.ok) return header
  if (hasTooManyLines(text)) {
    return fail({ key: 'stats.file.tooManyLines', values: { max: CSV_LIMITS.lines } })
  }
  const lines = await splitLines(text, header.value, stage(progress, 0, 0.6))
  const table = new TableReader(header.value, order)
  await visitAll(lines, (line) => table.note(line))
  await visitAll(lines, (line) => table.read(line), stage(progress, 0.6, 1))
  return ok(table.finish())
}

function hasTooManyLines(text: string): boolean {
  const lineEnd = new RegExp(LINE_END)
  for (let lines = 1; lineEnd.test(text); lines++) if (lines > CSV_LIMITS.lines) return true
  return false
}
