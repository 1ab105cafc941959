import * as z from 'zod/mini'
import { settledSchema, type Facts } from '../game/facts'
import { idSchema } from '../game/schema'
import { KEPT, type Kept, type KeptTopic } from '../kept'
import { verb } from './verb'

const playerId = idSchema
const topic = z.enum(Object.keys(KEPT) as KeptTopic[])

export const progressVerbs = {
  /** With all that was saved before the call. */
  facts: verb(playerId).gives<Facts>(),
  /** For what no recorded round settles, such as a lesson. The same id counts once. */
  settle: verb(z.object({ playerId, id: idSchema, settled: settledSchema })).gives<void>(),

  kept: verb(z.object({ playerId, topic })).gives<Record<string, unknown>>(),
  /** null removes the key. */
  keep: verb(
    z
      .object({ playerId, topic, key: z.string().check(z.maxLength(1000)), value: z.unknown() })
      .check(z.refine(({ topic, value }) => z.nullable(KEPT[topic]).safeParse(value).success)),
  ).gives<void>(),
}

/** The last two verbs as the window sees them: the topic decides the type of the value. */
export interface KeptApi {
  kept<Name extends KeptTopic>(asked: {
    playerId: string
    topic: Name
  }): Promise<Record<string, Kept<Name>>>
  keep<Name extends KeptTopic>(change: {
    playerId: string
    topic: Name
    key: string
    value: Kept<Name> | null
  }): Promise<void>
}
