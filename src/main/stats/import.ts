import type { Additions } from '../../core/api/stats'
import type { Reply } from '../../core/api/verb'
import { nameKey, type Player } from '../../core/basics/players'
import { ok } from '../../core/basics/result'
import type { Settled } from '../../core/game/facts'
import { answerOf } from '../../core/game/practice'
import type { Imported } from '../../core/stats/csv/read-row'
import type { Entry } from '../../core/stats/entry'
import type { GameRecord } from '../../core/stats/record'
import type { Context } from '../ipc/context'
import { NO_PROGRESS, visitAll } from '../disk/progress'

type Stores = Pick<Context, 'history' | 'players'>

interface Plan {
  additions: Additions
  records: GameRecord[]
  players: Player[]
}

/** What importing the games would add. Changes nothing. */
export async function planImport(
  { history, players }: Stores,
  games: readonly Imported[],
  progress = NO_PROGRESS,
): Promise<Reply<Plan>> {
  const { entries } = await history.look(progress)
  const known = new Map<string, Entry>()
  await visitAll(entries, (entry) => known.set(entry.id, entry))
  const fresh: Imported[] = []
  let clashes = 0
  await visitAll(games, (game) => {
    const entry = known.get(game.id)
    if (!entry) fresh.push(game)
    else if (!isSameGame(entry, game)) clashes++
  })

  const byName = new Map<string, Player>()
  const byKey = new Map<string, Player>()
  for (const name of new Set(fresh.map(({ playerName }) => playerName))) {
    const met = byKey.get(nameKey(name))
    const player = met ? ok(met) : players.named(name)
    if (!player.ok) return player
    byName.set(name, player.value)
    byKey.set(nameKey(name), player.value)
  }
  const records: GameRecord[] = []
  await visitAll(fresh, (game) => {
    const player = byName.get(game.playerName)
    if (player) records.push({ ...game, playerId: player.id, playerName: player.name })
  })

  const existing = new Set(players.list().map(({ id }) => id))
  const gamesOf = Map.groupBy(records, ({ playerId }) => playerId)
  const dates = [...new Set(records.map(({ date }) => date))].sort()
  const [first, last] = [dates[0], dates.at(-1)]
  const additions: Additions = {
    added: records.length,
    known: games.length - records.length - clashes,
    clashes,
    players: Array.from(byKey.values(), ({ id, name }) => ({
      name,
      isNew: !existing.has(id),
      games: gamesOf.get(id)?.length ?? 0,
    })),
    dates: first && last ? [first, last] : null,
  }
  return ok({ additions, records, players: [...byKey.values()] })
}

/** Names change and a spreadsheet may round the time, so neither is compared. */
function isSameGame(entry: Entry, game: Imported): boolean {
  const { setup } = game.kind === 'played' ? game.round : game
  return entry.date === game.date && entry.game.setup.game === setup.game
}

/** A round of practice brings along what it says of its word. */
function withSettled(record: GameRecord): GameRecord & { settled?: Settled } {
  if (record.kind !== 'played' || record.mode.kind !== 'practice') return record
  const practice = answerOf(record.mode, record.round)
  return practice ? { ...record, settled: { practice } } : record
}

/** Adds the games that are not there yet, all or none, and the players that they need. */
export async function importGames(
  stores: Stores,
  games: readonly Imported[],
  progress = NO_PROGRESS,
): Promise<Reply<Additions>> {
  const plan = await planImport(stores, games, progress)
  if (!plan.ok) return plan
  const { additions, records, players } = plan.value
  if (records.length === 0) return ok(additions)
  progress(1)
  // The games go first: they carry their players' names, and a failure then leaves nothing behind.
  // After a kill between the two, the next start takes the players from the games.
  const appended = await stores.history.appendAll(records.map(withSettled))
  if (!appended.ok) return appended
  await stores.players.add(players)
  await stores.history.saveCache()
  return ok(additions)
}
