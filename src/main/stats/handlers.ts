import type { Cleared, statsVerbs } from '../../core/api/stats'
import type { Handlers } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { slotsInTime } from '../../core/game/modes'
import type { AllGames } from '../../core/stats/all-games'
import { knownClues, newRecordOf } from '../../core/stats/milestones'
import type { PlayerGames } from '../../core/stats/player-games'
import { pastGamesOf, reportOf, select } from '../../core/stats/report'
import { gamesToJudge } from '../../core/stats/skill'
import { inWholePercents } from '../disk/progress'
import type { Context } from '../ipc/context'
import { clear, hasBackups, restore } from '../storage/clearing'
import { findPlayed } from './find-played'
import { LoadedHistory } from './loaded-history'
import type { TransferHandlers } from './transfer'

export function createStatsHandlers(context: Context): Handlers<typeof statsVerbs> {
  const { history } = context
  const progress = inWholePercents((share) => context.send('progress', share))
  const loadedHistory = new LoadedHistory(context)
  /** Latest last. */
  const clearings: Cleared[] = []

  const readGames = (): Promise<AllGames> => loadedHistory.allGames(progress)
  const gamesOf = async (playerId: string): Promise<PlayerGames> => (await readGames()).of(playerId)
  const unfinishedOf = (playerId: string): Set<string> =>
    slotsInTime(Object.values(context.plays.of(playerId).plays))

  // The known clues are asked for at every start, and should not wait for the CSV libraries to load.
  let loaded: Promise<TransferHandlers> | undefined
  const transfer = (): Promise<TransferHandlers> =>
    (loaded ??= import('./transfer').then((it) => it.createTransferHandlers(context, progress)))

  return {
    bests: async (playerId) => (await gamesOf(playerId)).bests(),
    newRecord: async ({ playerId, key, id }) => newRecordOf(await gamesOf(playerId), key, id),
    async knownClues(playerId) {
      await context.storage.afterStart()
      return knownClues(await gamesOf(playerId))
    },
    dailyStatus: async ({ playerId, date }) =>
      (await gamesOf(playerId)).daily(date, unfinishedOf(playerId)),
    dayResults: async ({ playerId, key }) => (await gamesOf(playerId)).dayResults(key),

    async statistics(filter) {
      const allGames = await readGames()
      const { players, removed } = context.players.known()
      return ok({
        ...reportOf(allGames, filter, unfinishedOf(filter.playerId)),
        cleared: clearings.at(-1) ?? null,
        hasBackups: hasBackups(history.folder),
        everyone: [
          ...players.map((player) => ({ ...player, removed: false })),
          ...removed.map((player) => ({ ...player, removed: true })),
        ],
      })
    },

    async pastGames({ filter, page }) {
      const playerId = context.players.current().id
      const viewer = { playerId, unfinished: unfinishedOf(playerId) }
      return ok(pastGamesOf(await readGames(), filter, page, viewer))
    },

    async pastGame(id) {
      const found = await findPlayed(history, [id], progress)
      if (!found.ok) return found
      return found.value[0] ? ok(found.value[0]) : fail({ key: 'stats.past.gone' })
    },

    async gamesToJudge(filter) {
      const allGames = await readGames()
      const { entries } = select(allGames, allGames.of(filter.playerId), filter)
      return findPlayed(
        history,
        gamesToJudge(entries).map(({ id }) => id),
      )
    },

    async clearStatistics(playerId) {
      const allGames = await readGames()
      const player = playerId === null ? null : allGames.playerOf(playerId)
      context.send('progress', 0)
      const cleared = await clear(
        history,
        (round) => player === null || allGames.playerOf(round.playerId) === player,
      )
      if (cleared.ok) clearings.push(cleared.value)
      context.send('arrived', undefined)
      return cleared
    },

    async undoClear() {
      const last = clearings.pop()
      if (!last) return ok(0)
      context.send('progress', 0)
      const restored = await restore(history, last.backup)
      if (!restored.ok) clearings.push(last)
      context.send('arrived', undefined)
      return restored
    },

    exportStatistics: async (delimiter) => (await transfer()).exportStatistics(delimiter),
    isStatistics: async (start) => (await transfer()).isStatistics(start),
    chooseImport: async (given) => (await transfer()).chooseImport(given),
    answerDateOrder: async (order) => (await transfer()).answerDateOrder(order),
    confirmImport: async () => (await transfer()).confirmImport(),
    cancelImport: async () => (await transfer()).cancelImport(),
  }
}
