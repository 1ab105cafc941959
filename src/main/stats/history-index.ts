// A long history's entries, kept beside it so that opening the statistics need not parse every
// move. It is only a cache: it names the bytes that it stands for, and is ignored once they change.
import { readFile } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import * as z from 'zod'
import type { Origin, Outcome } from '../../core/game/round'
import { setupSchema } from '../../core/game/schema'
import { keyed, type Entry, type Keyed } from '../../core/stats/entry'
import { parseJson } from '../storage/files'
import { checksumOf } from '../storage/history-lines'
import { slicesOf } from './progress'

/** Raise it when an entry changes, or the way it comes from a record. */
const FORMAT = 1

const headSchema = z.object({
  format: z.literal(FORMAT),
  /** How much of the history the index stands for, and the checksum of that. */
  bytes: z.int().min(0),
  checksum: z.int(),
  /** Of the lines below the head, which each hold a slice of the rows. */
  ownChecksum: z.int(),
  setups: z.array(setupSchema),
})

/** An entry, with its games as places in `setups`. */
// prettier-ignore
type Row = [
  id: string, playerId: string, playerName: string, date: string, time: string, moment: number,
  seconds: number | null, game: number, series: [id: string, game: number] | null, outcome: Outcome,
  guesses: number, score: number | null, origin: Origin, hinted: boolean, hasBoard: boolean,
]

export const indexPathOf = (historyPath: string): string => `${historyPath}.index`

/** The content of the index for the entries of the history's first `bytes`. */
export async function makeIndex(
  historyPath: string,
  bytes: number,
  entries: readonly Entry[],
): Promise<string[]> {
  const checksum = await checksumOf(historyPath, 0, bytes)
  const places = new Map<Keyed, number>()
  const placeOf = (game: Keyed): number =>
    places.get(game) ?? places.set(game, places.size).size - 1
  const lines: string[] = []
  let ownChecksum = 0
  for await (const slice of slicesOf(entries)) {
    const line = `${JSON.stringify(slice.map((entry) => pack(entry, placeOf)))}\n`
    ownChecksum = crc32(line, ownChecksum)
    lines.push(line)
  }
  const setups = Array.from(places.keys(), ({ setup }) => setup)
  return [`${JSON.stringify({ format: FORMAT, bytes, checksum, ownChecksum, setups })}\n`, ...lines]
}

/** null if there is no index, or none that fits the history as it is now. */
export async function readIndex(
  historyPath: string,
  known: Map<string, Keyed>,
): Promise<{ bytes: number; entries: Entry[] } | null> {
  const content = await readFile(indexPathOf(historyPath)).catch(() => null)
  if (!content) return null
  let start = content.indexOf('\n') + 1
  const head = headSchema.safeParse(parseJson(content.toString('utf8', 0, start))).data
  if (!head || crc32(content.subarray(start)) !== head.ownChecksum) return null
  if ((await checksumOf(historyPath, 0, head.bytes)) !== head.checksum) return null

  const games = head.setups.map((setup) => keyed(setup, known))
  const entries: Entry[] = []
  for (let end; (end = content.indexOf('\n', start)) > 0; start = end + 1) {
    const rows = JSON.parse(content.toString('utf8', start, end)) as Row[]
    for (const row of rows) entries.push(unpack(row, games))
    await setImmediate()
  }
  return { bytes: head.bytes, entries }
}

// prettier-ignore
function pack(entry: Entry, placeOf: (game: Keyed) => number): Row {
  const { series } = entry
  return [
    entry.id, entry.playerId, entry.playerName, entry.date, entry.time, entry.moment,
    entry.seconds, placeOf(entry.game), series && [series.id, placeOf(series.game)], entry.outcome,
    entry.guesses, entry.score, entry.origin, entry.hinted, entry.hasBoard,
  ]
}

// prettier-ignore
function unpack(row: Row, games: Keyed[]): Entry {
  const series = row[8] && { id: row[8][0], game: games[row[8][1]] as Keyed }
  return {
    id: row[0], playerId: row[1], playerName: row[2], date: row[3], time: row[4], moment: row[5],
    seconds: row[6], game: games[row[7]] as Keyed, series, outcome: row[9],
    guesses: row[10], score: row[11], origin: row[12], hinted: row[13], hasBoard: row[14],
  }
}
