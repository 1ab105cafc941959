import * as z from 'zod'
import type { Stamp } from '../stamp'
import { checkCustom, type Custom } from './custom'
import type { Bag } from './draw'
import { gameOf, isGameId, TIMED_SECONDS } from './games'
import type { Play } from './play'
import { isLegal, type Round } from './round'
import { checkSecret } from './rules'
import { rulesOf, type Setup } from './setup'

// The schemas stand apart from the rules so that the window does not have to load zod.

const count = z.int().min(0)
const code = z.string().max(6)

export const idSchema = z.string().min(1).max(64)
export const languageSchema = z.string().regex(/^[a-z]{2,3}$/)
export const gameIdSchema = z.string().refine(isGameId, { error: 'unknown game', abort: true })
export const outcomeSchema = z.enum(['won', 'lost', 'ended'])
export const secondsSchema = z.int().min(TIMED_SECONDS.min).max(TIMED_SECONDS.max)

export const stampSchema = z.object({
  date: z.iso.date(),
  time: z.iso.time({ precision: 0 }),
  offset: z.int().min(-1440).max(1440),
}) satisfies z.ZodType<Stamp>

export const customSchema = z
  .object({
    length: z.int(),
    symbols: z.enum(['colours', 'digits']),
    count: z.int(),
    repeats: z.boolean(),
    tries: z.int().nullable(),
  })
  .refine((custom) => checkCustom(custom).ok, {
    error: 'cannot be played',
    abort: true,
  }) satisfies z.ZodType<Custom>

export const setupSchema = z
  .object({
    game: gameIdSchema,
    language: languageSchema.optional(),
    list: z.string().min(1).max(255).optional(),
    realWords: z.boolean().optional(),
    custom: customSchema.optional(),
    seconds: secondsSchema.optional(),
  })
  .refine(({ game, custom }) => !custom || gameOf(game).family === 'custom', {
    error: 'parameters of another game',
    abort: true,
  }) satisfies z.ZodType<Setup>

const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('guess'), code }),
  z.object({ type: z.literal('hint') }),
  z.object({ type: z.literal('end') }),
])

export const roundSchema = z
  .object({
    setup: setupSchema,
    secret: code,
    origin: z.enum(['drawn', 'daily', 'person']),
    moves: z.array(moveSchema),
  })
  .refine((round) => checkSecret(rulesOf(round.setup), round.secret).ok && isLegal(round), {
    error: 'breaks the rules of its game',
  }) satisfies z.ZodType<Round>

export const bagSchema = z.object({ seed: count, last: code }) satisfies z.ZodType<Bag>

export const playSchema = z.object({
  setup: setupSchema,
  seriesId: idSchema,
  earlier: z.array(z.object({ outcome: outcomeSchema, guesses: count, score: count.nullable() })),
  roundId: idSchema,
  round: roundSchema,
  began: stampSchema.nullable(),
  roundMs: z.number().min(0),
  seriesMs: z.number().min(0),
  draft: z.object({
    fields: z.array(z.string().max(2).nullable()).max(16),
    order: z.array(count),
    selected: count.nullable(),
    held: z.array(count),
  }),
  notes: z.record(z.string(), z.enum(['in', 'out', 'placed'])),
  queue: z.array(code),
  stopped: z.boolean(),
  duel: z.tuple([idSchema, idSchema]).optional(),
}) satisfies z.ZodType<Play>
