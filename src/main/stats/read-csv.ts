import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import type { DateOrder } from '../../core/stats/csv/dates'
import { findHeader, LINE_END } from '../../core/stats/csv/header'
import { TableReader, type Reading } from '../../core/stats/csv/table'
import { splitLines } from './csv-lines'
import { NO_PROGRESS, stage, visitAll } from './progress'

export const CSV_LIMITS = { bytes: 200_000_000, lines: 1_000_000, lineLength: 1_000_000 }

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
    if ((end?.index ?? text.length) - start > lineLength) {
      return fail({ key: 'data.lineTooLong', values: { line, max: lineLength } })
    }
    if (!end) return ok(undefined)
  }
  return fail({ key: 'stats.file.tooManyLines', values: { max: lines } })
}
