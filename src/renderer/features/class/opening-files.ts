import type { ClassFiles, DroppedFile } from '../../../core/api/class'
import { MAX_CLASS_BYTES, MAX_CLASS_FILES } from '../../../core/class/file-ending'
import type { App } from '../feature'
import type { Collected } from './collected.svelte'

export async function openDropped(app: App, collected: Collected, dropped: File[]): Promise<void> {
  if (dropped.length > MAX_CLASS_FILES) {
    return app.notices.add({ key: 'class.tooManyFiles', values: { max: MAX_CLASS_FILES } })
  }
  const read = async (file: File): Promise<DroppedFile> => {
    // A folder can be dropped, but not read. One byte past the limit is enough to refuse a file.
    const start = file.slice(0, MAX_CLASS_BYTES + 1).arrayBuffer()
    return {
      fileName: file.name,
      bytes: new Uint8Array(await start.catch(() => new ArrayBuffer())),
    }
  }
  await openFiles(app, collected, await Promise.all(dropped.map(read)))
}

/** Without files, it asks for some. Results open the class's table, and a hand-out its first page. */
export async function openFiles(
  app: App,
  collected: Collected,
  given?: DroppedFile[],
): Promise<void> {
  const { api, dialogs, notices } = app
  const { files, unreadable }: ClassFiles = await (given
    ? api.readClassFiles(given)
    : api.pickClassFiles())
  // A teacher's folder often holds the hand-out beside the results.
  const results = files.filter((file) => file.kind === 'results')
  const handout = files.find((file) => file.kind === 'handout')
  if (results.length > 0 || (collected.shown && !handout)) {
    collected.results = [...(collected.shown ? collected.results : []), ...results]
    collected.unreadable = unreadable
    // Not waited for, so that the table's own button can run this command again.
    if (!collected.shown) void dialogs.open(() => import('./ClassDialog.svelte'), { collected })
    return
  }
  for (const message of unreadable.slice(0, 3)) notices.add(message)
  if (handout) await dialogs.open(() => import('./practice/BeginDialog.svelte'), { handout })
}
