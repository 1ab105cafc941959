import type { App, Feature } from '../feature'

export function players({ dialogs }: App): Feature {
  return { commands: { players: () => dialogs.open(() => import('./PlayersDialog.svelte')) } }
}
