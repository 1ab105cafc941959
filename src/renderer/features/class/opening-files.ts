import type { ClassFiles, DroppedFile } from '../../../core/api/class'
import { isClassFile, MAX_CLASS_BYTES, MAX_CLASS_FILES } from '../../../core/class/file-ending'
import type { App } from '../feature'
import type { Collected } from './collected.svelte'

/** Without their paths, files go to main a few at a time, since all of them at once could be gigabytes. */
const AT_ONCE = 20

export async function openDropped(app: App, collected: Collected, dropped: File[]): Promise<void> {
  if (dropped.length > MAX_CLASS_FILES) {
    return app.notices.add({ key: 'class.tooManyFiles', values: { max: MAX_CLASS_FILES } })
  }
  const paths = dropped.map((file) => app.api.pathOf(file))
  if (paths.every(isClassFile)) return show(app, collected, await app.api.readClassFiles(paths))
  const read = async (file: File): Promise<DroppedFile> => {
    // A folder can be dropped, but not read. One byte past the limit is enough to refuse a file.
    const start = file.slice(0, MAX_CLASS_BYTES + 1).arrayBuffer()
    return {
      fileName: file.name,
      bytes: new Uint8Array(await start.catch(() => new ArrayBuffer())),
    }
  }
  const readFrom = (start: number): Promise<DroppedFile[]> =>
    Promise.all(dropped.slice(start, start + AT_ONCE).map(read))
  const all: ClassFiles = { results: [], unreadable: [] }
  let files = await readFrom(0)
  for (let next = AT_ONCE; files.length > 0; next += AT_ONCE) {
    const [found, following] = await Promise.all([app.api.readClassFiles(files), readFrom(next)])
    all.results.push(...found.results)
    all.unreadable.push(...found.unreadable)
    all.handout ??= found.handout
    files = following
  }
  await show(app, collected, all)
}

/** Without files, it asks for some. */
export async function openFiles(
  app: App,
  collected: Collected,
  given?: DroppedFile[],
): Promise<void> {
  await show(
    app,
    collected,
    await (given ? app.api.readClassFiles(given) : app.api.pickClassFiles()),
  )
}

/** Results open the class's table, and a hand-out its first page. */
async function show(
  { dialogs, notices }: App,
  collected: Collected,
  { results, handout, unreadable }: ClassFiles,
): Promise<void> {
  // A teacher's folder often holds the hand-out beside the results.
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
