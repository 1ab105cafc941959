import type { App, Feature } from '../feature'

export function home({ dialogs }: App): Feature {
  return { commands: { home: () => dialogs.open(() => import('./HomeDialog.svelte')) } }
}
