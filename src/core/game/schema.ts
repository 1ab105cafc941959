import * as z from 'zod/mini'
import { MAX_NAME_UNITS } from '../basics/players'
import type { Stamp } from '../basics/stamp'
import { checkCustom, type Custom } from './custom'
import type { Bag } from './draw'
import {
  allowsEasyPins,
  gameOf,
  GRADES,
  isGameId,
  isPuzzle,
  MAX_GIVEN_ROWS,
  TIMED_SECONDS,
} from './games'
import { MATCH_POINTS } from './match'
import {
  DAILY_STANDINGS,
  PLAINLY_RECORDED,
  type Mode,
  type RecordedMode,
  type Sender,
} from './mode'
import type { Play } from './play'
import { MAX_ANSWER, SPEAKING, WORD_GRADES } from './practice'
import { isLegal, type Round } from './round'
import { checkGuess, checkSecret } from './rules'
import { rulesOf, type Setup } from './setup'
import { LEVELS, TECHNIQUES } from './techniques'

// The schemas stand apart from the rules so that the window does not have to load zod.

const count = z.int().check(z.gte(0))
const code = z.string().check(z.maxLength(MAX_ANSWER))

export const MAX_ID_LENGTH = 64

export const idSchema = z.string().check(z.minLength(1), z.maxLength(MAX_ID_LENGTH))
export const languageSchema = z.string().check(z.regex(/^[a-z]{2,3}$/))
export const gameIdSchema = z
  .string()
  .check(z.refine(isGameId, { error: 'unknown game', abort: true }))
export const outcomeSchema = z.enum(['won', 'lost', 'ended'])
export const secondsSchema = z.int().check(z.gte(TIMED_SECONDS.min), z.lte(TIMED_SECONDS.max))

export const stampSchema = z.object({
  date: z.iso.date(),
  time: z.iso.time({ precision: 0 }),
  offset: z.int().check(z.gte(-1440), z.lte(1440)),
}) satisfies z.ZodMiniType<Stamp>

export const customSchema = z
  .object({
    length: z.int(),
    symbols: z.enum(['colours', 'digits']),
    count: z.int(),
    repeats: z.boolean(),
    tries: z.nullable(z.int()),
  })
  .check(
    z.refine((custom) => checkCustom(custom).ok, {
      error: 'cannot be played',
      abort: true,
    }),
  ) satisfies z.ZodMiniType<Custom>

export const setupSchema = z
  .object({
    game: gameIdSchema,
    language: z.optional(languageSchema),
    list: z.optional(z.string().check(z.minLength(1), z.maxLength(255))),
    realWords: z.optional(z.boolean()),
    custom: z.optional(customSchema),
    seconds: z.optional(secondsSchema),
    easyPins: z.optional(z.boolean()),
    grade: z.optional(z.int().check(z.gte(GRADES.min), z.lte(GRADES.max))),
  })
  .check(
    z.refine(hasOwnParameters, {
      error: 'parameters of another game',
      abort: true,
    }),
  ) satisfies z.ZodMiniType<Setup>

function hasOwnParameters({ game, custom, easyPins, grade }: Setup): boolean {
  if (custom && gameOf(game).family !== 'custom') return false
  return (!easyPins || allowsEasyPins(game)) && (!grade || isPuzzle(game))
}

export const givenSchema = z.array(code).check(z.minLength(1), z.maxLength(MAX_GIVEN_ROWS))

const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('guess'), code }),
  z.object({ type: z.literal('hint'), technique: z.optional(z.enum(TECHNIQUES)) }),
  z.object({ type: z.literal('end') }),
])

export const roundSchema = z
  .object({
    setup: setupSchema,
    secret: code,
    origin: z.enum(['drawn', 'daily', 'person']),
    moves: z.array(moveSchema),
    given: z.optional(givenSchema),
    everyClue: z.optional(z.boolean()),
  })
  .check(
    z.refine(keepsRules, {
      error: 'breaks the rules of its game',
    }),
  ) satisfies z.ZodMiniType<Round>

function keepsRules(round: Round): boolean {
  const { setup, secret, given } = round
  const rules = rulesOf(setup)
  if (isPuzzle(setup.game) !== (given !== undefined)) return false
  if (given?.some((guess) => !checkGuess(rules, guess).ok)) return false
  return checkSecret(rules, secret).ok && isLegal(round)
}

