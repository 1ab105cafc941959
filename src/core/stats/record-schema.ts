import * as z from 'zod'
import { MAX_NAME_UNITS } from '../basics/players'
import { statusOf } from '../game/round'
import {
  gameIdSchema,
  idSchema,
  outcomeSchema,
  recordedModeSchema,
  roundSchema,
  setupSchema,
  stampSchema,
} from '../game/schema'
import type { GameRecord } from './record'

const count = z.int().min(0)

const common = stampSchema.extend({
  id: idSchema,
  playerId: idSchema,
  playerName: z.string().max(MAX_NAME_UNITS),
})

export const playedRecordSchema = common.extend({
  kind: z.literal('played'),
  seconds: count,
  round: roundSchema.refine((round) => statusOf(round).outcome !== null, 'is not finished'),
  mode: recordedModeSchema,
  series: z.object({ id: idSchema, game: gameIdSchema }).optional(),
})

export const recordSchema = z.discriminatedUnion('kind', [
  playedRecordSchema,
  common.extend({
    kind: z.literal('summary'),
    seconds: count.nullable(),
    setup: setupSchema,
    outcome: outcomeSchema,
    guesses: count,
    score: count.nullable(),
  }),
]) satisfies z.ZodType<GameRecord>
