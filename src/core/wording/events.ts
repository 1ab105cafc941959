import type { Play } from '../game/play'
import type { Round } from '../game/round'

/** What happens at the board. Each event has one sentence and at most one sound. Rows and fields count from 0. */
export type GameEvent =
  /** `note` is what the window shows with it: a greeting, or the secret of the replaced round. */
  | { type: 'opened'; play: Play; note?: string }
  /** `expected` is false if the symbol went elsewhere than the field after the last one typed. */
  | { type: 'placed'; round: Round; symbol: string; field: number; expected: boolean }
  | { type: 'erased'; round: Round; symbol: string; field: number; expected: boolean }
  | { type: 'cleared' }
  | { type: 'held'; round: Round; symbol: string; field: number; held: boolean }
  | { type: 'refused'; text: string }
  /** A row was played. If that ended the round, `finished` follows. */
  | { type: 'evaluated'; play: Play }
  /** The round is over: won, lost, ended, or cut off by the clock. */
  | { type: 'finished'; play: Play }
  /** Each whole second of a timed run. */
  | { type: 'tick'; secondsLeft: number }
  | { type: 'rowEntered'; row: number }
  /** A played row was clicked. `explanation` tells, after the round, what earned its pins. */
  | { type: 'rowChosen'; round: Round; row: number; explanation?: string }
