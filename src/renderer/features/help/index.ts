import type { App, Feature } from '../feature'

export function help({ api, dialogs, session }: App): Feature {
  /** The built-in voice cannot follow into the manual's own window, so it gets a dialog. */
  async function openManual(): Promise<void> {
    if (!session.settings.speech) return api.openManual()
    const first = await api.readManual('index.html')
    await dialogs.open(() => import('./ManualDialog.svelte'), { first })
  }

  return {
    commands: {
      help: () => dialogs.open(() => import('./HelpDialog.svelte')),
      manual: openManual,
    },
  }
}
