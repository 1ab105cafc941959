import type { Message } from '../text/translator'
import type { Practised, Sitting } from './practice'
import type { Rating, Technique } from './techniques'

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

/** Settled as a daily is opened: by its day, after it, or when its secret is known already. */
export const DAILY_STANDINGS = ['onTime', 'late', 'again'] as const

export interface Daily {
  /** The day whose secret it is. A code from further east can bring tomorrow's. */
  day: string
  standing: (typeof DAILY_STANDINGS)[number]
}

/** The way in which a game is played. What follows from it is in its row of `MODES`. */
export type Mode =
  | { kind: 'solo' }
  | ({ kind: 'daily'; sender?: Sender } & Daily)
  | { kind: 'challenge'; sender?: Sender }
  /** The first player sets the first secret. Without `pointsToWin` the match has no end. */
  | { kind: 'match'; players: [string, string]; pointsToWin?: number }
  | ({ kind: 'practice' } & Sitting)
  | {
      kind: 'training'
      rating: Rating
      /** The technique that the puzzle was made for. */
      aim?: Technique
      /** The player chose that technique, and the next puzzle needs it too. */
      chosen?: boolean
      /** It is the last step of the day's training. */
      endsDay?: boolean
    }
  | { kind: 'lesson'; title: Message }
  | { kind: 'secondTry' }

export type ModeOf<Kind extends Mode['kind']> = Extract<Mode, { kind: Kind }>

/** Of these, a record keeps the kind alone. */
export const PLAINLY_RECORDED = ['solo', 'challenge', 'match'] as const

/** What a finished round's record keeps of its mode. */
export type RecordedMode =
  | { kind: (typeof PLAINLY_RECORDED)[number] }
  | ({ kind: 'practice' } & Practised)
  | ({ kind: 'daily' } & Daily)
  | { kind: 'training'; rating: Rating }

export const SOLO = { kind: 'solo' } as const
