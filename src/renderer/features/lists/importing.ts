import type { ListFile } from '../../../core/api/lists'
import type { Reply } from '../../../core/api/verb'
import { fail, ok } from '../../../core/basics/result'
import { MAX_LIST_BYTES } from '../../../core/words/own-list'
import type { App } from '../feature'
import type { OwnLists } from './own-lists.svelte'

/** Shows the preview. Gives whether the player then imported the list. */
export async function importList(
  app: App,
  ownLists: OwnLists,
  file: ListFile,
): Promise<Reply<boolean>> {
  const { api, session, dialogs, t } = app
  const first = await api.previewList({ file, language: session.wordLanguage })
  if (!first.ok) return first
  await ownLists.refresh()
  const props = { ownLists, file, first: first.value }
  const list = await dialogs.open(() => import('./ImportDialog.svelte'), props)
  if (list)
    await ownLists.refresh(t('lists.imported', { name: list.name, count: list.entries.length }))
  return ok(list !== undefined)
}

/** Pasted text is read as a file's would be. */
export function pastedFile({ t }: App, text: string): Reply<ListFile> {
  const fileName = t('lists.pasted')
  if (text.trim() === '') return fail({ key: 'lists.nothingToPaste' })
  if (text.length <= MAX_LIST_BYTES) return ok({ fileName, text })
  const values = { file: fileName, megabytes: MAX_LIST_BYTES / 1e6 }
  return fail({ key: 'textFile.tooLarge', values })
}

export async function readDropped({ api }: App, dropped: File): Promise<Reply<ListFile>> {
  const fileName = dropped.name
  const start = await dropped
    .slice(0, MAX_LIST_BYTES + 1)
    .arrayBuffer()
    .catch(() => null)
  // A folder can be dropped, but not read.
  if (!start) return fail({ key: 'textFile.notAFile', values: { file: fileName } })
  return api.decodeListFile({ fileName, bytes: new Uint8Array(start) })
}
