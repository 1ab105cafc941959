import type { Cleared, statsVerbs } from '../../core/api/stats'
import type { Handlers, Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import { slotsInTime } from '../../core/game/modes'
import type { AllGames } from '../../core/stats/all-games'
import { knownClues, newRecordOf } from '../../core/stats/milestones'
import { pastGamesOf, reportOf, select } from '../../core/stats/report'
import { gamesToJudge } from '../../core/stats/skill'
import type { Context } from '../ipc/context'
import { findAllPlayed, findPlayed } from './find-played'
import { LoadedHistory } from './loaded-history'
import type { Progress } from './progress'
import type { TransferHandlers } from './transfer'

/** The window gets its answer, and paints it, first. */
const CACHE_AFTER_MS = 500

export function createStatsHandlers(context: Context): Handlers<typeof statsVerbs> {
  const { history } = context
  const progress = inWholePercents((share) => context.send('progress', share))
  const loadedHistory = new LoadedHistory(context)
  let caching: NodeJS.Timeout | undefined
  /** Latest last. */
  const clearings: Cleared[] = []

  async function readGames(): Promise<Reply<AllGames>> {
    const allGames = await loadedHistory.allGames(progress)
    clearTimeout(caching)
    caching = setTimeout(() => void loadedHistory.saveCache(), CACHE_AFTER_MS).unref()
    return allGames
  }

  const unfinishedOf = (playerId: string): Set<string> =>
    slotsInTime(Object.values(context.plays.of(playerId).plays))

  // Bests are asked for at every start, and should not wait for the CSV libraries to load.
  let loaded: Promise<TransferHandlers> | undefined
  const transfer = (): Promise<TransferHandlers> =>
    (loaded ??= import('./transfer').then((it) =>
      it.createTransferHandlers(context, loadedHistory, progress),
    ))

  return {
    async bests(playerId) {
      const allGames = await readGames()
      return allGames.ok ? allGames.value.of(playerId).bests() : {}
    },

    async newRecord({ playerId, key, id }) {
      const allGames = await readGames()
      return allGames.ok ? newRecordOf(allGames.value.of(playerId), key, id) : null
    },

    async knownClues(playerId) {
      const allGames = await readGames()
      return allGames.ok ? knownClues(allGames.value.of(playerId)) : []
    },

    async dailyStatus({ playerId, date }) {
      const allGames = await readGames()
      return allGames.ok ? allGames.value.of(playerId).daily(date, unfinishedOf(playerId)) : {}
    },

    async dayResults({ playerId, key }) {
      const allGames = await readGames()
      return allGames.ok ? allGames.value.of(playerId).dayResults(key) : {}
    },

    async statistics(filter) {
      const allGames = await readGames()
      if (!allGames.ok) return allGames
      const report = reportOf(allGames.value, filter, unfinishedOf(filter.playerId))
      return ok({ ...report, cleared: clearings.at(-1) ?? null })
    },

    async pastGames({ filter, page }) {
      const allGames = await readGames()
      const playerId = context.players.current().id
      const viewer = { playerId, unfinished: unfinishedOf(playerId) }
      return allGames.ok ? ok(pastGamesOf(allGames.value, filter, page, viewer)) : allGames
    },

    pastGame: (id) => findPlayed(history, id, progress),

    async gamesToJudge(filter) {
      const allGames = await readGames()
      if (!allGames.ok) return allGames
      const { entries } = select(allGames.value, allGames.value.of(filter.playerId), filter)
      return ok(
        await findAllPlayed(
          history,
          gamesToJudge(entries).map(({ id }) => id),
        ),
      )
    },

    async clearStatistics(playerId) {
      const allGames = await readGames()
      if (!allGames.ok) return allGames
      const player = playerId === null ? null : allGames.value.playerOf(playerId)
      context.send('progress', 0)
      const cleared = await history.remove(
        (record) => player === null || allGames.value.playerOf(record.playerId) === player,
      )
      if (cleared.ok) clearings.push(cleared.value)
      return cleared
    },

    async undoClear() {
      const last = clearings.pop()
      if (!last) return ok(0)
      context.send('progress', 0)
      const restored = await history.takeIn(last.backup)
      if (!restored.ok) clearings.push(last)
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

function inWholePercents(progress: Progress): Progress {
  let last = -1
  return (share) => {
    const percent = Math.floor(share * 100)
    if (percent !== last) progress(percent / 100)
    last = percent
  }
}
