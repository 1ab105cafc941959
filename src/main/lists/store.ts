import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { boardWordSchema } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { languageSchema } from '../../core/game/schema'
import { nameKey } from '../../core/players'
import { fail, ok } from '../../core/result'
import type { Message } from '../../core/text/translator'
import {
  checkListName,
  listNameOf,
  MAX_LIST_BYTES,
  MAX_LIST_NAME,
  MAX_LIST_WORDS,
  type OwnList,
} from '../../core/words/own-list'
import { LIST_FORMAT } from '../../core/words/read-json'
import { readTextFile } from '../storage/text-file'
import {
  cannotRead,
  cannotWrite,
  codeOf,
  isNewer,
  parseJson,
  writeAtomically,
} from '../storage/files'
import { freeFileName } from './file-name'

/** A file that someone copied into the folder has no name in it, and goes by its own. */
const storedSchema = z.object({
  format: z.literal(LIST_FORMAT),
  name: z
    .string()
    .refine((name) => checkListName(name).ok)
    .optional(),
  language: languageSchema,
  words: z.array(boardWordSchema).min(1),
})

export interface Stored {
  path: string
  list: OwnList
}

export function listsFolder(dataFolder: string): string {
  return join(dataFolder, 'wordlists')
}

export function listJson(list: Omit<OwnList, 'name'> | OwnList): string {
  return `${JSON.stringify({ format: LIST_FORMAT, ...list }, null, 2)}\n`
}

/** Reads the folder each time, so that no copy in memory can overwrite a change made by hand. */
export async function readLists(
  folder: string,
): Promise<{ stored: Stored[]; unreadable: Message[]; files: string[] }> {
  const stored: Stored[] = []
  const unreadable: Message[] = []
  const files = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') unreadable.push(cannotRead(folder, error))
    return []
  })
  // macOS leaves a "._" file beside each file on a USB stick.
  for (const file of files.filter((name) => /^[^.].*\.json$/i.test(name)).sort(shortestFirst)) {
    const list = await readStored(folder, file)
    const path = join(folder, file)
    if (!list.ok) unreadable.push(list.error)
    else if (named(stored, list.value.name)) {
      unreadable.push({ key: 'lists.stored.twin', values: { file: path, name: list.value.name } })
    } else stored.push({ path, list: list.value })
  }
  return { stored, unreadable, files }
}

/** So the original wins over its "… copy.json". */
function shortestFirst(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : 1)
}

async function readStored(folder: string, fileName: string): Promise<Reply<OwnList>> {
  const file = join(folder, fileName)
  const text = await readTextFile(file, MAX_LIST_BYTES)
  if (!text.ok) return text
  const json = parseJson(text.value)
  if (isNewer(json, LIST_FORMAT)) return fail({ key: 'lists.fault.newer', values: { file } })
  const found = storedSchema.safeParse(json).data
  if (!found) return fail({ key: 'lists.stored.damaged', values: { file } })
  const { name = listNameOf(fileName), language, words } = found
  return ok({ name, language, words: tidy(words) })
}

function named(stored: Stored[], name: string): Stored | undefined {
  return stored.find(({ list }) => nameKey(list.name) === nameKey(name))
}

function tidy(words: string[]): string[] {
  return [...new Set(words)].sort()
}

export async function findList(folder: string, name: string): Promise<Reply<Stored>> {
  const { stored, unreadable } = await readLists(folder)
  const found = named(stored, name)
  if (found) return ok(found)
  const path = join(folder, freeFileName(name, []))
  const cause = unreadable.find(({ values }) => values?.file === path || values?.file === folder)
  const known = stored.map(({ list }) => list.name)
  const values = { name, count: known.length, known: known.join(', ') }
  return fail(cause ?? { key: 'lists.unknown', values })
}

export async function saveList(
  folder: string,
  list: OwnList,
  existing: 'merge' | 'replace',
): Promise<Reply<OwnList>> {
  const name = checkListName(list.name)
  if (!name.ok) return fail({ key: `lists.name.${name.error}`, values: { max: MAX_LIST_NAME } })
  const { stored, files } = await readLists(folder)
  const old = named(stored, name.value)
  if (!old) {
    return writeList(folder, {
      path: join(folder, freeFileName(name.value, files)),
      list: { ...list, name: name.value },
    })
  }
  // The old spelling of the name stays, because results are kept under it.
  const values = { name: old.list.name }
  if (existing !== 'replace' && old.list.language !== list.language) {
    return fail({ key: 'lists.taken.language', values })
  }
  const staying = existing === 'merge' ? old.list.words : []
  return writeList(folder, {
    path: old.path,
    list: { ...list, ...values, words: [...list.words, ...staying] },
  })
}

export async function writeList(folder: string, { path, list }: Stored): Promise<Reply<OwnList>> {
  const saved = { name: list.name, language: list.language, words: tidy(list.words) }
  if (saved.words.length === 0) return fail({ key: 'lists.lastWord' })
  if (saved.words.length > MAX_LIST_WORDS) {
    return fail({ key: 'lists.tooMany', values: { max: MAX_LIST_WORDS } })
  }
  try {
    await mkdir(folder, { recursive: true })
    await writeAtomically(path, listJson(saved))
    return ok(saved)
  } catch (error) {
    return fail(cannotWrite(path, error))
  }
}

export async function removeList(folder: string, name: string): Promise<Reply<void>> {
  const found = await findList(folder, name)
  if (!found.ok) return found
  const { path } = found.value
  return rm(path).then(ok, (error: unknown) => fail(cannotWrite(path, error)))
}
