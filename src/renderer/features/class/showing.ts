import type { App } from '../feature'
import { loadList, loadPractice } from './practising'

/** How it has gone so far, or else the settings to begin with. */
export async function showPractice(app: App, name: string): Promise<void> {
  const list = await loadList(app, name)
  if (!list) return
  const practice = await loadPractice(app, list.name)
  if (practice && practice.attempts.length > 0) {
    await app.dialogs.open(() => import('./SummaryDialog.svelte'), { list, practice })
  } else await app.dialogs.open(() => import('./StartDialog.svelte'), { list, practice })
}

export async function showHandOut(app: App, name: string): Promise<void> {
  const list = await loadList(app, name)
  if (list) await app.dialogs.open(() => import('./HandOutDialog.svelte'), { list })
}
