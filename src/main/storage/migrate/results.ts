import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { settledSchema, type Settled } from '../../../core/game/facts'
import { SOLO } from '../../../core/game/mode'
import { dailyModeOf } from '../../../core/stats/csv/daily-date'
import { recordSchema } from '../../../core/stats/record-schema'
import type { Progress } from '../../disk/progress'
import { lookAt, namesIn } from '../data-folder'
import { courseOf, type Line, type RoundLine } from '../lines'
import { isOlder, listOf, objectOf, type Json, type OlderFolder } from './reading'

/** Nobody noted when a counter rose. This puts it before all that has happened since. */
const LONG_AGO = { date: '2000-01-01', time: '00:00:00', offset: 0 }

/** Version 1 did not record in which way a round was played, but for the daily secret. */
function roundOf(json: Json): RoundLine | undefined {
  if (!isOlder(json)) return undefined
  const { origin, day } = objectOf(json.round)
  const mode = origin === 'daily' ? dailyModeOf(`${json.date}`, day as string | undefined) : SOLO
  return recordSchema.safeParse({ ...json, mode }).data
}

/**
 * The rounds that count, and by the name of a backup those that were cleared. A backup of version 1
 * is the whole history before a clearing, so a round is cleared if the history no longer has it.
 */
export async function olderResults(
  older: OlderFolder,
  dataFolder: string,
  progress: Progress,
): Promise<{ rounds: RoundLine[]; backups: Map<string, RoundLine[]> }> {
  const files = [...(await older.named('history')), ...(await older.named('unwritten'))]
  const history = files.filter(({ path }) => path === join(dataFolder, 'history.jsonl'))
  const names = namesIn(join(dataFolder, 'backups')).filter((name) =>
    /^history-.*\.jsonl$/i.test(name),
  )
  const saved = names
    .sort()
    .reverse()
    .flatMap((name) => {
      const found = lookAt(join(dataFolder, 'backups', name))
      return found ? { ...found, name } : []
    })
  const total = [...files, ...saved].reduce((sum, { size }) => sum + size, 1)
  const seen = new Set<string>()
  let done = 0

  /** Those that no earlier file has had. */
  async function newIn(some: typeof files | typeof saved): Promise<RoundLine[]> {
    const found: RoundLine[] = []
    const take = (json: Json): boolean => {
      const round = roundOf(json)
      const key = round && `${courseOf(round)} ${round.id}`
      if (key && seen.size < seen.add(key).size) found.push(round)
      return round !== undefined
    }
    for (const file of some) {
      await older.lines(file, take, (bytes) => progress((done + bytes) / total))
      done += file.size
    }
    return found
  }

  const rounds = await newIn(history)
  const backups = new Map<string, RoundLine[]>()
  for (const backup of saved) {
    const cleared = await newIn([backup])
    if (cleared.length > 0) backups.set(backup.name.replace(/^history/i, 'cleared'), cleared)
  }
  const others = await newIn(files.filter((file) => !history.includes(file)))
  addPlaces([...[...backups.values()].reverse().flat(), ...rounds, ...others])
  return { rounds: rounds.concat(others), backups }
}

/** By these a stale copy of a saved campaign is known to be over. */
function addPlaces(rounds: RoundLine[]): void {
  const idsBySeries = new Map<string, Set<string>>()
  for (const round of rounds) {
    if (round.kind !== 'played' || !round.series) continue
    const ids = idsBySeries.get(round.series.id) ?? new Set()
    if (ids.size > 0 && !ids.has(round.id)) round.place = [round.series.id, ids.size]
    idsBySeries.set(round.series.id, ids.add(round.id))
  }
}

/** Each counter becomes a line whose id names it, so that of several the furthest counts. */
export async function carriedOver(older: OlderFolder): Promise<Line[]> {
  const lines: Line[] = []
  for (const { path } of await older.named('progress')) {
    for (const { playerId, kind, key, value } of listOf((await older.json(path)).entries)) {
      for (const [owner, name, facts] of factsOf(`${playerId}`, kind, `${key}`, value)) {
        const settled = settledSchema.safeParse(facts).data
        const hash = createHash('sha256').update(JSON.stringify([owner, kind, name]))
        const id = `old-${hash.digest('hex').slice(0, 24)}`
        if (settled) lines.push({ kind: 'settled', id, playerId: owner, ...LONG_AGO, settled })
        else older.damaged(path)
      }
    }
  }
  return lines
}

type Carried = [playerId: string, key: string, facts: { [Name in keyof Settled]: unknown }]

function factsOf(playerId: string, kind: unknown, key: string, value: unknown): Carried[] {
  if (kind === 'lessons') return value === true ? [[playerId, key, { lesson: { id: key } }]] : []
  if (kind === 'lists') return [[playerId, key, { oldPractice: { ...objectOf(value), list: key } }]]
  if (kind !== 'matches') return []
  // Removing a player took their side of the record, which the opponent's gives back.
  const { won, lost } = objectOf(value)
  return [
    [playerId, key, { oldMatches: { opponent: key, won, lost } }],
    [key, playerId, { oldMatches: { opponent: playerId, won: lost, lost: won } }],
  ]
}
