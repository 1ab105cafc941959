import * as z from 'zod/mini'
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

const count = z.int().check(z.gte(0))

const common = z.extend(stampSchema, {
  id: idSchema,
  playerId: idSchema,
  playerName: z.string().check(z.maxLength(MAX_NAME_UNITS)),
})

export const playedRecordSchema = z.extend(common, {
  kind: z.literal('played'),
  seconds: count,
  round: roundSchema.check(
    z.refine((round) => statusOf(round).outcome !== null, 'is not finished'),
  ),
  mode: recordedModeSchema,
  series: z.optional(z.object({ id: idSchema, game: gameIdSchema })),
})

export const recordSchema = z.discriminatedUnion('kind', [
  playedRecordSchema,
  z.extend(common, {
    kind: z.literal('summary'),
    seconds: z.nullable(count),
    setup: setupSchema,
    outcome: outcomeSchema,
    guesses: count,
    score: z.nullable(count),
  }),
]) satisfies z.ZodMiniType<GameRecord>
