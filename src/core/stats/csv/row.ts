import { rowsOf, type Round } from '../../game/round'
import { makeRows } from '../../reasoning/rows'
import { resultOf, setupOf, type GameRecord } from '../record'
import { makeCustom, makeLiteral, makeMoves, makeOffset, makeText } from './cells'
import { dailyDateCell } from './daily-date'
import { TRAINING_COLUMNS, trainingCells } from './training-cells'

/** Scripts rely on these. A file with no others imports as results without boards. */
export const FIXED_COLUMNS = [
  'id',
  'date',
  'time',
  'player',
  'game',
  'result',
  'guesses',
  'score',
  'seconds',
] as const

export const COLUMNS = [
  ...FIXED_COLUMNS,
  'language',
  'word_list',
  'real_words',
  'custom',
  'time_limit',
  'origin',
  'secret',
  'moves',
  'series',
  'series_game',
  'utc_offset',
  'easy_pins',
  'grade',
  'rows',
  'daily_date',
  'mode',
  'daily_standing',
  'every_clue',
  'list_id',
  'entry',
  'asked',
  ...TRAINING_COLUMNS,
] as const

export type Column = (typeof COLUMNS)[number]

export type Cells = Record<Column, string>

/** The cells of a record's line, in the order of `COLUMNS`. `player` is the current name. */
export function makeRow(record: GameRecord, player: string): string[] {
  const setup = setupOf(record)
  const { outcome, guesses, score } = resultOf(record)
  const played = record.kind === 'played' ? record : undefined
  const word = played?.mode.kind === 'practice' ? played.mode : undefined
  const cells: Cells = {
    id: makeText(record.id),
    date: record.date,
    time: record.time,
    player: makeText(player),
    game: setup.game,
    result: outcome,
    guesses: String(guesses),
    score: String(score ?? ''),
    seconds: String(record.seconds ?? ''),
    language: setup.language ?? '',
    word_list: makeLiteral(setup.list),
    real_words: setup.realWords ? 'yes' : '',
    custom: setup.custom ? makeCustom(setup.custom) : '',
    time_limit: String(setup.seconds ?? ''),
    origin: played?.round.origin ?? '',
    secret: makeLiteral(played?.round.secret),
    moves: makeMoves(played?.round.moves ?? []),
    series: makeLiteral(played?.series?.id),
    series_game: played?.series?.game ?? '',
    utc_offset: makeOffset(record.offset),
    easy_pins: setup.easyPins ? 'yes' : '',
    grade: String(setup.grade ?? ''),
    rows: makeLiteral(played && givenRowsText(played.round)),
    daily_date: makeLiteral(played && dailyDateCell(played.mode, played.date)),
    mode: played?.mode.kind ?? '',
    daily_standing: played?.mode.kind === 'daily' ? played.mode.standing : '',
    every_clue: played?.round.everyClue ? 'yes' : '',
    list_id: makeLiteral(word?.list),
    entry: makeLiteral(word?.written),
    asked: word ? `${word.reversed ? 'meaning' : 'word'}${word.again ? ' again' : ''}` : '',
    ...trainingCells(played),
  }
  return COLUMNS.map((column) => cells[column])
}

/** A puzzle's given rows, as `--rows` takes them. */
export function givenRowsText(round: Round): string | undefined {
  return round.given && makeRows(rowsOf({ ...round, moves: [] }))
}

type Sortable = Pick<GameRecord, 'date' | 'time' | 'id'>

/** The order of the lines: by the date and time that they show, then by id. */
export function byTimeThenId(a: Sortable, b: Sortable): number {
  if (a.date !== b.date) return a.date < b.date ? -1 : 1
  if (a.time !== b.time) return a.time < b.time ? -1 : 1
  return a.id < b.id ? -1 : Number(a.id > b.id)
}
