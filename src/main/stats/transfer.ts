import { app } from 'electron'
import { basename, dirname, join } from 'node:path'
import type { ImportPreview, statsVerbs } from '../../core/api/stats'
import type { Handlers, Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { stampOf } from '../../core/basics/stamp'
import type { DateOrder } from '../../core/stats/csv/dates'
import type { Imported } from '../../core/stats/csv/read-row'
import type { Context } from '../ipc/context'
import { chooseFiles, chooseSavePath } from '../window/file-dialogs'
import { exportHistory, type Delimiter } from './export'
import { importGames, planImport } from './import'
import type { LoadedHistory } from './loaded-history'
import { stage, type Progress } from './progress'
import { readCsv, readCsvText } from './read-csv'

export type TransferHandlers = Pick<
  Handlers<typeof statsVerbs>,
  'exportStatistics' | 'chooseImport' | 'answerDateOrder' | 'confirmImport' | 'cancelImport'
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
  folder = app.getPath('documents'),
  progress?: Progress,
): Promise<Awaited<ReturnType<TransferHandlers['exportStatistics']>>> {
  const t = await context.translator()
  const window = context.window()
  if (!window) return ok(null)
  const filePath = await chooseSavePath(context, {
    title: t('stats.export.title'),
    defaultPath: join(folder, `pinwise-${stampOf(new Date()).date}.csv`),
    filters: [{ name: t('stats.file.csv'), extensions: ['csv'] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (!filePath) return ok(null)
  const exported = await exportHistory(context, filePath, delimiter, progress)
  return exported.ok ? ok({ ...exported.value, path: filePath }) : exported
}

/** Export and import through the system's file dialogs. The window never names a path. */
export function createTransferHandlers(
  context: Context,
  loadedHistory: LoadedHistory,
  progress: Progress,
): TransferHandlers {
  let folder = app.getPath('documents')
  let chosen: Chosen | null = null

  async function preview(source: Chosen, order?: DateOrder): Promise<Reply<ImportPreview>> {
    const { file, text } = source
    const read = await readCsv(text, order, stage(progress, 0, 0.85))
    if (!read.ok) return read
    if (read.value.kind !== 'games') return ok({ file, ...read.value })
    source.games = read.value.games
    const plan = await planImport(context, loadedHistory, source.games, stage(progress, 0.85, 1))
    return plan.ok ? ok({ file, kind: 'games', ...plan.value.additions }) : plan
  }

  return {
    async exportStatistics(delimiter) {
      const exported = await exportByDialog(context, delimiter, folder, progress)
      if (exported.ok && exported.value) folder = dirname(exported.value.path)
      return exported
    },

    async chooseImport() {
      const t = await context.translator()
      const [path] = await chooseFiles(context, {
        title: t('stats.import.title'),
        defaultPath: folder,
        filters: [
          { name: t('stats.file.csv'), extensions: ['csv', 'tsv', 'txt'] },
          { name: t('stats.file.all'), extensions: ['*'] },
        ],
        properties: ['openFile'],
      })
      if (!path) return ok(null)
      folder = dirname(path)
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
      const imported = await importGames(context, loadedHistory, source.games, progress)
      if (!imported.ok) chosen ??= source
      return imported
    },

    cancelImport() {
      chosen = null
    },
  }
}
