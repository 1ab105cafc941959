import { basename } from 'node:path'
import type { ImportPreview, statsVerbs } from '../../core/api/stats'
import type { Handlers, Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { stampOf } from '../../core/basics/stamp'
import type { DateOrder } from '../../core/stats/csv/dates'
import { findHeader } from '../../core/stats/csv/header'
import type { Imported } from '../../core/stats/csv/read-row'
import { decodeText } from '../disk/text-file'
import type { Context } from '../ipc/context'
import { chooseFiles, chooseSavePath } from '../window/file-dialogs'
import { exportHistory, type Delimiter } from './export'
import { importGames, planImport } from './import'
import { stage, type Progress } from '../disk/progress'
import { CSV_LIMITS, readCsv, readCsvText } from './read-csv'

export type TransferHandlers = Pick<
  Handlers<typeof statsVerbs>,
  | 'exportStatistics'
  | 'isStatistics'
  | 'chooseImport'
  | 'answerDateOrder'
  | 'confirmImport'
  | 'cancelImport'
>

/** A file between its preview and the player's decision. */
interface Chosen {
  file: string
  text: string
  games?: Imported[]
}

/** Asks where to export to. Gives null if the player cancels. */
export async function exportByDialog(
  context: Context,
  delimiter: Delimiter,
  progress?: Progress,
): Promise<Awaited<ReturnType<TransferHandlers['exportStatistics']>>> {
  const t = await context.translator()
  const filePath = await chooseSavePath(context, {
    title: t('stats.export.title'),
    stem: `pinwise-${stampOf(new Date()).date}`,
    filters: [{ name: t('stats.file.csv'), extensions: ['csv'] }],
  })
  if (!filePath) return ok(null)
  const exported = await exportHistory(context, filePath, delimiter, progress)
  return exported.ok ? ok({ ...exported.value, path: filePath }) : exported
}

/** Export and import through the file dialogs. The window never names a path. */
export function createTransferHandlers(context: Context, progress: Progress): TransferHandlers {
  let chosen: Chosen | null = null

  async function preview(source: Chosen, order?: DateOrder): Promise<Reply<ImportPreview>> {
    const { file, text } = source
    const read = await readCsv(text, order, stage(progress, 0, 0.85))
    if (!read.ok) return read
    if (read.value.kind !== 'games') return ok({ file, ...read.value })
    source.games = read.value.games
    const plan = await planImport(context, source.games, stage(progress, 0.85, 1))
    return plan.ok ? ok({ file, kind: 'games', ...plan.value.additions }) : plan
  }

  return {
    exportStatistics: (delimiter) => exportByDialog(context, delimiter, progress),

    async isStatistics(start) {
      const text = await decodeText(start)
      if (!text.ok) return false
      const header = findHeader(text.value)
      return header.ok || !['stats.file.noHeader', 'stats.file.empty'].includes(header.error.key)
    },

    async chooseImport(given) {
      if (given) {
        const values = { file: given.fileName, megabytes: CSV_LIMITS.bytes / 1e6 }
        if (given.bytes.length > CSV_LIMITS.bytes) return fail({ key: 'textFile.tooLarge', values })
        const text = await decodeText(given.bytes)
        if (!text.ok) return fail({ key: `textFile.${text.error}`, values })
        chosen = { file: given.fileName, text: text.value }
        return preview(chosen)
      }
      const t = await context.translator()
      const [path] = await chooseFiles(context, {
        title: t('stats.import.title'),
        filters: [
          { name: t('stats.file.csv'), extensions: ['csv', 'tsv', 'txt'] },
          { name: t('stats.file.all'), extensions: ['*'] },
        ],
      })
      if (!path) return ok(null)
      chosen = null
      const text = await readCsvText(path)
      if (!text.ok) return text
      chosen = { file: basename(path), text: text.value }
      return preview(chosen)
    },

    answerDateOrder: (order) =>
      chosen ? preview(chosen, order) : fail({ key: 'stats.import.noFile' }),

    async confirmImport() {
      const source = chosen
      if (!source?.games) return fail({ key: 'stats.import.noFile' })
      // A second call while this one is writing would add the same games again.
      chosen = null
      const imported = await importGames(context, source.games, progress)
      if (!imported.ok) chosen ??= source
      return imported
    },

    cancelImport() {
      chosen = null
    },
  }
}
