// What version 1.0 reads without loss. It drops or strips all else, so all else is stored where it
// does not look. This describes a released program: it imports none of our rules, and never changes.
import * as z from 'zod'

/** An object with no further fields, as JSON will hold it. */
const only = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType =>
  z.object(shape).catchall(z.undefined())

const count = z.int().min(0)
const id = z.string().min(1).max(64)
const code = z.string().regex(/^[A-Z\d]{0,6}$/)
const language = z.string().regex(/^[a-z]{2,3}$/)
const outcome = z.enum(['won', 'lost', 'ended'])
const seconds = z.int().min(10).max(600)
const share = z.number().min(0).max(1)
const stamp = { date: z.string(), time: z.string(), offset: z.int() }

const GAME_IDS = [
  'words-[3-6]',
  'bulls-(classic|easy|medium|difficult)',
  '(level-[1-5]|campaign)-(amateur|normal|expert)',
  'higher-lower-(easy|normal|hard|timed)',
  'colours-(classic|super)',
  'custom',
]
const game = z.string().regex(new RegExp(`^(${GAME_IDS.join('|')})$`))

const custom = only({
  length: z.int().min(2).max(6),
  symbols: z.enum(['colours', 'digits']),
  count: z.int().min(2).max(10),
  repeats: z.boolean(),
  tries: z.int().min(1).max(30).nullable(),
})

const setup = only({
  game,
  language: language.optional(),
  list: z.string().min(1).max(255).optional(),
  realWords: z.boolean().optional(),
  custom: custom.optional(),
  seconds: seconds.optional(),
})

const round = only({
  setup,
  secret: code,
  origin: z.enum(['drawn', 'daily', 'person']),
  moves: z.array(
    z.union([only({ type: z.literal('guess'), code }), only({ type: z.enum(['hint', 'end']) })]),
  ),
})

const common = { ...stamp, id, playerId: id, playerName: z.string().max(600) }

const record = z.union([
  only({
    ...common,
    kind: z.literal('played'),
    seconds: count,
    round,
    series: only({ id, game }).optional(),
  }),
  only({
    ...common,
    kind: z.literal('summary'),
    seconds: count.nullable(),
    setup,
    outcome,
    guesses: count,
    score: count.nullable(),
  }),
])

const play = only({
  setup,
  seriesId: id,
  earlier: z.array(only({ outcome, guesses: count, score: count.nullable() })),
  roundId: id,
  round,
  began: only(stamp).nullable(),
  roundMs: z.number().min(0),
  seriesMs: z.number().min(0),
  draft: only({
    fields: z.array(code.max(2).nullable()).max(16),
    order: z.array(count),
    selected: count.nullable(),
    held: z.array(count),
  }),
  notes: z.record(z.string(), z.enum(['in', 'out', 'placed'])),
  queue: z.array(code),
  stopped: z.boolean(),
  duel: z.tuple([id, id]).optional(),
})

const bag = only({ seed: count, last: code })

const settings = new Map<string, z.ZodType>(
  Object.entries({
    language: language.nullable(),
    wordLanguage: language.nullable(),
    realWords: z.boolean(),
    theme: z.enum(['system', 'light', 'dark', 'contrast']),
    zoom: z.number().min(1).max(2),
    reduceMotion: z.boolean(),
    keyboard: z.boolean(),
    alphabetical: z.boolean(),
    tips: z.boolean(),
    slipCheck: z.boolean(),
    speech: z.boolean(),
    voices: z.record(language, z.string()),
    speechRate: z.number().min(0.5).max(3),
    speechVolume: share,
    spellingAlphabet: z.boolean(),
    sounds: z.boolean(),
    soundVolume: share,
    timedSeconds: seconds,
    custom,
    lastGame: game,
    dailySeen: z.record(z.string(), z.iso.date()),
  }),
)

export const isFormat1 = {
  record: (value: unknown): boolean => record.safeParse(value).success,
  play: (value: unknown): boolean => play.safeParse(value).success,
  bag: (value: unknown): boolean => bag.safeParse(value).success,
  list: ({ words, details }: { words: readonly string[]; details?: unknown }): boolean =>
    !details && words.every((word) => /^[A-Z]{3,6}$/.test(word)),
  setting: (name: string, value: unknown): boolean =>
    settings.get(name)?.safeParse(value, { jitless: true }).success ?? false,
}
