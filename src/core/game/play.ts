import type { Stamp } from '../basics/stamp'
import type { Code } from './clue'
import type { Draft } from './draft'
import type { Mode, ModeOf } from './mode'
import type { Marks } from './notes'
import type { Outcome, Round } from './round'
import type { Setup } from './setup'

/** What a series remembers of a finished round. */
export interface RoundResult {
  outcome: Outcome
  guesses: number
  score: number | null
  hinted?: boolean
}

/** A game in progress, as it is saved: its series so far, its round, and the half-typed row. */
export interface Play extends Marks {
  /** The game that was chosen. In a campaign the round has its own, that of the level. */
  setup: Setup
  mode: Mode
  seriesId: string
  /** The series' earlier rounds, oldest first. */
  earlier: RoundResult[]
  /** Becomes the id of the round's record. */
  roundId: string
  round: Round
  /** The moment of the round's first key; for a daily secret, the moment it was opened. */
  began: Stamp | null
  /** Time spent playing the round, and the whole series. */
  roundMs: number
  seriesMs: number
  draft: Draft
  /** How the marks stood before the last few changes, oldest first. */
  earlierMarks?: Marks[]
  /** Secrets that a person has set for the next rounds. */
  queue: Code[]
  /** The series was cut off: the time ran out, or the player quit the campaign. */
  stopped: boolean
  /** One more than `reachOf` gave before the last change. */
  reach?: number
}

/** Rounds, then moves, then marks, then typed symbols. 0 for a game that nobody has begun. */
export function progressOf({ earlier, round, notes, draft }: Play): number {
  const parts = [round.moves, Object.keys(notes), draft.fields.filter(Boolean)]
  return parts.reduce((sum, { length }) => sum * 1000 + Math.min(length, 999), earlier.length)
}

/** Tells the further of two copies. It rises with every change but the clock's, even with erasing. */
export function reachOf(play: Play): number {
  return Math.max(progressOf(play), play.reach ?? 0)
}

export type PlayIn<Kind extends Mode['kind']> = Play & { mode: ModeOf<Kind> }

export function isIn<Kind extends Mode['kind']>(
  play: Play | null | undefined,
  kind: Kind,
): play is PlayIn<Kind> {
  return play?.mode.kind === kind
}
