import type { App, Feature } from '../feature'

export function computer({ dialogs }: App): Feature {
  return {
    commands: { computerGuesses: () => dialogs.open(() => import('./ComputerDialog.svelte')) },
  }
}
