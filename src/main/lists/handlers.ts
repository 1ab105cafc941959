import pLimit from 'p-limit'
import type { listVerbs, ListSummary, Preview } from '../../core/api/lists'
import type { Handlers } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import { byLength, missingFrom, type OwnList } from '../../core/words/own-list'
import type { Context } from '../ipc/context'
import { exportList, pickListFile } from './dialogs'
import { decodeListFile } from './open-file'
import type { Reading } from './read-file'
import { findList, listsFolder, readLists, removeList, saveList, writeList } from './store'

const MAX_SKIPPED_SHOWN = 200

export function createListHandlers(context: Context): Handlers<typeof listVerbs> {
  const folder = listsFolder(context.dataFolder)
  // Each change reads a list and writes it back, so two at once would lose one.
  const inTurn = pLimit(1)

  return {
    ownLists: async () => {
      const { stored, unreadable } = await inTurn(() => readLists(folder))
      return { lists: stored.map(({ list }) => summaryOf(list)), unreadable }
    },
    describeWord: async ({ language, word, list }) => {
      if (list === undefined) return context.describeWord(language, word)
      const found = await inTurn(() => findList(folder, list))
      if (!found.ok) return found
      const { words, details } = found.value.list
      return ok(words.includes(word) ? { written: word, ...details?.[word] } : null)
    },
    loadOwnList: async (name) => {
      const found = await inTurn(() => findList(folder, name))
      return found.ok ? ok(found.value.list) : found
    },
    pickListFile: () => pickListFile(context),
    decodeListFile: ({ fileName, bytes }) => decodeListFile(fileName, bytes),
    previewList: async ({ file, language, languageChosen, choice = {} }) => {
      const { readInOwnLanguage, readListFile } = await import('./read-file')
      const read = languageChosen ? readListFile : readInOwnLanguage
      const reading = await read(file, language, choice, context)
      return reading.ok ? ok(previewOf(reading.value)) : reading
    },
    saveOwnList: ({ list, existing }) => inTurn(() => saveList(folder, list, existing)),
    changeOwnWords: ({ name, add, remove, details }) =>
      inTurn(async () => {
        const found = await findList(folder, name)
        if (!found.ok) return found
        const { path, list } = found.value
        const words = [...missingFrom(remove, list.words), ...add]
        return writeList(folder, {
          path,
          list: { ...list, words, details: { ...list.details, ...details } },
        })
      }),
    exportOwnList: async (name) => {
      const found = await inTurn(() => findList(folder, name))
      return found.ok ? exportList(context, found.value.list) : found
    },
    removeOwnList: (name) => inTurn(() => removeList(folder, name)),
  }
}

function previewOf(reading: Reading): Preview {
  const { language, words, details, skipped, source, warnings, sheets, sheet } = reading
  return {
    ...{ language, words, details, warnings, sheets, sheet },
    namesLanguage: source.language !== undefined,
    skipped: skipped.slice(0, MAX_SKIPPED_SHOWN),
    skippedCount: skipped.length,
    titles: reading.titles,
    table: source.table,
  }
}

function summaryOf({ name, language, words }: OwnList): ListSummary {
  const lengths = byLength(words).map(({ length, words }) => ({ length, count: words.length }))
  return { name, language, lengths }
}
