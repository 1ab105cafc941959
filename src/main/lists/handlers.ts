import pLimit from 'p-limit'
import type { listVerbs, ListSummary, Preview } from '../../core/api/lists'
import type { Handlers } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import { withEntries } from '../../core/words/editing'
import { byLength, detailsOf } from '../../core/words/own-list'
import type { Context } from '../ipc/context'
import { exportList, pickListFile } from './dialogs'
import { decodeListFile } from './open-file'
import type { Reading } from './read-file'
import {
  changeList,
  findList,
  readLists,
  removeList,
  replaceList,
  saveList,
  type Stored,
} from './store'

const MAX_SKIPPED_SHOWN = 200

export function createListHandlers(context: Context): Handlers<typeof listVerbs> {
  const folder = context.listFiles
  // Each change reads a list and writes it back, so two at once would lose one.
  const inTurn = pLimit(1)

  return {
    ownLists: async () => {
      const { stored, unreadable } = await inTurn(() => readLists(folder))
      return { lists: stored.map(summaryOf), unreadable }
    },
    describeWord: async ({ language, word, list }) => {
      if (list === undefined) return context.describeWord(language, word)
      const found = await inTurn(() => findList(folder, list))
      if (!found.ok) return found
      const details = detailsOf(found.value.list)[word]
      return ok(details ? { written: word, ...details } : null)
    },
    loadOwnList: async (name) => {
      const found = await inTurn(() => findList(folder, name))
      return found.ok ? ok(found.value.list) : found
    },
    pickListFile: () => pickListFile(context),
    decodeListFile: ({ fileName, bytes }) => decodeListFile(fileName, bytes),
    previewList: async ({ file, language, languageChosen, choice = {} }) => {
      const { readInOwnLanguage, readListFile } = await import('./read-file')
      const reading = await (languageChosen
        ? readListFile(file, { language, chosen: true }, choice, context)
        : readInOwnLanguage(file, language, choice, context))
      return reading.ok ? ok(previewOf(reading.value)) : reading
    },
    saveOwnList: ({ list, existing }) => inTurn(() => saveList(folder, list, existing)),
    changeOwnWords: ({ name, add, remove }) =>
      inTurn(async () => {
        const found = await findList(folder, name)
        if (!found.ok) return found
        const entries = withEntries(found.value.list, add)
        return changeList(folder, found.value, {
          entries: entries.filter(({ written }) => !remove.includes(written)),
        })
      }),
    restoreOwnList: (name) =>
      inTurn(async () => {
        const found = await findList(folder, name)
        if (!found.ok) return found
        const { record, list } = found.value
        return record.replaced ? replaceList(folder, found.value, record.replaced) : ok(list)
      }),
    exportOwnList: async (name) => {
      const found = await inTurn(() => findList(folder, name))
      return found.ok ? exportList(context, found.value.list) : found
    },
    removeOwnList: (name) => inTurn(() => removeList(folder, name)),
  }
}

function previewOf(reading: Reading): Preview {
  const { language, entries, skipped, source, warnings, sheets, sheet, separator } = reading
  const { titles = [] } = source
  return {
    ...{ language, entries, warnings, sheets, sheet, separator },
    namesLanguage: source.language !== undefined,
    skipped: skipped.slice(0, MAX_SKIPPED_SHOWN),
    skippedCount: skipped.length,
    titles: titles.slice(0, MAX_SKIPPED_SHOWN),
    titleCount: titles.length,
    table: source.table,
  }
}

function summaryOf({ list, record }: Stored): ListSummary {
  const { id, name, language, entries, words } = list
  const lengths = byLength(words).map(({ length, words }) => ({ length, count: words.length }))
  return { id, name, language, count: entries.length, replaced: !!record.replaced, lengths }
}
