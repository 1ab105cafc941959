// What rounds and lessons settle. Lessons done, matches won and due words are
// derived from these facts, and clearing the statistics leaves them.
import * as z from 'zod/mini'
import { WORD_GRADES } from './practice'
import { idSchema, practiceSettingsSchema, practisedShape } from './schema'
import type { Stamp } from '../basics/stamp'

const count = z.int().check(z.gte(0))

export const oldAttemptsSchema = z.array(
  z.object({ word: z.string(), guesses: count, grade: z.enum(['easy', 'hard', 'missed']) }),
)

/** For each topic, the schema of one fact. */
const TOPICS = {
  lesson: z.object({ id: z.string() }),
  /** Counts once for each series, and for both players. */
  match: z.object({ series: idSchema, winner: idSchema, loser: idSchema }),
  /** How a word of an own list went when it came up in a sitting. */
  practice: z.object({
    ...practisedShape,
    grade: z.enum(WORD_GRADES),
    first: z.optional(z.string()),
  }),
  /** Version 1 kept only the totals of matches. */
  oldMatches: z.object({ opponent: idSchema, won: count, lost: count }),
  /** Version 1 kept only how far a list was played through, under the list's name. */
  oldPractice: z.object({
    list: z.string(),
    attempts: oldAttemptsSchema,
    settings: z.optional(practiceSettingsSchema),
    /** The name under which the list was handed out, if it was. */
    handout: z.optional(z.string()),
  }),
}

export const settledSchema = z.partial(z.object(TOPICS))

/** What one line settles. */
export type Settled = z.infer<typeof settledSchema>
export type Topic = keyof Settled

/** The id and the moment are those of its line. */
export interface Fact<Name extends Topic> extends Stamp {
  id: string
  value: NonNullable<Settled[Name]>
}

/** One player's, oldest first. */
export type Facts = { [Name in Topic]-?: Fact<Name>[] }

export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[]
