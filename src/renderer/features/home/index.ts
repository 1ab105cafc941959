import type { App, Feature } from '../feature'

export function home({ dialogs }: App): Feature {
  return { commands: { chooseGame: () => dialogs.open(() => import('./ChooseDialog.svelte')) } }
}
