import { idSchema } from '../game/schema'
import type { PlayedRecord } from '../stats/record'
import { verb, type Reply } from './verb'

export const trainingVerbs = {
  /** The rounds that a player's training follows from, oldest first. */
  trainingRounds: verb(idSchema).gives<Reply<PlayedRecord[]>>(),
}
