import { view, type App, type Feature } from '../feature'
import { OwnLists } from './own-lists.svelte'
import { WrittenSecret } from './written-secret.svelte'
import WrittenSecretLine from './WrittenSecretLine.svelte'

/** Several lines with tabs, as a spreadsheet copies its cells. */
const TABLE = /\t.*[\r\n]+.*\t/

export function lists(app: App): Feature {
  const ownLists = new OwnLists(app.api)
  const secret = new WrittenSecret(app)
  const show = (): Promise<void> =>
    app.dialogs.open(() => import('./ListsDialog.svelte'), { ownLists })

  async function importFrom(source: File | string): Promise<void> {
    const { importList, pastedFile, readDropped } = await import('./importing')
    const file =
      typeof source === 'string' ? pastedFile(app, source) : await readDropped(app, source)
    const imported = file.ok ? await importList(app, ownLists, file.value) : file
    if (!imported.ok) app.notices.add(imported.error)
    else if (imported.value && !ownLists.shown) await show()
  }

  return {
    commands: { ownLists: show },
    views: { result: view(WrittenSecretLine, { secret }) },
    hear: (event) => secret.hear(event),
    takePaste: (text) => {
      const isTable = TABLE.test(text.slice(0, 2000))
      if (isTable) void importFrom(text)
      return isTable
    },
    takeFiles: ([file]) => {
      if (file) void importFrom(file)
      return true
    },
  }
}
