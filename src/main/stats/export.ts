import { stringify } from 'csv-stringify/sync'
import { dirname, join, sep } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { byTimeThenId, COLUMNS, makeRow } from '../../core/stats/csv/row'
import { playersById, type KnownPlayers } from '../../core/stats/known-players'
import type { GameRecord } from '../../core/stats/record'
import type { Context } from '../ipc/context'
import { cannotWrite, realPathOf, writeAtomically } from '../disk/files'
import { NO_PROGRESS, slicesOf, stage } from '../disk/progress'

export type Delimiter = ',' | ';'

/** Whatever any spreadsheet might split at or trim, whichever delimiter it expects. */
const NEEDS_QUOTES = /[,;\t\r\n]|^\s|\s$/

/** The text of the CSV, piece by piece. */
export async function* makeCsv(
  history: readonly GameRecord[],
  known: KnownPlayers,
  delimiter: Delimiter,
  progress = NO_PROGRESS,
): AsyncGenerator<string> {
  const options = { delimiter, record_delimiter: '\r\n', quoted_match: NEEDS_QUOTES }
  const records = history.toSorted(byTimeThenId)
  const byId = playersById(known, records)
  yield stringify([[...COLUMNS]], { ...options, bom: true })
  for await (const slice of slicesOf(records, progress)) {
    const rows = slice.map((record) => makeRow(record, byId.get(record.playerId)?.name ?? ''))
    yield stringify(rows, options)
  }
}

/** Writes every player's history. `leftOut` counts the lines of it that could not be read. */
export async function exportHistory(
  { dataFolder, history, players }: Pick<Context, 'dataFolder' | 'history' | 'players'>,
  path: string,
  delimiter: Delimiter,
  progress = NO_PROGRESS,
): Promise<Reply<{ count: number; leftOut: number }>> {
  if (await isDataFile(path, dataFolder)) {
    return fail({ key: 'stats.export.dataFile', values: { path } })
  }
  const records: GameRecord[] = []
  const read = await history.read((record) => records.push(record), stage(progress, 0, 0.4))
  if (!read.ok) return read
  try {
    await writeAtomically(
      path,
      makeCsv(records, players.known(), delimiter, stage(progress, 0.4, 1)),
    )
  } catch (error) {
    return fail(cannotWrite(path, error))
  }
  return ok({ count: records.length, ...read.value })
}

/** An export must not replace the history or the settings that it comes from. */
async function isDataFile(path: string, dataFolder: string): Promise<boolean> {
  const folder = await realPathOf(dataFolder)
  for (const name of [path, await realPathOf(path)]) {
    if (
      /\.jsonl?$/i.test(name) &&
      `${await realPathOf(dirname(name))}${sep}`.startsWith(join(folder, sep))
    )
      return true
  }
  return false
}
