import { textOf } from '../../../core/game/draft'
import { slipsOf, type Slip } from '../../../core/solver/slip'
import { focusBoard } from '../../shared/focus'
import type { App } from '../feature'
import { Hints } from './hints.svelte'
import { Notes } from './notes.svelte'
import { slipText } from './wording'

/** Hints, notes, and the warning against a guess that contradicts a row. */
export class Coach {
  readonly hints: Hints
  readonly notes: Notes
  private warned = $state.raw<{ moment: string; guess: string; slip: Slip }>()

  /** The warning stands for as long as its guess is in the row. */
  readonly slip = $derived.by(() => {
    const { warned, hints } = this
    if (warned?.moment !== hints.moment) return undefined
    return warned.guess === textOf(this.app.table.play!.draft) ? warned.slip : undefined
  })

  /** The row that the guess contradicts, or else the rows that prove the hint. */
  readonly lit = $derived.by(() => {
    if (this.slip) return [this.slip.row]
    const hint = this.hints.shown.at(-1)
    return hint?.step === 'fact' ? hint.fact?.rows : undefined
  })

  constructor(private readonly app: App) {
    this.hints = new Hints(app)
    this.notes = new Notes(app)
  }

  nextHint(): Promise<void> {
    this.warned = undefined
    return this.hints.next()
  }

  toggleNotes(): void {
    this.notes.toggle()
    focusBoard()
  }

  /** True keeps the guess from being played this time. */
  stopsSlip(guess: string): boolean {
    const { table, session, game, speech, t } = this.app
    const { rows, rules } = table
    if (!session.settings.slipCheck || !rules || this.slip) return false
    const [slip] = slipsOf(rules, rows, guess)
    if (!slip) return false
    this.warned = { moment: this.hints.moment, guess, slip }
    game.hint()
    speech.say(slipText(t, rules, slip))
    return true
  }
}
