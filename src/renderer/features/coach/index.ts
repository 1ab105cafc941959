import { view, type App, type Feature } from '../feature'
import { Coach } from './coach.svelte'
import CoachPanel from './CoachPanel.svelte'
import FieldMarks from './FieldMarks.svelte'
import KeyMark from './KeyMark.svelte'

/** It is loaded with the board, so the solver and the sentences of the reasoning must not be. */
export function coach(app: App): Feature {
  const coach = new Coach(app)
  const { hints, notes, check } = coach
  return {
    get commands() {
      return {
        hint: () => coach.hint('next'),
        hintField: () => coach.hint('showField'),
        repeatHint: () => coach.hint('repeat'),
        useHint: () => hints.use(),
        notes: () => coach.toggleNotes(),
        // After the round, the step in view is the solution's.
        ...(app.table.playing && { hintLesson: () => hints.learn() }),
      }
    },
    views: {
      aside: view(CoachPanel, { coach }),
      field: view(FieldMarks, { notes }),
      key: view(KeyMark, { notes }),
    },
    hear: (event) => hints.hear(event),
    holdsBack: (guess) => check.holdsBack(guess),
    lit: () => coach.lit,
    marker: () => (notes.on ? notes : undefined),
    takeKey(event) {
      if (notes.on) return notes.takeKey(event)
      if (event.key === 'Escape') hints.dismiss()
      return false
    },
  }
}
