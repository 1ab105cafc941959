import { basename } from 'node:path'
import { MAX_CLASS_WORDS, type classVerbs, type Handout, type Results } from '../../core/api/class'
import type { Handlers, Reply } from '../../core/api/verb'
import { CLASS_ENDING, MAX_CLASS_BYTES, MAX_CLASS_FILES } from '../../core/class/file-ending'
import { fail } from '../../core/basics/result'
import { detailsOf, type OwnList } from '../../core/words/own-list'
import type { Context } from '../ipc/context'
import { pickFiles, saveFile, type FileKind } from '../lists/dialogs'
import { findList } from '../lists/store'
import { readTextFile } from '../storage/text-file'
import { decodeClassFile, gather, makeClassCsv, parseClassFile, takeHandout } from './files'

const CLASS_FILE: FileKind = ['class.filter', [CLASS_ENDING]]

export function createClassHandlers(context: Context): Handlers<typeof classVerbs> {
  const folder = context.listFiles

  async function saveWithList(
    name: string,
    title: 'class.saveHandout' | 'class.saveResults',
    fileOf: (list: OwnList) => Handout | Results,
  ): Promise<Reply<string | null>> {
    const found = await findList(folder, name)
    if (!found.ok) return found
    const file = fileOf(found.value.list)
    const text = `${JSON.stringify(file)}\n`
    if (file.words.length > MAX_CLASS_WORDS || Buffer.byteLength(text) > MAX_CLASS_BYTES) {
      return fail({ key: 'class.tooLong', values: { max: MAX_CLASS_WORDS } })
    }
    const stem = file.kind === 'results' ? `${file.pupil.name} - ${file.name}` : file.name
    return saveFile(context, { title, stem, kinds: [CLASS_FILE] }, () => text)
  }

  return {
    saveHandout: ({ list: name, settings }) =>
      saveWithList(name, 'class.saveHandout', (list) => ({
        format: 2,
        kind: 'handout',
        settings,
        ...list,
        details: detailsOf(list),
      })),
    saveResults: ({ list: name, handout, ...played }) =>
      saveWithList(name, 'class.saveResults', (list) => ({
        format: 2,
        kind: 'results',
        saved: new Date().toISOString(),
        ...list,
        details: detailsOf(list),
        name: handout ?? list.name,
        ...played,
      })),
    saveClassTable: async ({ name, cells }) => {
      const t = await context.translator()
      const stem = t('class.tableFile', { name })
      return saveFile(
        context,
        { title: 'class.exportTable', stem, kinds: [['lists.filter.csv', ['csv']]] },
        () => makeClassCsv(cells, t.language),
      )
    },
    pickClassFiles: async () => {
      const paths = await pickFiles(context, 'command.classFiles', CLASS_FILE, 'several')
      if (paths.length > MAX_CLASS_FILES) {
        return gather([fail({ key: 'class.tooManyFiles', values: { max: MAX_CLASS_FILES } })])
      }
      const read: Reply<Handout | Results>[] = []
      for (const path of paths) {
        const text = await readTextFile(path, MAX_CLASS_BYTES)
        read.push(text.ok ? parseClassFile(basename(path), text.value) : text)
      }
      return gather(read)
    },
    readClassFiles: async (files) =>
      gather(
        await Promise.all(files.map(({ fileName, bytes }) => decodeClassFile(fileName, bytes))),
      ),
    takeHandout: (handout) => takeHandout(folder, handout),
  }
}
