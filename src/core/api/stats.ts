import * as z from 'zod/mini'
import { idSchema, languageSchema } from '../game/schema'
import type { Best } from '../stats/player-games'
import type { OpenDate } from '../stats/csv/date-order'
import type { Problem } from '../stats/csv/table'
import type { DailyStanding, DayResult } from '../stats/daily'
import type { ClueKind, NewRecord } from '../stats/milestones'
import type { KnownPlayer } from '../stats/known-players'
import type { PlayedRecord } from '../stats/record'
import { MAX_WEEKS, type Filter, type PastGames, type Report } from '../stats/report'
import { givenFileSchema } from './files'
import { verb, type Reply } from './verb'

export type { Best }

/** What an import adds. */
export interface Additions {
  added: number
  /** Games of the file that the history has already. */
  known: number
  /** Games that are left out because their id is that of a different game in the history. */
  clashes: number
  /** Who gets games; the name is empty for the guest. */
  players: { name: string; isNew: boolean; games: number }[]
  /** The first and the last date of the new games. */
  dates: [string, string] | null
}

export type ImportPreview = { file: string } & (
  | ({ kind: 'games' } & Additions)
  | { kind: 'bad'; problems: Problem[]; count: number }
  | { kind: 'question'; date: OpenDate }
)

export interface Cleared {
  count: number
  /** The path of the file that holds the games. */
  backup: string
}

export interface ShownReport extends Report {
  /** The latest clearing of this run that has not been undone. */
  cleared: Cleared | null
  hasBackups: boolean
  /** With all who were removed. */
  everyone: KnownPlayer[]
}

const filterSchema = z.object({
  playerId: idSchema,
  key: z.nullable(z.string()),
  weeks: z.nullable(z.int().check(z.gte(1), z.lte(MAX_WEEKS))),
  language: z.nullable(languageSchema),
  today: z.iso.date(),
}) satisfies z.ZodMiniType<Filter>

export const statsVerbs = {
  /** A player's bests by `setupKey`, counting every round saved before this call. */
  bests: verb(idSchema).gives<Record<string, Best>>(),
  /** `key` is a `setupKey`, and `id` that of a round, or of a series in a game that has those. */
  newRecord: verb(
    z.object({ playerId: idSchema, key: z.string(), id: idSchema }),
  ).gives<NewRecord | null>(),
  knownClues: verb(idSchema).gives<ClueKind[]>(),
  /** By `dailyKey`, as of the player's local date. */
  dailyStatus: verb(z.object({ playerId: idSchema, date: z.iso.date() })).gives<
    Record<string, DailyStanding>
  >(),
  /** By date, for one `dailyKey`. */
  dayResults: verb(z.object({ playerId: idSchema, key: z.string() })).gives<
    Record<string, DayResult>
  >(),

  statistics: verb(filterSchema).gives<Reply<ShownReport>>(),
  pastGames: verb(z.object({ filter: filterSchema, page: z.int().check(z.gte(0)) })).gives<
    Reply<PastGames>
  >(),
  pastGame: verb(idSchema).gives<Reply<PlayedRecord>>(),
  /** For the chart of skill, oldest first. */
  gamesToJudge: verb(filterSchema).gives<Reply<PlayedRecord[]>>(),

  /** Clears one player's games, or with null everyone's. */
  clearStatistics: verb(z.nullable(idSchema)).gives<Reply<Cleared>>(),
  /** Gives the number of games that came back. */
  undoClear: verb(z.void()).gives<Reply<number>>(),

  /** Asks where to save. Gives null if the player cancels that. */
  exportStatistics: verb(z.enum([',', ';'])).gives<
    Reply<{ count: number; leftOut: number; path: string } | null>
  >(),
  /** Whether a file that starts with these bytes holds games. */
  isStatistics: verb(givenFileSchema.shape.bytes).gives<boolean>(),
  /** Reads the file, or asks for one, but adds nothing yet. Gives null if the player cancels. */
  chooseImport: verb(z.optional(givenFileSchema)).gives<Reply<ImportPreview | null>>(),
  answerDateOrder: verb(z.enum(['dmy', 'mdy'])).gives<Reply<ImportPreview>>(),
  confirmImport: verb(z.void()).gives<Reply<Additions>>(),
  cancelImport: verb(z.void()).gives<void>(),
}

export interface StatsEvents {
  /** How far a long piece of work has come, from 0 to 1. */
  progress: number
}
