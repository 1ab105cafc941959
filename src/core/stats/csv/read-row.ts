import { allowsEasyPins, gameOf, isGameId, isPuzzle, MAX_GIVEN_ROWS } from '../../game/games'
import { DAILY_STANDINGS, PLAINLY_RECORDED, type RecordedMode } from '../../game/mode'
import type { RoundResult } from '../../game/play'
import { PRACTICE_GAME } from '../../game/practice'
import { isLegal, statusOf, type Round } from '../../game/round'
import { checkSecret, type PinRules } from '../../game/rules'
import {
  idSchema,
  languageSchema,
  listIdSchema,
  secondsSchema,
  setupSchema,
  stampSchema,
} from '../../game/schema'
import { rulesOf, type Setup } from '../../game/setup'
import { makeRows, parseRows } from '../../reasoning/rows'
import type { GameRecord, PlayedRecord } from '../record'
import { BadLine, need, needName, shown } from './bad-line'
import * as cell from './cells'
import { dailyModeOf } from './daily-date'
import { localOffset } from './date-order'
import { readTime } from './dates'
import { givenRowsText, type Cells, type Column } from './row'
import { readTrainingMode, withTechniques } from './training-cells'

/** A record as a file gives it: who its player is here, is found by name afterwards. */
export type Imported<Kind = GameRecord> = Kind extends unknown ? Omit<Kind, 'playerId'> : never

const OUTCOMES = ['won', 'lost', 'ended'] as const
const ORIGINS = ['drawn', 'daily', 'person'] as const
const BOARD_COLUMNS = [
  'origin',
  'secret',
  'moves',
  'series',
  'series_game',
  'rows',
  'daily_date',
] as const

/** Throws a `BadLine`. The date is read by the caller, who knows the file's other dates. */
export function readRow(cells: Cells, settledDate: string | null): Imported {
  const id = readId(cell.readText(cells.id), 'id')
  const date = need(settledDate, 'date', 'date', cells.date)
  const time = need(readTime(cells.time), 'time', 'time', cells.time)
  const offset = optional(cells, 'utc_offset', cell.readOffset) ?? localOffset(date, time)
  const common = { id, playerName: needName(cell.readText(cells.player)), date, time, offset }
  const setup = readSetup(cells)
  const result: RoundResult = {
    outcome: need(oneOf(OUTCOMES, cells.result), 'result', 'result', cells.result),
    guesses: readCount(cells, 'guesses'),
    score: cells.score === '' ? null : readCount(cells, 'score'),
  }
  if (BOARD_COLUMNS.every((column) => cells[column] === '')) {
    checkPossible(setup, result)
    const seconds = cells.seconds === '' ? null : readSeconds(cells)
    return { kind: 'summary', ...common, seconds, setup, ...result }
  }
  const round = readRound(cells, setup)
  checkAgainstMoves(round, result, cells)
  const mode = readMode(cells, round, date)
  const series = readSeries(cells, setup)
  const seconds = readSeconds(cells)
  return { kind: 'played', ...common, seconds, round, mode, ...(series && { series }) }
}

function readId(text: string, column: Column): string {
  if (idSchema.safeParse(text).success) return text
  throw new BadLine(text === '' ? 'empty' : 'id', { column })
}

function readCount(cells: Cells, column: Column): number {
  return need(cell.readCount(cells[column]), 'count', column, cells[column])
}

function readSeconds({ seconds }: Cells): number {
  return need(cell.readSeconds(seconds), 'count', 'seconds', seconds)
}

function readGame(cells: Cells, column: Column): string {
  const game = cells[column].toLowerCase()
  return need(isGameId(game) ? game : null, 'game', column, cells[column])
}

function oneOf<Word extends string>(words: readonly Word[], text: string): Word | undefined {
  return words.find((word) => word.toLowerCase() === text.toLowerCase())
}

function optional<T>(
  cells: Cells,
  column: Column,
  read: (text: string) => T | null | undefined,
): T | undefined {
  const text = cells[column]
  return text === '' ? undefined : need(read(text), 'value', column, text)
}

function readSetup(cells: Cells): Setup {
  const game = readGame(cells, 'game')
  const { family, series } = gameOf(game)
  const part = <T>(
    column: Column,
    belongs: boolean,
    read: (text: string) => T | null | undefined,
  ): T | undefined => {
    if (!belongs && cells[column] !== '') throw new BadLine('otherGame', { column, game })
    return optional(cells, column, read)
  }
  const words = family === 'words' || family === 'practice'
  const language = part(
    'language',
    words,
    (text) => languageSchema.safeParse(text.toLowerCase()).data,
  )
  const list = part(
    'word_list',
    words,
    (text) => setupSchema.shape.list.safeParse(cell.readLiteral(text)).data,
  )
  const realWords = part('real_words', family === 'words', cell.readYesNo)
  const custom = part('custom', family === 'custom', cell.readCustom)
  const seconds = part(
    'time_limit',
    series === 'timed',
    (text) => secondsSchema.safeParse(cell.readCount(text)).data,
  )
  const easyPins = part('easy_pins', allowsEasyPins(game), cell.readYesNo)
  const grade = part(
    'grade',
    isPuzzle(game),
    (text) => setupSchema.shape.grade.safeParse(cell.readCount(text)).data,
  )
  return {
    game,
    ...(language && { language }),
    ...(list && { list }),
    ...(realWords && { realWords }),
    ...(custom && { custom }),
    ...(seconds && { seconds }),
    ...(easyPins && { easyPins }),
    ...(grade && { grade }),
  }
}

