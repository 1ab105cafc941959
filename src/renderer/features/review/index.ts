import type { App, Feature } from '../feature'

export function review({ dialogs, table }: App): Feature {
  return {
    commands: {
      review: (round = table.round) =>
        round && dialogs.open(() => import('./ReviewDialog.svelte'), { round }),
    },
  }
}
