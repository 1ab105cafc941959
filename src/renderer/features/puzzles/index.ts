import { view, type App, type Feature } from '../feature'
import GridPlace from './GridPlace.svelte'
import GridSwitch from './GridSwitch.svelte'
import { Puzzling } from './puzzling.svelte'

export function puzzles(app: App): Feature {
  const puzzling = new Puzzling(app)
  return {
    commands: {
      puzzles: () => app.dialogs.open(() => import('./PuzzlesDialog.svelte')),
      pencil: () => puzzling.enterGrid(),
      undoMark: () => puzzling.go('undo'),
      redoMark: () => puzzling.go('redo'),
    },
    views: {
      side: view(GridPlace, { puzzling, place: 'side' }),
      below: view(GridPlace, { puzzling, place: 'below' }),
      status: view(GridSwitch, { puzzling }),
    },
    hear: (event) => puzzling.hear(event),
    lit: () => puzzling.lit,
    replacesKeyboard: () => puzzling.place === 'below',
    describeStatus: () => puzzling.describe(),
  }
}
