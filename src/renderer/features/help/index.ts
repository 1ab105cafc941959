import type { App, Feature } from '../feature'

export function help({ dialogs }: App): Feature {
  return { commands: { help: () => dialogs.open(() => import('./HelpDialog.svelte')) } }
}
