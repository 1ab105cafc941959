import type { ListFile } from '../../../core/api/lists'
import type { Reply } from '../../../core/api/verb'
import { ok } from '../../../core/result'
import { MAX_LIST_BYTES } from '../../../core/words/own-list'
import { api } from '../../state/api'
import { dialogs } from '../../state/dialogs.svelte'
import { notices } from '../../state/notices.svelte'
import { session, t } from '../../state/session.svelte'
import { shelf } from './shelf.svelte'

/** Shows the preview. Gives whether the player then imported the list. */
export async function importList(file: ListFile): Promise<Reply<boolean>> {
  const first = await api.previewList({ file, language: session.wordLanguage })
  if (!first.ok) return first
  await shelf.refresh()
  const list = await dialogs.open(() => import('./ImportDialog.svelte'), {
    file,
    first: first.value,
  })
  if (list) await shelf.refresh(t('lists.imported', { name: list.name, count: list.words.length }))
  return ok(list !== undefined)
}

export async function importDropped(dropped: File): Promise<void> {
  const fileName = dropped.name
  const start = await dropped
    .slice(0, MAX_LIST_BYTES + 1)
    .arrayBuffer()
    .catch(() => null)
  // A folder can be dropped, but not read.
  if (!start) return notices.add({ key: 'textFile.notAFile', values: { file: fileName } })
  const file = await api.decodeListFile({ fileName, bytes: new Uint8Array(start) })
  const imported = file.ok ? await importList(file.value) : file
  if (!imported.ok) notices.add(imported.error)
  else if (imported.value && !shelf.shown) await dialogs.open(() => import('./ListsDialog.svelte'))
}
