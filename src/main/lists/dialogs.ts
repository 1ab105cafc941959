import { app, dialog } from 'electron'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { ListFile } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import type { OwnList } from '../../core/words/own-list'
import type { Context } from '../ipc/context'
import { cannotWrite, writeAtomically } from '../storage/files'
import { exportFileName } from './file-name'
import { openListFile } from './read-file'
import { listJson } from './store'

export async function pickListFile(context: Context): Promise<Reply<ListFile | null>> {
  const [t, window] = [await context.translator(), context.window()]
  if (!window) return ok(null)
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: t('lists.import'),
    defaultPath: documents(),
    properties: ['openFile'],
    filters: [
      { name: t('lists.filter.lists'), extensions: ['txt', 'csv', 'tsv', 'json'] },
      { name: t('lists.filter.all'), extensions: ['*'] },
    ],
  })
  return canceled || !filePaths[0] ? ok(null) : openListFile(filePaths[0])
}

export async function exportList(
  context: Context,
  { name, language, words }: OwnList,
): Promise<Reply<string | null>> {
  const [t, window] = [await context.translator(), context.window()]
  if (!window) return ok(null)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: t('lists.export.title'),
    defaultPath: join(documents(), exportFileName(name)),
    properties: ['showOverwriteConfirmation'],
    filters: [
      { name: t('lists.filter.json'), extensions: ['json'] },
      { name: t('lists.filter.text'), extensions: ['txt'] },
    ],
  })
  if (canceled || !filePath) return ok(null)
  const plain = /\.(?:txt|csv|tsv)$/i.test(filePath)
  // In a table, a first word such as WORD would come back as a heading, so it gets a real one.
  const lines = /\.txt$/i.test(filePath) ? words : ['Word', ...words]
  try {
    await writeAtomically(
      filePath,
      plain ? `${lines.join('\r\n')}\r\n` : listJson({ language, words }),
    )
    return ok(filePath)
  } catch (error) {
    return fail(cannotWrite(filePath, error))
  }
}

function documents(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}
