import type { Stamp } from '../basics/stamp'
import type { Message } from '../text/translator'
import type { Code } from './clue'
import type { Draft } from './draft'
import type { Outcome, Round } from './round'
import type { Setup } from './setup'

export type Mark = 'in' | 'out' | 'placed'

/** What a series remembers of a finished round. */
export interface RoundResult {
  outcome: Outcome
  guesses: number
  score: number | null
}

/** How someone did with a secret, as a code carries it. */
export interface SharedResult {
  won: boolean
  guesses: number
  hinted: boolean
}

/** Who sent a challenge, and how they did with its secret. */
export interface Sender {
  /** Empty if they gave none. */
  name: string
  /** Left out by someone who set the secret and did not play it. */
  result?: SharedResult
}

/** What a play knows of its place in a list that is played through. */
export interface PracticeStep {
  /** That of its practice. */
  seed: number
  /** "7 of 20". For a word that has come back, `total` is how many are left, and there is no place. */
  place?: number
  total: number
  clue?: string
  written: string
  /** When the word is spoken: `before` the round makes a dictation. */
  speak: 'never' | 'after' | 'before'
}

export const MATCH_POINTS = { min: 1, max: 20, usual: 3 } as const

/** A game in progress, as it is saved: its series so far, its round, and the half-typed row. */
export interface Play {
  /** The game that was chosen. In a campaign the round has its own, that of the level. */
  setup: Setup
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
  /** The player's marks, by symbol (`E`) or by row and field, from 0 (`2:3`). */
  notes: Record<string, Mark>
  /** It is never saved or recorded, and takes no game's place. `title` stands for the game's name. */
  unrecorded?: {
    title?: Message
    /** Whoever laid it on the table tells of it, so nothing is said as it opens. */
    narrated?: boolean
  }
  /** Secrets that a person has set for the next rounds. */
  queue: Code[]
  /** The series was cut off: the time ran out, or the player quit the campaign. */
  stopped: boolean
  /** Two players at one screen, by id. The first sets the first secret, and then they swap. */
  duel?: [string, string]
  /** The points that win their match; without this it has no end. */
  pointsToWin?: number
  /** Of the challenge that this round came from. */
  sender?: Sender
  /** Where the word stands in a list that is played through. */
  practice?: PracticeStep
}

/** Who guesses in the round after this many, where two players take turns. */
export function guesserOf(duel: [string, string], roundsPlayed: number): string {
  return roundsPlayed % 2 === 0 ? duel[1] : duel[0]
}
