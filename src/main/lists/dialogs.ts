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
import { openListFile } from './open-file'
import { exportedList } from './export'

export async function pickListFile(context: Context): Promise<Reply<ListFile | null>> {
  const [t, window] = [await context.translator(), context.window()]
  if (!window) return ok(null)
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: t('lists.import'),
    defaultPath: documents(),
    properties: ['openFile'],
    filters: [
      {
        name: t('lists.filter.lists'),
        extensions: ['xlsx', 'ods', 'csv', 'tsv', 'txt', 'md', 'json', 'dic'],
      },
      { name: t('lists.filter.all'), extensions: ['*'] },
    ],
  })
  return canceled || !filePaths[0] ? ok(null) : openListFile(filePaths[0])
}

export async function exportList(context: Context, list: OwnList): Promise<Reply<string | null>> {
  const [t, window] = [await context.translator(), context.window()]
  if (!window) return ok(null)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: t('lists.export.title'),
    defaultPath: join(documents(), exportFileName(list.name)),
    properties: ['showOverwriteConfirmation'],
    filters: [
      { name: t('lists.filter.json'), extensions: ['json'] },
      { name: t('lists.filter.text'), extensions: ['txt'] },
    ],
  })
  if (canceled || !filePath) return ok(null)
  try {
    await writeAtomically(filePath, exportedList(list, filePath))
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
