import { focusBoard } from '../../shared/focus'
import type { App } from '../feature'
import { ClueCheck } from './clue-check.svelte'
import { Hints } from './hints.svelte'
import { Knowledge } from './knowledge'
import { Notes } from './notes.svelte'

/** Hints, notes, and the check of a guess against the clues. */
export class Coach {
  readonly notes: Notes
  readonly knowledge: Knowledge
  readonly hints: Hints
  readonly check: ClueCheck

  /** What the card in view points to. */
  readonly lit = $derived.by(() => (this.check.card ?? this.hints.card)?.lit)

  constructor(app: App) {
    this.notes = new Notes(app)
    this.knowledge = new Knowledge(app, this.notes)
    this.hints = new Hints(app, this.knowledge)
    this.check = new ClueCheck(app)
  }

  /** A hint takes the place of a warning. */
  hint(how: 'next' | 'showField' | 'repeat'): Promise<void> | void {
    this.check.dismiss()
    return this.hints[how]()
  }

  toggleNotes(): void {
    this.notes.toggle()
    focusBoard()
  }
}
