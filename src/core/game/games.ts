import { customRules, DEFAULT_CUSTOM } from './custom'
import { MAX_ANSWER, PRACTICE_GAME } from './practice'
import { DIGITS, LETTERS, WORD_LENGTH, type PinRules, type RangeRules, type Rules } from './rules'

/** The families whose secret is simply drawn. */
export const FAMILIES = [
  'words',
  'colours',
  'bulls',
  'higherLower',
  'campaign',
  'level',
  'custom',
] as const

export type Family = (typeof FAMILIES)[number] | 'puzzle' | 'practice'

export type Facet = 'length' | 'variant' | 'level' | 'difficulty'

export interface Game {
  id: string
  family: Family
  /** What tells this game from the rest of its family: its title and its choices come from these. */
  facets: Partial<Record<Facet, string | number>>
  /** A campaign has the rules of its first level. */
  rules: Rules
  /** How rounds follow each other: see series.ts. */
  series: 'single' | 'tally' | 'timed' | 'campaign'
  /** The games that a campaign plays in turn. */
  levels?: string[]
  /** Offered with a secret of the day. */
  daily?: boolean
}

export const DEFAULT_GAME = 'words-4'
export const TIMED_SECONDS = { min: 10, max: 600, usual: 60 } as const
/** Puzzles are made up to `made`. One that is typed in may be harder than any of those. */
export const GRADES = { min: 1, made: 4, max: 5 } as const
export const MAX_GIVEN_ROWS = 20

const LEVELS = [1, 2, 3, 4, 5]
const TRIES_AT_LEVEL_1 = { amateur: 6, normal: 4, expert: 2 }

const OPEN = {
  kind: 'pins',
  guessRepeats: true,
  leadingZero: true,
  tries: null,
  lives: 1,
  scoring: { by: 'none' },
} as const

function digits(length: number, more: Partial<PinRules>): PinRules {
  return { ...OPEN, symbols: 'digits', alphabet: DIGITS, length, secretRepeats: false, ...more }
}

function colours(length: number, count: number, tries: number | null): PinRules {
  return customRules({ symbols: 'colours', length, count, repeats: true, tries })
}

function range(max: number, tries: number): RangeRules {
  return { kind: 'range', symbols: 'digits', max, tries, lives: 1, scoring: { by: 'win' } }
}

function words(length: number): Game {
  return {
    id: `words-${length}`,
    family: 'words',
    facets: { length },
    rules: { ...OPEN, symbols: 'letters', alphabet: LETTERS, length, secretRepeats: true },
    series: 'single',
    ...(length === 5 && { daily: true }),
  }
}

function wordGames(shortest: number, longest: number): Game[] {
  return Array.from({ length: longest - shortest + 1 }, (_, more) => words(shortest + more))
}

function variant(family: Family, name: string, rules: Rules, more?: Partial<Game>): Game {
  const id = `${family === 'higherLower' ? 'higher-lower' : family}-${name}`
  return { id, family, facets: { variant: name }, rules, series: 'single', ...more }
}

function levelRules(level: number, triesAtLevel1: number): PinRules {
  return digits(level + 1, {
    tries: triesAtLevel1 + 2 * (level - 1),
    lives: 3,
    scoring: { by: 'points', start: level * 1000 },
  })
}

function levelsAndCampaign([difficulty, tries]: [string, number]): Game[] {
  const levels = LEVELS.map((level): Game => ({
    id: `level-${level}-${difficulty}`,
    family: 'level',
    facets: { level, difficulty },
    rules: levelRules(level, tries),
    series: 'single',
  }))
  const campaign: Game = {
    id: `campaign-${difficulty}`,
    family: 'campaign',
    facets: { difficulty },
    rules: levelRules(1, tries),
    series: 'campaign',
    levels: levels.map(({ id }) => id),
  }
  return [...levels, campaign]
}

const CLASSIC_BULLS = digits(4, {
  guessRepeats: false,
  leadingZero: false,
  tries: 10,
  scoring: { by: 'triesLeft' },
})

/** The games that can be offered anywhere: their secret is drawn, with nothing to bring or make. */
export const GAMES: readonly Game[] = [
  ...wordGames(WORD_LENGTH.min, WORD_LENGTH.shipped),
  variant('bulls', 'classic', CLASSIC_BULLS, { daily: true }),
  variant('bulls', 'easy', digits(4, { tries: null })),
  variant('bulls', 'medium', digits(4, { tries: 10 })),
  variant('bulls', 'difficult', digits(4, { tries: 7 })),
  ...Object.entries(TRIES_AT_LEVEL_1).flatMap(levelsAndCampaign),
  variant('higherLower', 'easy', range(50, 8), { series: 'tally' }),
  variant('higherLower', 'normal', range(100, 7), { series: 'tally' }),
  variant('higherLower', 'hard', range(1000, 10), { series: 'tally' }),
  variant('higherLower', 'timed', range(100, 7), { series: 'timed' }),
  variant('colours', 'classic', colours(4, 6, 10), { daily: true }),
  variant('colours', 'super', colours(5, 8, 12)),
  {
    id: 'custom',
    family: 'custom',
    facets: {},
    rules: customRules(DEFAULT_CUSTOM),
    series: 'single',
  },
]

/** Every game. A new variant is one more row here or above, and its name in the messages. */
export const ALL_GAMES: readonly Game[] = [
  ...GAMES,
  ...wordGames(WORD_LENGTH.shipped + 1, WORD_LENGTH.max),
  variant('puzzle', 'mini', { ...colours(3, 6, null), secretRepeats: false }),
  variant('puzzle', 'colours', colours(4, 6, null), { daily: true }),
  variant('puzzle', 'super', colours(5, 8, null)),
  variant('puzzle', 'lock', digits(3, {})),
  variant('puzzle', 'bulls', digits(4, {})),
]

export const DAILY_GAMES = ALL_GAMES.flatMap(({ id, daily }) => (daily ? id : []))

/** It is played only as part of a sitting, so it is not among the games that can be asked for. */
const PRACTICE: Game = {
  id: PRACTICE_GAME,
  family: 'practice',
  facets: {},
  rules: { ...digits(MAX_ANSWER, { secretRepeats: true }), symbols: 'letters', anyLetters: true },
  series: 'single',
}

const BY_ID = new Map([...ALL_GAMES, PRACTICE].map((game) => [game.id, game]))

export function isGameId(id: string): boolean {
  return BY_ID.has(id)
}

/** Ids are checked where they enter the app, so an unknown one here is a bug. */
export function gameOf(id: string): Game {
  const game = BY_ID.get(id)
  if (!game) throw new Error(`Unknown game: ${id}`)
  return game
}

export function isPuzzle(id: string): boolean {
  return gameOf(id).family === 'puzzle'
}

export function allowsEasyPins(id: string): boolean {
  return ['words', 'colours', 'bulls', 'custom', 'practice'].includes(gameOf(id).family)
}

/** A word game that is longer than any shipped word. */
export function needsOwnList(id: string): boolean {
  return Number(gameOf(id).facets.length) > WORD_LENGTH.shipped
}

/** The game itself, or the longest words that can be drawn without an own list. */
export function drawable(id: string): string {
  if (id === PRACTICE_GAME) return DEFAULT_GAME
  return needsOwnList(id) ? `words-${WORD_LENGTH.shipped}` : id
}
