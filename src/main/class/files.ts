import { stringify } from 'csv-stringify/sync'
import { classFileSchema, type ClassFiles, type Handout, type Results } from '../../core/api/class'
import type { Reply } from '../../core/api/verb'
import { MAX_CLASS_BYTES } from '../../core/class/file-ending'
import { nameKey } from '../../core/basics/players'
import { fail, ok } from '../../core/basics/result'
import { makeText } from '../../core/stats/csv/cells'
import { entriesOfWords, LIST_FORMAT, MAX_LIST_NAME, type OwnList } from '../../core/words/own-list'
import { readLists, saveList } from '../lists/store'
import { isNewer, parseJson } from '../storage/files'
import type { ListFiles } from '../storage/list-files'
import { decodeText } from '../storage/text-file'

export async function decodeClassFile(
  file: string,
  bytes: Uint8Array,
): Promise<Reply<Handout | Results>> {
  if (bytes.length > MAX_CLASS_BYTES) {
    return fail({ key: 'textFile.tooLarge', values: { file, megabytes: MAX_CLASS_BYTES / 1e6 } })
  }
  const text = await decodeText(bytes)
  return parseClassFile(file, text.ok ? text.value : '')
}

export function parseClassFile(file: string, text: string): Reply<Handout | Results> {
  const json = parseJson(text.normalize('NFC'))
  if (isNewer(json, LIST_FORMAT)) return fail({ key: 'lists.fault.newer', values: { file } })
  const found = classFileSchema.safeParse(json).data
  if (!found) return fail({ key: 'class.unreadable', values: { file } })
  return ok({ ...found, words: [...new Set(found.words)].sort() })
}

/** One bad file does not keep the others from being shown. */
export function gather(read: Reply<Handout | Results>[]): ClassFiles {
  // Every pupil's file holds the same list. As one object, it is copied to the window only once.
  const lists = new Map<string, Pick<Results, 'words' | 'details'>>()
  function sharingList(file: Handout | Results): Handout | Results {
    const list = { words: file.words, details: file.details }
    const key = JSON.stringify(list)
    if (!lists.has(key)) lists.set(key, list)
    return { ...file, ...lists.get(key) }
  }
  return {
    files: read.flatMap((file) => (file.ok ? [sharingList(file.value)] : [])),
    unreadable: read.flatMap((file) => (file.ok ? [] : [file.error])),
  }
}

/** The same hand-out again finds its list. Any other list of that name stays as it is. */
export async function takeHandout(folder: ListFiles, handout: Handout): Promise<Reply<OwnList>> {
  const { language, words, details } = handout
  const { stored } = await readLists(folder)
  for (let nth = 1; ; nth++) {
    const stem = [...handout.name].slice(0, MAX_LIST_NAME - 6).join('')
    const name = nth === 1 ? handout.name : `${stem} (${nth})`
    const old = stored.find(({ list }) => nameKey(list.name) === nameKey(name))?.list
    if (!old || (old.language === language && old.words.join() === words.join())) {
      return saveList(folder, { name, language, entries: entriesOfWords(words, details) }, 'merge')
    }
  }
}

/** `007`, `1/2` or `3:30`, which a spreadsheet would turn into a number, a date or a time. */
const CONVERTED = /^(?!(?:0|[1-9]\d{0,8})$)\(?\d[\d\s.,:/%)e-]*$/i

function keptAsText(cell: string): string {
  return CONVERTED.test(cell) ? `'${cell}` : makeText(cell)
}

/** Where numbers have a decimal comma, spreadsheets expect semicolons. */
export function makeClassCsv(cells: string[][], language: string): string {
  return stringify(
    cells.map((row) => row.map(keptAsText)),
    {
      bom: true,
      delimiter: (0.5).toLocaleString(language).includes(',') ? ';' : ',',
      quoted_match: /[,;\t]/,
      record_delimiter: 'windows',
    },
  )
}
