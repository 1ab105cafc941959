import { view, type App, type Feature } from '../feature'
import { Answers } from './answers.svelte'
import { openPuzzle } from './choosing'
import { GridKeys } from './grid-keys.svelte'
import GridPlace from './GridPlace.svelte'
import { Pencil } from './pencil.svelte'
import { Solution } from './solution.svelte'
import SolutionButton from './SolutionButton.svelte'
import SolutionPlace from './SolutionPlace.svelte'
import { TypedPuzzle } from './typed-puzzle.svelte'

export function puzzles(app: App): Feature {
  const pencil = new Pencil(app)
  const keys = new GridKeys(app, pencil)
  const answers = new Answers(app)
  const solution = new Solution(app)
  const typed = new TypedPuzzle()
  return {
    commands: {
      puzzles: (kind) =>
        kind ? openPuzzle(app, kind) : app.dialogs.open(() => import('./PuzzlesDialog.svelte')),
      typePuzzle: () => app.dialogs.open(() => import('./TypeInDialog.svelte'), { typed }),
      pencil: () => keys.enter(),
      readField: () => keys.readField(),
      undoMark: () => pencil.go('undo'),
      redoMark: () => pencil.go('redo'),
      clearMarks: () => pencil.clear(),
      suppose: () => pencil.suppose(),
      keepSupposed: () => pencil.endSupposing('keep'),
      dropSupposed: () => pencil.endSupposing('drop'),
      checkMarks: () => pencil.check(),
      settledToRow: () => pencil.fillRow(),
      solution: () => solution.open(),
      hintLesson: () => solution.learn(),
    },
    views: {
      pencil: view(GridPlace, { pencil, keys }),
      result: view(SolutionButton),
      below: view(SolutionPlace, { solution }),
    },
    hear: (event) => answers.hear(event),
    takeKey: (event) => solution.takeKey(event),
    demonstration: () => solution.demonstration,
    lit: () => solution.page?.lit ?? answers.lit,
    describeStatus: () => [...solution.spoken, ...pencil.describe()],
  }
}
