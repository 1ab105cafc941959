import type { App, Feature } from '../feature'

export function stats({ dialogs, game }: App): Feature {
  const done = game.showRemark
  return {
    commands: {
      statistics: () => dialogs.open(() => import('./StatsDialog.svelte')),
      restoreGames: () => dialogs.open(() => import('./RestoreDialog.svelte'), { done }),
      exportCsv: () => dialogs.open(() => import('./ExportDialog.svelte'), { done }),
      importCsv: (file) => dialogs.open(() => import('./ImportDialog.svelte'), { done, file }),
    },
  }
}
