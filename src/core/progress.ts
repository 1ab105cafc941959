import * as z from 'zod'

const count = z.int().min(0)

/**
 * What is remembered of a player beside their results: for each topic, the schema of one value.
 * A new topic is a line here. Two computers merge by player, topic and key, so keep values small.
 */
export const PROGRESS_TOPICS = {
  /** By lesson: whether it is done. */
  lessons: z.boolean(),
  /** By own list: how far it has been played through. */
  lists: z.looseObject({}),
  /** By opponent. */
  matches: z.object({ won: count, lost: count }),
}

type Topic = keyof typeof PROGRESS_TOPICS
type ValueOf<Name extends Topic> = z.infer<(typeof PROGRESS_TOPICS)[Name]>

/** All that is remembered of one player: by topic, then by key. */
export type PlayerProgress = { [Name in Topic]: Record<string, ValueOf<Name>> }

export type ProgressChange = {
  [Name in Topic]: { topic: Name; key: string; value: ValueOf<Name> }
}[Topic]

export const progressChangeSchema = z.union(
  Object.entries(PROGRESS_TOPICS).map(([topic, value]) =>
    z.object({ topic: z.literal(topic), key: z.string().max(1000), value }),
  ),
) as unknown as z.ZodType<ProgressChange, ProgressChange>
