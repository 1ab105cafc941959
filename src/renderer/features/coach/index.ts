import { view, type App, type Feature } from '../feature'
import { Coach } from './coach.svelte'
import CoachPanel from './CoachPanel.svelte'
import NoteMark from './NoteMark.svelte'

/** It is loaded with the board, so the solver must not be. */
export function coach(app: App): Feature {
  const coach = new Coach(app)
  const { hints, notes } = coach
  const mark = view(NoteMark, { notes })
  return {
    commands: { hint: () => coach.nextHint(), notes: () => coach.toggleNotes() },
    views: { aside: view(CoachPanel, { coach }), field: mark, key: mark },
    holdsBack: (guess) => coach.stopsSlip(guess),
    lit: () => coach.lit && { rows: [...coach.lit] },
    takeSymbol(symbol) {
      if (notes.on) notes.markSymbol(symbol)
      return notes.on
    },
    takeField(row, field) {
      if (notes.on) notes.markField(row, field)
      return notes.on
    },
    takeKey(event) {
      if (notes.on) return notes.takeKey(event)
      if (event.key === 'Escape') hints.dismiss()
      return false
    },
    describeKey(symbol) {
      const mark = notes.markOf(symbol)
      return mark && app.t(`notes.mark.${mark}`)
    },
  }
}