function readRound(cells: Cells, setup: Setup): Round {
  const secret = checkSecret(rulesOf(setup), cell.readCode(cells.secret))
  const round: Round = {
    setup,
    secret: need(secret.ok ? secret.value : null, 'value', 'secret', cells.secret),
    origin: need(oneOf(ORIGINS, cells.origin), 'value', 'origin', cells.origin),
    moves: withTechniques(need(cell.readMoves(cells.moves), 'value', 'moves', cells.moves), cells),
  }
  const everyClue = optional(cells, 'every_clue', cell.readYesNo)
  const whole = { ...withGivenRows(round, cells), ...(everyClue && { everyClue }) }
  if (!isLegal(whole)) throw new BadLine('moves', { game: setup.game })
  return whole
}

function readMode(cells: Cells, round: Round, date: string): RecordedMode {
  const { origin, setup } = round
  if (setup.game === PRACTICE_GAME) return readPractised(cells)
  const isDaily = origin === 'daily'
  const day = optional(cells, 'daily_date', (text) =>
    isDaily ? stampSchema.shape.date.safeParse(cell.readLiteral(text)).data : null,
  )
  const standing = optional(cells, 'daily_standing', (text) =>
    isDaily ? oneOf(DAILY_STANDINGS, text) : null,
  )
  if (isDaily) return { ...dailyModeOf(date, day), ...(standing && { standing }) }
  if (cells.mode.toLowerCase() === 'training') return readTrainingMode(cells, round)
  return { kind: optional(cells, 'mode', (text) => oneOf(PLAINLY_RECORDED, text)) ?? 'solo' }
}

function readPractised(cells: Cells): RecordedMode {
  const list = listIdSchema.safeParse(cell.readLiteral(cells.list_id)).data
  const asked = /^(?:word|(meaning))( again)?$/i.exec(cells.asked)
  const [, reversed, again] = need(asked, 'value', 'asked', cells.asked)
  return {
    kind: 'practice',
    list: need(list, 'value', 'list_id', cells.list_id),
    written: need(cell.readLiteral(cells.entry) || null, 'value', 'entry', cells.entry),
    ...(reversed && { reversed: true }),
    ...(again && { again: true }),
  }
}

/** A puzzle needs its rows, and their pins must be those that its secret gives. */
function withGivenRows(round: Round, cells: Cells): Round {
  const { game } = round.setup
  if (!isPuzzle(game)) {
    if (cells.rows !== '') throw new BadLine('otherGame', { column: 'rows', game })
    return round
  }
  const read = parseRows(rulesOf(round.setup) as PinRules, cell.readLiteral(cells.rows))
  const rows = read.ok && read.value.length <= MAX_GIVEN_ROWS ? read.value : null
  const given = need(rows, 'value', 'rows', cells.rows)
  const puzzle = { ...round, given: given.map(({ guess }) => guess) }
  return need(
    givenRowsText(puzzle) === makeRows(given) ? puzzle : null,
    'value',
    'rows',
    cells.rows,
  )
}

function readSeries(cells: Cells, setup: Setup): PlayedRecord['series'] {
  if (cells.series === '' && cells.series_game === '') return undefined
  const game = readGame(cells, 'series_game')
  const { series, levels = [] } = gameOf(game)
  if (series === 'single' || ![game, ...levels].includes(setup.game)) {
    throw new BadLine('otherGame', { column: 'series_game', game: setup.game })
  }
  return { id: readId(cell.readLiteral(cells.series), 'series'), game }
}

function checkAgainstMoves(round: Round, stated: RoundResult, cells: Cells): void {
  const status = statusOf(round)
  if (!status.outcome) throw new BadLine('unfinished')
  const columns = { outcome: 'result', guesses: 'guesses', score: 'score' } as const
  for (const part of ['outcome', 'guesses', 'score'] as const) {
    if (status[part] === stated[part]) continue
    const column = columns[part]
    const values = { column, value: shown(cells[column]), expected: String(status[part] ?? '') }
    throw new BadLine('contradiction', values)
  }
}

/** Without its moves, a result can only be held against the limits of its game. */
function checkPossible(setup: Setup, { outcome, guesses, score }: RoundResult): void {
  const { game } = setup
  const impossible = (column: Column, value: number): BadLine =>
    new BadLine('impossible', { column, value, game })
  if (outcome === 'won' && guesses === 0) throw impossible('guesses', guesses)
  const { family, series } = gameOf(game)
  // The line may stand for a whole series, or for a custom game whose limits it does not give.
  if (series === 'campaign' || series === 'timed' || (family === 'custom' && !setup.custom)) return
  const { tries, lives, scoring } = rulesOf(setup)
  if (tries === null) return
  if (guesses > tries * lives) throw impossible('guesses', guesses)
  const highest = scoring.by === 'points' ? scoring.start : scoring.by === 'triesLeft' && tries - 1
  if (highest && score !== null && score > highest) throw impossible('score', score)
}
