import type { listVerbs, ListSummary } from '../../core/api/lists'
import type { Handlers } from '../../core/api/verb'
import { ok } from '../../core/result'
import { byLength, missingFrom, type OwnList } from '../../core/words/own-list'
import type { Context } from '../ipc/context'
import { exportList, pickListFile } from './dialogs'
import { decodeListFile, readListFile } from './read-file'
import { findList, listsFolder, readLists, removeList, saveList, writeList } from './store'

const MAX_SKIPPED_SHOWN = 200

export function createListHandlers(context: Context): Handlers<typeof listVerbs> {
  const folder = listsFolder(context.dataFolder)
  let pending: Promise<unknown> = Promise.resolve()

  /** Each change reads a list and writes it back, so two at once would lose one. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = pending.then(work, work)
    pending = done
    return done
  }

  return {
    ownLists: async () => {
      const { stored, unreadable } = await inTurn(() => readLists(folder))
      return { lists: stored.map(({ list }) => summaryOf(list)), unreadable }
    },
    describeWord: ({ language, word }) => context.describeWord(language, word),
    loadOwnList: async (name) => {
      const found = await inTurn(() => findList(folder, name))
      return found.ok ? ok(found.value.list) : found
    },
    pickListFile: () => pickListFile(context),
    decodeListFile: ({ fileName, bytes }) => decodeListFile(fileName, bytes),
    previewList: ({ file, language, choice }) => {
      const reading = readListFile(file, language, choice)
      if (!reading.ok) return reading
      const { source, words, skipped } = reading.value
      return ok({
        language: reading.value.language,
        namesLanguage: source.language !== undefined,
        words,
        skipped: skipped.slice(0, MAX_SKIPPED_SHOWN),
        skippedCount: skipped.length,
        table: source.table,
      })
    },
    saveOwnList: ({ list, existing }) => inTurn(() => saveList(folder, list, existing)),
    changeOwnWords: ({ name, add, remove }) =>
      inTurn(async () => {
        const found = await findList(folder, name)
        if (!found.ok) return found
        const { path, list } = found.value
        const words = [...missingFrom(remove, list.words), ...add]
        return writeList(folder, { path, list: { ...list, words } })
      }),
    exportOwnList: async (name) => {
      const found = await inTurn(() => findList(folder, name))
      return found.ok ? exportList(context, found.value.list) : found
    },
    removeOwnList: (name) => inTurn(() => removeList(folder, name)),
  }
}

function summaryOf({ name, language, words }: OwnList): ListSummary {
  const lengths = byLength(words).map(({ length, words }) => ({ length, count: words.length }))
  return { name, language, lengths }
}
