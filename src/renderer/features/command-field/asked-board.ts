import { allNotes } from '../../../core/wording/note-speech'
import type { BoardRows } from '../../shared/dialogs/dialogs.svelte'
import type { App } from '../feature'

export interface AskedBoard extends BoardRows {
  /** It is a dialog's own, as where the computer guesses, and not the one on the table. */
  inDialog: boolean
  notesOn(symbol: string): string | undefined
}

/** The board that the player has in front of them. */
export function askedBoard({ dialogs, table, t }: App): AskedBoard | undefined {
  if (dialogs.board) {
    const { setup, rules, rows } = dialogs.board
    return { setup, rules, rows, inDialog: true, notesOn: () => undefined }
  }
  const { play, rules, rows } = table
  if (!play || !rules) return undefined
  const notesOn = (symbol: string): string | undefined => allNotes(t, play, symbol)
  return { setup: play.round.setup, rules, rows, inDialog: false, notesOn }
}
