import type { Cleared, statsVerbs } from '../../core/api/stats'
import type { Handlers, Reply } from '../../core/api/verb'
import { ok } from '../../core/result'
import type { Library } from '../../core/stats/library'
import { pastGamesOf, reportOf } from '../../core/stats/report'
import type { Context } from '../context'
import { findPlayed } from './find-played'
import { Ledger } from './ledger'
import type { Progress } from './pace'
import type { TransferHandlers } from './transfer'

/** The window gets its answer, and paints it, first. */
const INDEX_AFTER_MS = 500

export function createStatsHandlers(context: Context): Handlers<typeof statsVerbs> {
  const { history } = context
  const progress = inWholePercents((share) => context.send('progress', share))
  const ledger = new Ledger(context)
  let indexing: NodeJS.Timeout | undefined
  /** Latest last. */
  const clearings: Cleared[] = []

  async function readLibrary(): Promise<Reply<Library>> {
    const library = await ledger.library(progress)
    clearTimeout(indexing)
    indexing = setTimeout(() => void ledger.saveIndex(), INDEX_AFTER_MS).unref()
    return library
  }

  // Bests are asked for in every sitting, and should not wait for the CSV libraries to load.
  let loaded: Promise<TransferHandlers> | undefined
  const transfer = (): Promise<TransferHandlers> =>
    (loaded ??= import('./transfer').then((it) =>
      it.createTransferHandlers(context, ledger, progress),
    ))

  return {
    async bests(playerId) {
      const library = await readLibrary()
      return library.ok ? library.value.bookOf(playerId).bests() : {}
    },

    async dailyStatus({ playerId, date }) {
      const library = await readLibrary()
      return library.ok ? library.value.bookOf(playerId).daily(date) : {}
    },

    async statistics(filter) {
      const library = await readLibrary()
      if (!library.ok) return library
      return ok({ ...reportOf(library.value, filter), cleared: clearings.at(-1) ?? null })
    },

    async pastGames({ filter, page }) {
      const library = await readLibrary()
      return library.ok ? ok(pastGamesOf(library.value, filter, page)) : library
    },

    pastGame: (id) => findPlayed(history, id, progress),

    async clearStatistics(playerId) {
      const library = await readLibrary()
      if (!library.ok) return library
      const owner = playerId === null ? null : library.value.ownerOf(playerId)
      context.send('progress', 0)
      const cleared = await history.remove(
        (record) => owner === null || library.value.ownerOf(record.playerId) === owner,
      )
      if (cleared.ok) clearings.push(cleared.value)
      return cleared
    },

    async undoClear() {
      const last = clearings.pop()
      if (!last) return ok(0)
      context.send('progress', 0)
      const restored = await history.restore(last.backup)
      if (!restored.ok) clearings.push(last)
      return restored
    },

    exportStatistics: async (delimiter) => (await transfer()).exportStatistics(delimiter),
    chooseImport: async () => (await transfer()).chooseImport(),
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
