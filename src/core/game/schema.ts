import * as z from 'zod'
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

const count = z.int().min(0)
const code = z.string().max(MAX_ANSWER)

export const MAX_ID_LENGTH = 64

export const idSchema = z.string().min(1).max(MAX_ID_LENGTH)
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
    easyPins: z.boolean().optional(),
    grade: z.int().min(GRADES.min).max(GRADES.max).optional(),
  })
  .refine(hasOwnParameters, {
    error: 'parameters of another game',
    abort: true,
  }) satisfies z.ZodType<Setup>

function hasOwnParameters({ game, custom, easyPins, grade }: Setup): boolean {
  if (custom && gameOf(game).family !== 'custom') return false
  return (!easyPins || allowsEasyPins(game)) && (!grade || isPuzzle(game))
}

export const givenSchema = z.array(code).min(1).max(MAX_GIVEN_ROWS)

const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('guess'), code }),
  z.object({ type: z.literal('hint'), technique: z.enum(TECHNIQUES).optional() }),
  z.object({ type: z.literal('end') }),
])

export const roundSchema = z
  .object({
    setup: setupSchema,
    secret: code,
    origin: z.enum(['drawn', 'daily', 'person']),
    moves: z.array(moveSchema),
    given: givenSchema.optional(),
    everyClue: z.boolean().optional(),
  })
  .refine(keepsRules, {
    error: 'breaks the rules of its game',
  }) satisfies z.ZodType<Round>

function keepsRules(round: Round): boolean {
  const { setup, secret, given } = round
  const rules = rulesOf(setup)
  if (isPuzzle(setup.game) !== (given !== undefined)) return false
  if (given?.some((guess) => !checkGuess(rules, guess).ok)) return false
  return checkSecret(rules, secret).ok && isLegal(round)
}

export const senderSchema = z.object({
  name: z.string().max(MAX_NAME_UNITS),
  result: z.object({ won: z.boolean(), guesses: count, hinted: z.boolean() }).optional(),
}) satisfies z.ZodType<Sender>

export const listIdSchema = z.string().min(1).max(400)

export const practiceSettingsSchema = z.object({
  clue: z.boolean(),
  speak: z.enum(SPEAKING),
  easyPins: z.boolean(),
})

/** The entry of an own list that a round was about. */
export const practisedShape = {
  list: listIdSchema,
  written: z.string(),
  reversed: z.boolean().optional(),
}

const task = z.object({
  written: z.string(),
  meaning: z.string().optional(),
  answer: z.string(),
  clue: z.string().optional(),
  others: z.array(z.string()),
  again: z.boolean().optional(),
})

const sitting = {
  list: listIdSchema,
  name: z.string(),
  language: languageSchema,
  answerLanguage: languageSchema,
  settings: practiceSettingsSchema,
  reversed: z.boolean().optional(),
  part: z.string().optional(),
  letters: z.string(),
  done: z.array(task.extend({ grade: z.enum(WORD_GRADES) })),
  task,
  waiting: z.array(task),
}

const kind = <const Kind extends string>(name: Kind): z.ZodObject<{ kind: z.ZodLiteral<Kind> }> =>
  z.object({ kind: z.literal(name) })
const daily = kind('daily').extend({ day: z.iso.date(), standing: z.enum(DAILY_STANDINGS) })

export const ratingSchema = z.object({
  level: z.int().min(LEVELS.min).max(LEVELS.max),
  needs: z.array(z.enum(TECHNIQUES)).max(TECHNIQUES.length),
})
const training = kind('training').extend({ rating: ratingSchema })

/** The modes that are saved. */
export const modeSchema: z.ZodType<Mode, Mode> = z.discriminatedUnion('kind', [
  kind('solo'),
  training.extend({
    aim: z.enum(TECHNIQUES).optional(),
    chosen: z.boolean().optional(),
    endsDay: z.boolean().optional(),
  }),
  daily.extend({ sender: senderSchema.optional() }),
  kind('challenge').extend({ sender: senderSchema.optional() }),
  kind('match').extend({
    players: z.tuple([idSchema, idSchema]),
    pointsToWin: z.int().min(MATCH_POINTS.min).max(MATCH_POINTS.max).optional(),
  }),
  kind('practice').extend(sitting),
])

export const recordedModeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(PLAINLY_RECORDED) }),
  daily,
  kind('practice').extend({ ...practisedShape, again: z.boolean().optional() }),
  training,
]) satisfies z.ZodType<RecordedMode>

export const bagSchema = z.object({ seed: count, last: code }) satisfies z.ZodType<Bag>

const notesSchema = z.record(z.string(), z.enum(['in', 'out', 'placed']))
const marksSchema = z.object({ notes: notesSchema, checkpoint: notesSchema.optional() })

export const playSchema = z.object({
  setup: setupSchema,
  mode: modeSchema,
  seriesId: idSchema,
  earlier: z.array(
    z.object({
      outcome: outcomeSchema,
      guesses: count,
      score: count.nullable(),
      hinted: z.boolean().optional(),
    }),
  ),
  roundId: idSchema,
  round: roundSchema,
  began: stampSchema.nullable(),
  roundMs: z.number().min(0),
  seriesMs: z.number().min(0),
  draft: z.object({
    fields: z.array(z.string().max(2).nullable()).max(MAX_ANSWER),
    order: z.array(count),
    selected: count.nullable(),
    held: z.array(count),
  }),
  ...marksSchema.shape,
  earlierMarks: z.array(marksSchema).optional(),
  queue: z.array(code),
  stopped: z.boolean(),
}) satisfies z.ZodType<Play>
