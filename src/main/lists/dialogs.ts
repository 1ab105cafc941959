import type { ListFile } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { CLASS_ENDING } from '../../core/class/file-ending'
import { fail, ok } from '../../core/basics/result'
import type { MessageKey } from '../../core/text/translator'
import type { OwnList } from '../../core/words/own-list'
import type { Context } from '../ipc/context'
import { cannotWrite, writeAtomically } from '../disk/files'
import { chooseFiles, chooseSavePath } from '../window/file-dialogs'
import { exportedList } from './export'
import { openListFile } from './open-file'

export type FileKind = [name: MessageKey, extensions: string[]]

export async function pickListFile(context: Context): Promise<Reply<ListFile | null>> {
  const endings = ['xlsx', 'ods', 'csv', 'tsv', 'txt', 'md', 'json', 'dic', CLASS_ENDING]
  const [path] = await pickFiles(context, 'lists.import', ['lists.filter.lists', endings])
  return path ? openListFile(path) : ok(null)
}

export function exportList(context: Context, list: OwnList): Promise<Reply<string | null>> {
  const kinds: FileKind[] = [
    ['lists.filter.json', ['json']],
    ['lists.filter.csv', ['csv']],
    ['lists.filter.text', ['txt']],
  ]
  return saveFile(context, { title: 'lists.export.title', stem: list.name, kinds }, (path) =>
    exportedList(list, path, context.country.separator),
  )
}

/** Gives no path if the player cancels. */
export async function pickFiles(
  context: Context,
  title: MessageKey,
  [kind, extensions]: FileKind,
  several?: 'several',
): Promise<string[]> {
  const t = await context.translator()
  return chooseFiles(context, {
    title: t(title),
    several: several !== undefined,
    filters: [
      { name: t(kind), extensions },
      { name: t('lists.filter.all'), extensions: ['*'] },
    ],
  })
}

/** Asks where, and writes. Gives the path; null if the player cancels. */
export async function saveFile(
  context: Context,
  { title, stem, kinds }: { title: MessageKey; stem: string; kinds: FileKind[] },
  contentFor: (path: string) => string | Uint8Array,
): Promise<Reply<string | null>> {
  const t = await context.translator()
  const filePath = await chooseSavePath(context, {
    title: t(title),
    stem,
    filters: kinds.map(([name, extensions]) => ({ name: t(name), extensions })),
  })
  if (!filePath) return ok(null)
  try {
    await writeAtomically(filePath, contentFor(filePath))
    return ok(filePath)
  } catch (error) {
    return fail(cannotWrite(filePath, error))
  }
}