export const senderSchema = z.object({
  name: z.string().check(z.maxLength(MAX_NAME_UNITS)),
  result: z.optional(z.object({ won: z.boolean(), guesses: count, hinted: z.boolean() })),
}) satisfies z.ZodMiniType<Sender>

export const listIdSchema = z.string().check(z.minLength(1), z.maxLength(400))

export const practiceSettingsSchema = z.object({
  clue: z.boolean(),
  speak: z.enum(SPEAKING),
  easyPins: z.boolean(),
})

/** The entry of an own list that a round was about. */
export const practisedShape = {
  list: listIdSchema,
  written: z.string(),
  reversed: z.optional(z.boolean()),
}

const task = z.object({
  written: z.string(),
  meaning: z.optional(z.string()),
  answer: z.string(),
  clue: z.optional(z.string()),
  others: z.array(z.string()),
  again: z.optional(z.boolean()),
})

const sitting = {
  list: listIdSchema,
  name: z.string(),
  language: languageSchema,
  answerLanguage: languageSchema,
  settings: practiceSettingsSchema,
  reversed: z.optional(z.boolean()),
  part: z.optional(z.string()),
  letters: z.string(),
  done: z.array(z.extend(task, { grade: z.enum(WORD_GRADES) })),
  task,
  waiting: z.array(task),
}

const kind = <const Kind extends string>(
  name: Kind,
): z.ZodMiniObject<{ kind: z.ZodMiniLiteral<Kind> }> => z.object({ kind: z.literal(name) })
const daily = z.extend(kind('daily'), { day: z.iso.date(), standing: z.enum(DAILY_STANDINGS) })

export const ratingSchema = z.object({
  level: z.int().check(z.gte(LEVELS.min), z.lte(LEVELS.max)),
  needs: z.array(z.enum(TECHNIQUES)).check(z.maxLength(TECHNIQUES.length)),
})
const training = z.extend(kind('training'), { rating: ratingSchema })

/** The modes that are saved. */
const modeSchema: z.ZodMiniType<Mode, Mode> = z.discriminatedUnion('kind', [
  kind('solo'),
  z.extend(training, {
    aim: z.optional(z.enum(TECHNIQUES)),
    chosen: z.optional(z.boolean()),
    endsDay: z.optional(z.boolean()),
  }),
  z.extend(daily, { sender: z.optional(senderSchema) }),
  z.extend(kind('challenge'), { sender: z.optional(senderSchema) }),
  z.extend(kind('match'), {
    players: z.tuple([idSchema, idSchema]),
    pointsToWin: z.optional(z.int().check(z.gte(MATCH_POINTS.min), z.lte(MATCH_POINTS.max))),
  }),
  z.extend(kind('practice'), sitting),
])

export const recordedModeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(PLAINLY_RECORDED) }),
  daily,
  z.extend(kind('practice'), { ...practisedShape, again: z.optional(z.boolean()) }),
  training,
]) satisfies z.ZodMiniType<RecordedMode>

export const bagSchema = z.object({ seed: count, last: code }) satisfies z.ZodMiniType<Bag>

const notesSchema = z.record(z.string(), z.enum(['in', 'out', 'placed']))
const marksSchema = z.object({ notes: notesSchema, checkpoint: z.optional(notesSchema) })

export const playSchema = z.object({
  setup: setupSchema,
  mode: modeSchema,
  seriesId: idSchema,
  earlier: z.array(
    z.object({
      outcome: outcomeSchema,
      guesses: count,
      score: z.nullable(count),
      hinted: z.optional(z.boolean()),
    }),
  ),
  roundId: idSchema,
  round: roundSchema,
  began: z.nullable(stampSchema),
  roundMs: z.number().check(z.gte(0)),
  seriesMs: z.number().check(z.gte(0)),
  draft: z.object({
    fields: z.array(z.nullable(z.string().check(z.maxLength(2)))).check(z.maxLength(MAX_ANSWER)),
    order: z.array(count),
    selected: z.nullable(count),
    held: z.array(count),
  }),
  ...marksSchema.shape,
  earlierMarks: z.optional(z.array(marksSchema)),
  queue: z.array(code),
  stopped: z.boolean(),
  reach: z.optional(z.number()),
}) satisfies z.ZodMiniType<Play>
