// A long history's ledger, kept on this computer so that a start need not parse every move again.
import { readFile } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import { version } from '../../../package.json'
import type { Setup } from '../../core/game/setup'
import { keyed, type Keyed } from '../../core/stats/entry'
import { writeAtomically } from '../disk/files'
import { slicesOf } from '../disk/progress'
import { Ledger, type Counted } from './ledger'

/** Raise the number when the rules or the ledger change between two releases. */
const WRITER = `Pinwise ${version}, cache 1`

type Row = unknown[]

/**
 * Lines of JSON: a checksum of the rest, the head, and slices of rounds. A slice is a list of
 * fields and a row for each round, with its games as places in the head's `setups`.
 */
export async function writeCache(path: string, ledger: Ledger, files: unknown): Promise<void> {
  const games = [...ledger.games.values()]
  const placeOf = new Map(games.map((game, place) => [game, place]))
  const lines: string[] = []
  for await (const slice of slicesOf([...ledger.entries])) {
    const fields = Object.keys(slice[0] ?? {})
    const rows = slice.map((round) =>
      Object.values({
        ...round,
        game: placeOf.get(round.game),
        series: round.series && [round.series.id, placeOf.get(round.series.game)],
        lineId: round.lineId === round.id ? 0 : round.lineId,
      }),
    )
    lines.push(`${JSON.stringify([fields, rows])}\n`)
  }
  const { cleared, facts, places, latest } = ledger
  const maps = [cleared, facts, places].map((map) => [...map])
  const setups = games.map(({ setup }) => setup)
  lines.unshift(`${JSON.stringify({ writer: WRITER, files, setups, maps, latest })}\n`)
  await writeAtomically(path, [`${lines.reduce((sum, line) => crc32(line, sum), 0)}\n`, ...lines])
}

/** null unless it is whole, is this version's, and `fits` accepts what it says of its files. */
export async function readCache<Files>(
  path: string,
  fits: (files: Files) => Promise<boolean>,
): Promise<{ ledger: Ledger; files: Files } | null> {
  const content = await readFile(path).catch(() => Buffer.alloc(0))
  let start = content.indexOf('\n') + 1
  if (content.toString('utf8', 0, start) !== `${crc32(content.subarray(start))}\n`) return null
  const next = (): string =>
    content.toString('utf8', start, (start = content.indexOf('\n', start) + 1))
  const { writer, files, setups, maps, latest } = JSON.parse(next())
  if (writer !== WRITER || !(await fits(files))) return null
  const [cleared, facts, places] = maps.map((pairs: [string, unknown][]) => new Map(pairs))
  const ledger = Object.assign(new Ledger(), { cleared, facts, places, latest })
  const games = (setups as Setup[]).map((setup) => keyed(setup, ledger.games))
  while (start < content.length) {
    const [fields, rows] = JSON.parse(next()) as [string[], Row[]]
    const blank = Object.fromEntries(fields.map((field) => [field, null]))
    for (const row of rows) {
      const round = unpack({ ...blank }, fields, row, games)
      ledger.rounds.set(round.lineId, ledger.rounds.get(round.lineId)?.concat(round) ?? [round])
    }
    await setImmediate()
  }
  return { ledger, files }
}

function unpack(
  round: Record<string, unknown>,
  fields: string[],
  row: Row,
  games: Keyed[],
): Counted {
  for (let at = 0; at < fields.length; at++) round[fields[at] as string] = row[at]
  const series = round.series as [string, number] | null
  round.series = series && { id: series[0], game: games[series[1]] }
  round.game = games[round.game as number]
  round.lineId ||= round.id
  return round as unknown as Counted
}
