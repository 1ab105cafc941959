import type { Cleared, statsVerbs } from '../../core/api/stats'
import type { Handlers } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import type { PlayedRecord } from '../../core/stats/record'
import { pastGamesOf, reportOf } from '../../core/stats/report'
import type { Context } from '../context'
import { Ledger } from './ledger'
import type { Progress } from './pace'
import type { TransferHandlers } from './transfer'

export function createStatsHandlers(context: Context): Handlers<typeof statsVerbs> {
  const { history } = context
  const progress = inWholePercents((share) => context.send('progress', share))
  const ledger = new Ledger(context, progress)
  /** Latest last. */
  const clearings: Cleared[] = []

  // Bests are asked for in every sitting, and should not wait for the CSV libraries to load.
  let loaded: Promise<TransferHandlers> | undefined
  const transfer = (): Promise<TransferHandlers> =>
    (loaded ??= import('./transfer').then((it) => it.createTransferHandlers(context, progress)))

  return {
    async bests(playerId) {
      const library = await ledger.library()
      return library.ok ? library.value.bookOf(playerId).bests() : {}
    },

    async dailyStatus({ playerId, date }) {
      const library = await ledger.library()
      return library.ok ? library.value.bookOf(playerId).daily(date) : {}
    },

    async statistics(filter) {
      const library = await ledger.library()
      if (!library.ok) return library
      return ok({ ...reportOf(library.value, filter), cleared: clearings.at(-1) ?? null })
    },

    async pastGames({ filter, page }) {
      const library = await ledger.library()
      return library.ok ? ok(pastGamesOf(library.value, filter, page)) : library
    },

    async pastGame(id) {
      let found: PlayedRecord | undefined
      const read = await history.read((record) => {
        if (record.id === id && record.kind === 'played') found = record
      }, progress)
      if (!read.ok) return read
      return found ? ok(found) : fail({ key: 'stats.past.gone' })
    },

    async clearStatistics(playerId) {
      const library = await ledger.library()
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
