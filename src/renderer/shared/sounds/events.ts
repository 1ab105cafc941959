import { settledBy } from '../../../core/game/modes'
import { rowsOf, statusOf } from '../../../core/game/round'
import type { GameEvent } from '../../../core/wording/events'
import { clueNotes, SOUNDS, type Note } from './notes'

/** A timed run counts its last seconds aloud. */
const COUNTDOWN = 5

export function soundFor(event: GameEvent): Note[] | undefined {
  switch (event.type) {
    case 'placed':
    case 'held':
      return SOUNDS.place
    case 'erased':
    case 'cleared':
      return SOUNDS.erase
    case 'refused':
      return SOUNDS.refusal
    case 'evaluated': {
      const [row] = rowsOf(event.play.round, -1)
      return row && clueNotes(row.clue)
    }
    case 'finished':
      return statusOf(event.play.round).outcome === 'won' || settledBy(event.play)?.match
        ? SOUNDS.win
        : SOUNDS.loss
    case 'tick':
      return event.secondsLeft <= COUNTDOWN ? SOUNDS.tick : undefined
  }
  return undefined
}
