import { basename } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { importText } from '../../core/wording/stats'
import type { Flags } from './flags'
import type { Context } from '../ipc/context'
import { exportHistory } from '../stats/export'
import { importGames } from '../stats/import'
import { readCsv, readCsvText } from '../stats/read-csv'

export async function exportCsv(flags: Flags, context: Context): Promise<Reply<string>> {
  const path = flags.exportCsv ?? ''
  const exported = await exportHistory(context, path, ',')
  if (!exported.ok) return exported
  const t = await context.translator()
  return ok(t('stats.export.done', { ...exported.value, path }))
}

export async function importCsv(flags: Flags, context: Context): Promise<Reply<string>> {
  const path = flags.importCsv ?? ''
  const text = await readCsvText(path)
  if (!text.ok) return text
  const read = await readCsv(text.value, flags.dateOrder)
  if (!read.ok) return read
  const reading = read.value
  if (reading.kind === 'question') {
    return fail({ key: 'stats.import.needsOrder', values: { ...reading.date } })
  }
  const t = await context.translator()
  if (reading.kind === 'bad') {
    const { problems, count } = reading
    const lines = problems.map(({ line, cause }) =>
      t('stats.import.line', { line, cause: t(cause.key, cause.values) }),
    )
    if (count > lines.length) lines.push(t('stats.import.more', { count: count - lines.length }))
    const values = { file: basename(path), count, lines: lines.join('\n') }
    return fail({ key: 'stats.import.refusedLines', values })
  }
  const imported = await importGames(context, reading.games)
  return imported.ok ? ok(importText(t, imported.value)) : imported
}
