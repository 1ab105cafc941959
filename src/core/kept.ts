import * as z from 'zod/mini'
import { practiceSettingsSchema } from './game/schema'

/**
 * What features keep for a player: for each topic, the schema of one value. Between computers the
 * latest value of a key wins, so a total belongs in `game/facts.ts` instead.
 */
export const KEPT = {
  /** By an own list's id. */
  list: z.object({ settings: practiceSettingsSchema }),
  /** Under the key `id`: what tells this pupil from others of the same name. */
  pupil: z.string(),
}

export type KeptTopic = keyof typeof KEPT
export type Kept<Name extends KeptTopic> = z.infer<(typeof KEPT)[Name]>
