import type { trainingVerbs } from '../../core/api/training'
import type { Handlers, Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import { isPuzzle } from '../../core/game/games'
import { rulesOf } from '../../core/game/setup'
import { byMoment, type Entry } from '../../core/stats/entry'
import type { GameRecord, PlayedRecord } from '../../core/stats/record'
import type { Context } from '../ipc/context'
import { isRound } from '../storage/lines'

/** The window has to reason about each of these, so only the latest count. */
const LATEST = { puzzles: 200, games: 20 }
/** Up to so many ids, searching the logs' text for them is quicker than reading every line. */
const FEW = 30

export function createTrainingHandlers({ history }: Context): Handlers<typeof trainingVerbs> {
  /** The statistics keep no moves, so these are read from the logs, once each. */
  const boards = new WeakMap<Entry, PlayedRecord>()
  const keep = (record: GameRecord, entry?: Entry): void => {
    if (entry && record.kind === 'played') boards.set(entry, { ...record, id: entry.id })
  }

  async function load(entries: Entry[]): Promise<Reply<unknown>> {
    const missing = (): string[] => entries.flatMap((entry) => (boards.has(entry) ? [] : entry.id))
    if (missing().length === 0) return ok(undefined)
    const ledger = await history.ledger()
    // Mostly, only the round that has just ended is missing.
    for (const line of await history.recent(missing().slice(-1))) {
      if (isRound(line)) keep(line, ledger.find(line))
    }
    const ids = missing()
    if (ids.length === 0) return ok(undefined)
    const wanted = new Set(entries)
    const visit = (record: GameRecord, entry: Entry): unknown =>
      wanted.has(entry) && keep(record, entry)
    return history.read(visit, undefined, ids.length <= FEW ? ids : undefined)
  }

  return {
    async trainingRounds(playerId) {
      const { entries } = await history.ledger()
      const own = entries
        .filter((entry) => entry.playerId === playerId && entry.hasBoard)
        .sort(byMoment)
      const puzzles = own.filter(({ game }) => isPuzzle(game.setup.game))
      const games = own
        .filter((entry) => !isPuzzle(entry.game.setup.game) && canHoldPuzzle(entry))
        .slice(-LATEST.games)
      const loaded = await load([...puzzles, ...games])
      if (!loaded.ok) return loaded
      const isUnrated = (entry: Entry): boolean => boards.get(entry)?.mode.kind !== 'training'
      const tooOld = new Set(puzzles.filter(isUnrated).slice(0, -LATEST.puzzles))
      const counted = [...puzzles.filter((entry) => !tooOld.has(entry)), ...games].sort(byMoment)
      return ok(counted.flatMap((entry) => boards.get(entry) ?? []))
    },
  }
}

function canHoldPuzzle({ game: { setup } }: Entry): boolean {
  const { kind, symbols } = rulesOf(setup)
  return kind === 'pins' && symbols !== 'letters' && !setup.easyPins
}
