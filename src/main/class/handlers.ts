import type { classVerbs } from '../../core/api/class'
import type { Handlers, Reply } from '../../core/api/verb'
import {
  CLASS_ENDING,
  MAX_CLASS_BYTES,
  MAX_CLASS_FILES,
  MAX_CLASS_WORDS,
} from '../../core/class/file-ending'
import { answersIn, answersToHandIn, handedOutAs } from '../../core/class/answers'
import type { Handout, Results } from '../../core/class/files'
import { fail } from '../../core/basics/result'
import { LIST_FORMAT, type OwnList } from '../../core/words/own-list'
import type { Context } from '../ipc/context'
import { pickFiles, saveFile, type FileKind } from '../lists/dialogs'
import { findList, readLists } from '../lists/store'
import { gather, makeClassCsv } from './files'
import { takeHandout } from './handout'

const CLASS_FILE: FileKind = ['class.filter', [CLASS_ENDING]]

/** A list that came in a hand-out goes by the id and the name that its teacher knows. */
function headOf(
  list: OwnList,
  { id, name }: { id: string; name: string } = list.handout ?? list,
): Omit<Handout, 'kind' | 'settings'> {
  return {
    id,
    name,
    language: list.language,
    entries: list.entries,
    saved: new Date().toISOString(),
  }
}

export function createClassHandlers(context: Context): Handlers<typeof classVerbs> {
  const folder = context.listFiles

  async function saveWithList(
    name: string,
    title: 'class.saveHandout' | 'class.saveResults',
    fileOf: (list: OwnList) => Handout | Results,
  ): Promise<Reply<string | null>> {
    const found = await findList(folder, name)
    if (!found.ok) return found
    const { list } = found.value
    const file = fileOf(list)
    // With its words, a hand-out is also a word list in our own format.
    const words = file.kind === 'handout' ? list.words : undefined
    const text = `${JSON.stringify({ format: LIST_FORMAT, ...file, words })}\n`
    if (file.entries.length > MAX_CLASS_WORDS || Buffer.byteLength(text) > MAX_CLASS_BYTES) {
      return fail({ key: 'class.tooLong', values: { max: MAX_CLASS_WORDS } })
    }
    const stem = file.kind === 'results' ? `${file.pupil.name} - ${file.name}` : file.name
    return saveFile(context, { title, stem, kinds: [CLASS_FILE] }, () => text)
  }

  return {
    saveHandout: ({ list: name, settings }) =>
      saveWithList(name, 'class.saveHandout', (list) => ({
        kind: 'handout',
        ...headOf(list),
        settings,
      })),
    async saveResults({ list: name, playerId, pupil }) {
      const facts = await context.facts(playerId)
      return saveWithList(name, 'class.saveResults', (list) => ({
        kind: 'results',
        ...headOf(list, handedOutAs(list, facts)),
        pupil,
        answers: answersToHandIn(list, facts),
      }))
    },
    async listWithId(id) {
      if (folder.isRemoved(id)) return null
      return (await readLists(folder)).stored.find(({ list }) => list.id === id)?.list
    },
    async dueWords({ playerId, today }) {
      const facts = await context.facts(playerId)
      if (facts.practice.length + facts.oldPractice.length === 0) return []
      const { countDue, standingsOf } = await import('../../core/class/schedule')
      return (await readLists(folder)).stored.flatMap(({ list }): [string, number][] => {
        const due = (reversed: boolean): number =>
          countDue(standingsOf(answersIn(list, facts, reversed)), today)
        const count = due(false) + due(true)
        return count > 0 ? [[list.id, count]] : []
      })
    },
    saveClassTable: async ({ name, cells }) => {
      const t = await context.translator()
      const stem = t('class.tableFile', { name })
      return saveFile(
        context,
        { title: 'class.exportTable', stem, kinds: [['lists.filter.csv', ['csv']]] },
        () => makeClassCsv(cells, context.country.separator),
      )
    },
    pickClassFiles: async () => {
      const paths = await pickFiles(context, 'command.classFiles', CLASS_FILE, 'several')
      if (paths.length <= MAX_CLASS_FILES) return gather(paths)
      const values = { max: MAX_CLASS_FILES }
      return { results: [], unreadable: [{ key: 'class.tooManyFiles', values }] }
    },
    readClassFiles: gather,
    takeHandout: (handout) => takeHandout(folder, handout),
  }
}
