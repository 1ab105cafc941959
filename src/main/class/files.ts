import { stringify } from 'csv-stringify/sync'
import { classFileSchema, type ClassFiles } from '../../core/api/class'
import type { Handout, Results } from '../../core/class/files'
import type { Reply } from '../../core/api/verb'
import { MAX_CLASS_BYTES, MAX_CLASS_WORDS } from '../../core/class/file-ending'
import { fail, ok } from '../../core/basics/result'
import { makeText } from '../../core/stats/csv/cells'
import { LIST_FORMAT } from '../../core/words/own-list'
import { isNewer, parseJson } from '../storage/files'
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
  const { format, words, entries = words } = (json ?? {}) as Record<string, unknown>
  if (Array.isArray(entries) && entries.length > MAX_CLASS_WORDS) {
    return fail({ key: 'practice.tooManyWords', values: { file, max: MAX_CLASS_WORDS } })
  }
  const found = classFileSchema(format).safeParse(json).data
  return found ? ok(found) : fail({ key: 'class.unreadable', values: { file } })
}

/** One bad file does not keep the others from being shown. */
export function gather(read: Reply<Handout | Results>[]): ClassFiles {
  // Every pupil's file holds the same list. As one object, it is copied to the window only once.
  const lists = new Map<string, Pick<Results, 'entries'>>()
  function sharingList(file: Handout | Results): Handout | Results {
    const list = { entries: file.entries }
    const key = JSON.stringify(list)
    if (!lists.has(key)) lists.set(key, list)
    return { ...file, ...lists.get(key) }
  }
  return {
    files: read.flatMap((file) => (file.ok ? [sharingList(file.value)] : [])),
    unreadable: read.flatMap((file) => (file.ok ? [] : [file.error])),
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
