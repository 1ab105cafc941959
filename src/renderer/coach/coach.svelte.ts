import { textOf } from '../../core/game/draft'
import { slipsOf, type Slip } from '../../core/solver/slip'
import { say } from '../audio/announcer.svelte'
import { focusBoard } from '../state/focus'
import { takeHint } from '../state/moves'
import { session, t } from '../state/session.svelte'
import { table } from '../state/table.svelte'
import { hints } from './hints.svelte'
import { notes } from './notes.svelte'
import { slipText } from './wording'

/** Always the same list, or each new row would have all the others looked at again. */
const NO_ROWS: readonly number[] = []

/** What the board asks of the coach. It is loaded with the board, so the solver must not be. */
class Coach {
  private warned = $state.raw<{ moment: string; guess: string; slip: Slip }>()

  /** The warning stands for as long as its guess is in the row. */
  readonly slip = $derived.by(() => {
    const { warned } = this
    const stands = warned?.moment === hints.moment && warned.guess === textOf(table.play!.draft)
    return stands ? warned.slip : undefined
  })

  /** The row that the guess contradicts, or else the rows that prove the hint. */
  readonly lit: readonly number[] = $derived.by(() => {
    if (this.slip) return [this.slip.row]
    const hint = hints.shown.at(-1)
    return (hint?.step === 'fact' && hint.fact?.rows) || NO_ROWS
  })

  nextHint(): Promise<void> {
    this.warned = undefined
    return hints.next()
  }

  toggleNotes(): void {
    notes.toggle()
    focusBoard()
  }

  /** True keeps the guess from being played this time. */
  stopsSlip(guess: string): boolean {
    const { rows, rules } = table
    if (!session.settings.slipCheck || !rules || this.slip) return false
    const [slip] = slipsOf(rules, rows, guess)
    if (!slip) return false
    this.warned = { moment: hints.moment, guess, slip }
    takeHint()
    say(slipText(rules, slip))
    return true
  }

  /** A symbol was typed or clicked. True takes it for a note instead of the row. */
  takeSymbol(symbol: string): boolean {
    if (notes.on) notes.markSymbol(symbol)
    return notes.on
  }

  /** A field of a played row was clicked. True takes the click for a note. */
  takeField(row: number, field: number): boolean {
    if (notes.on) notes.markField(row, field)
    return notes.on
  }

  /** A key on the board, without Ctrl. True keeps it from the board. */
  takeKey(event: KeyboardEvent): boolean {
    if (notes.on) return notes.takeKey(event)
    if (event.key === 'Escape') hints.dismiss()
    return false
  }

  /** What a screen reader says after a key's name. */
  describeNote(symbol: string): string | undefined {
    const mark = notes.markOf(symbol)
    return mark && t(`notes.mark.${mark}`)
  }
}

export const coach = new Coach()
