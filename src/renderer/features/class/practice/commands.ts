// The part of practice that is loaded on first use.
import type { App } from '../../feature'
import { loadProgress, practiseNow } from './practising'

export { hint, showWord } from './answering'
export { goOn } from './practising'
export { clueLines, hear, sayClue } from './saying'

/** The list's page, or `atOnce` its words. */
export async function practise(app: App, name: string, atOnce = false): Promise<void> {
  const progress = await loadProgress(app, name)
  if (progress && atOnce) await practiseNow(app, progress)
  // Not waited for, so that the command can be run again from a dialog under the page.
  else if (progress) void app.dialogs.open(() => import('./ListPage.svelte'), { progress })
}

export async function handOut(app: App, name: string): Promise<void> {
  const progress = await loadProgress(app, name)
  if (progress) await app.dialogs.open(() => import('./HandOutDialog.svelte'), { progress })
}
