// A long history's entries as the body of its cache, so that the statistics need not parse moves.
import { setImmediate } from 'node:timers/promises'
import type { Origin, Outcome } from '../../core/game/round'
import type { Setup } from '../../core/game/setup'
import { keyed, type Entry, type Keyed } from '../../core/stats/entry'
import { slicesOf } from './progress'

/** An entry, with its games as places in `setups`. */
// prettier-ignore
type Row = [
  id: string, playerId: string, playerName: string, date: string, time: string, moment: number,
  seconds: number | null, game: number, series: [id: string, game: number] | null, outcome: Outcome,
  guesses: number, score: number | null, origin: Origin, hinted: boolean, hasBoard: boolean,
  daily: Entry['daily'],
]

/** A line of setups, then lines that each hold a slice of the rows. */
export async function makeRows(entries: readonly Entry[]): Promise<string[]> {
  const places = new Map<Keyed, number>()
  const placeOf = (game: Keyed): number =>
    places.get(game) ?? places.set(game, places.size).size - 1
  const lines: string[] = []
  for await (const slice of slicesOf(entries)) {
    lines.push(`${JSON.stringify(slice.map((entry) => pack(entry, placeOf)))}\n`)
  }
  return [`${JSON.stringify(Array.from(places.keys(), ({ setup }) => setup))}\n`, ...lines]
}

export async function parseRows(body: Buffer, known: Map<string, Keyed>): Promise<Entry[]> {
  let start = body.indexOf('\n') + 1
  const setups = JSON.parse(body.toString('utf8', 0, start)) as Setup[]
  const games = setups.map((setup) => keyed(setup, known))
  const entries: Entry[] = []
  for (let end; (end = body.indexOf('\n', start)) > 0; start = end + 1) {
    const rows = JSON.parse(body.toString('utf8', start, end)) as Row[]
    for (const row of rows) entries.push(unpack(row, games))
    await setImmediate()
  }
  return entries
}

// prettier-ignore
function pack(entry: Entry, placeOf: (game: Keyed) => number): Row {
  const { series } = entry
  return [
    entry.id, entry.playerId, entry.playerName, entry.date, entry.time, entry.moment,
    entry.seconds, placeOf(entry.game), series && [series.id, placeOf(series.game)], entry.outcome,
    entry.guesses, entry.score, entry.origin, entry.hinted, entry.hasBoard, entry.daily,
  ]
}

// prettier-ignore
function unpack(row: Row, games: Keyed[]): Entry {
  const series = row[8] && { id: row[8][0], game: games[row[8][1]] as Keyed }
  return {
    id: row[0], playerId: row[1], playerName: row[2], date: row[3], time: row[4], moment: row[5],
    seconds: row[6], game: games[row[7]] as Keyed, series, outcome: row[9],
    guesses: row[10], score: row[11], origin: row[12], hinted: row[13], hasBoard: row[14],
    daily: row[15],
  }
}
