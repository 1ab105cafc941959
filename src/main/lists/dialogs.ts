import { app } from 'electron'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { ListFile } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import type { OwnList } from '../../core/words/own-list'
import type { Context } from '../ipc/context'
import { cannotWrite, writeAtomically } from '../storage/files'
import { chooseFiles, chooseSavePath } from '../window/file-dialogs'
import { exportFileName } from './file-name'
import { openListFile } from './open-file'
import { exportedList } from './export'

export async function pickListFile(context: Context): Promise<Reply<ListFile | null>> {
  const t = await context.translator()
  const [path] = await chooseFiles(context, {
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
  return path ? openListFile(path) : ok(null)
}

export async function exportList(context: Context, list: OwnList): Promise<Reply<string | null>> {
  const t = await context.translator()
  const filePath = await chooseSavePath(context, {
    title: t('lists.export.title'),
    defaultPath: join(documents(), exportFileName(list.name)),
    properties: ['showOverwriteConfirmation'],
    filters: [
      { name: t('lists.filter.json'), extensions: ['json'] },
      { name: t('lists.filter.text'), extensions: ['txt'] },
    ],
  })
  if (!filePath) return ok(null)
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
