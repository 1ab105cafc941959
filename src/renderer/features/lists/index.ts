import type { App, Feature } from '../feature'
import { OwnLists } from './own-lists.svelte'

export function lists(app: App): Feature {
  const ownLists = new OwnLists(app.api)
  const show = (): Promise<void> =>
    app.dialogs.open(() => import('./ListsDialog.svelte'), { ownLists })

  async function importDropped(file: File): Promise<void> {
    const imported = await (await import('./importing')).importDropped(app, ownLists, file)
    if (imported && !ownLists.shown) await show()
  }

  return {
    commands: { ownLists: show },
    takeFiles: ([file]) => {
      if (file) void importDropped(file)
      return true
    },
  }
}
