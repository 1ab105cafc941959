import { stringify } from 'csv-stringify/sync'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { classSchemas, type ClassFiles, type DroppedFile } from '../../core/api/class'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { olderAnswers } from '../../core/class/answers'
import { MAX_CLASS_BYTES, MAX_CLASS_WORDS } from '../../core/class/file-ending'
import type { Handout, Results } from '../../core/class/files'
import { marksOf } from '../../core/class/marks'
import type { Country } from '../../core/country'
import { makeText } from '../../core/stats/csv/cells'
import type { ListEntry } from '../../core/words/entry'
import { LIST_FORMAT, olderListId } from '../../core/words/own-list'
import { cannotRead, isNewer, parseJson } from '../disk/files'

/** Every pupil's file holds the same list, which is most of it. It is parsed and checked once. */
let lastList: { text: string; entries: ListEntry[] } | undefined

export function readClassFile(file: string, bytes: Uint8Array): Reply<Handout | Results> {
  if (bytes.length > MAX_CLASS_BYTES) return tooLarge(file)
  const whole = new TextDecoder().decode(bytes)
  const rest = lastList ? whole.replace(lastList.text, '"entries":0') : whole
  const json = (parseJson(rest.normalize('NFC')) ?? {}) as Record<string, unknown>
  if (isNewer(json, LIST_FORMAT)) return fail({ key: 'lists.fault.newer', values: { file } })
  const { format, words, details, entries: listed } = json
  if ([words, listed].some((list) => Array.isArray(list) && list.length > MAX_CLASS_WORDS)) {
    return fail({ key: 'practice.tooManyWords', values: { file, max: MAX_CLASS_WORDS } })
  }
  const current = format === LIST_FORMAT
  const schemas = current ? classSchemas.current : classSchemas.older
  const entries = rest === whole ? schemas.list.safeParse(json).data : lastList?.entries
  const found = schemas.rest.safeParse(json).data
  const unreadable = fail({ key: 'class.unreadable', values: { file } } as const)
  if (!entries || !found) return unreadable
  // Without their details, the same words could stand in any other file.
  if (rest === whole && (current || details)) {
    const text = JSON.stringify(current ? { entries: listed } : { words, details }).slice(1, -1)
    lastList = { text, entries }
  }
  if ('id' in found) {
    const strays = found.kind === 'results' && found.answers.some(([at]) => at >= entries.length)
    return strays ? unreadable : ok({ ...found, entries })
  }
  const { name, language } = found
  const list = { id: olderListId(name, language), name, language, entries, older: true } as const
  if (found.kind === 'handout') {
    const { kind, settings } = found
    return ok({ ...list, kind, settings, saved: new Date(0).toISOString() })
  }
  const { kind, pupil, saved, attempts } = found
  return ok({ ...list, kind, pupil, saved, answers: olderAnswers(list, attempts) })
}

/** One bad file does not keep the others from being shown. Each is let go once it is read. */
export async function gather(files: (string | DroppedFile)[]): Promise<ClassFiles> {
  const found: ClassFiles = { results: [], unreadable: [] }
  for (const given of files) {
    const onDisk = typeof given === 'string'
    const fileName = onDisk ? basename(given) : given.fileName
    const bytes = onDisk ? await bytesAt(given) : ok(given.bytes)
    const file = bytes.ok ? readClassFile(fileName, bytes.value) : bytes
    if (!file.ok) found.unreadable.push(file.error)
    else if (file.value.kind === 'handout') found.handout ??= file.value
    else found.results.push(marksOf(file.value, fileName))
  }
  return found
}

async function bytesAt(path: string): Promise<Reply<Uint8Array>> {
  const file = basename(path)
  try {
    const found = await stat(path)
    if (!found.isFile()) return fail({ key: 'textFile.notAFile', values: { file } })
    return found.size > MAX_CLASS_BYTES ? tooLarge(file) : ok(await readFile(path))
  } catch (error) {
    return fail(cannotRead(path, error))
  }
}

function tooLarge(file: string): Reply<never> {
  return fail({ key: 'textFile.tooLarge', values: { file, megabytes: MAX_CLASS_BYTES / 1e6 } })
}

/** `007`, `1/2` or `3:30`, which a spreadsheet would turn into a number, a date or a time. */
const CONVERTED = /^(?!(?:0|[1-9]\d{0,8})$)\(?\d[\d\s.,:/%)e-]*$/i

function keptAsText(cell: string): string {
  return CONVERTED.test(cell) ? `'${cell}` : makeText(cell)
}

export function makeClassCsv(cells: string[][], delimiter: Country['separator']): string {
  return stringify(
    cells.map((row) => row.map(keptAsText)),
    { bom: true, delimiter, quoted_match: /[,;\t]/, record_delimiter: 'windows' },
  )
}
