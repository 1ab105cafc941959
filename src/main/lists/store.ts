import { existsSync } from 'node:fs'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { boardWordSchema, detailsSchema } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { languageSchema } from '../../core/game/schema'
import { nameKey } from '../../core/basics/players'
import { fail, ok } from '../../core/basics/result'
import type { Message } from '../../core/text/translator'
import {
  checkListName,
  LIST_FORMAT,
  listNameOf,
  MAX_LIST_BYTES,
  MAX_LIST_NAME,
  MAX_LIST_WORDS,
  type OwnList,
} from '../../core/words/own-list'
import { isSpelled } from '../../core/basics/alphabet'
import { readTextFile } from '../storage/text-file'
import {
  cannotRead,
  cannotWrite,
  codeOf,
  isNewer,
  parseJson,
  writeAtomically,
} from '../storage/files'
import { isFormat1 } from '../storage/format-1'
import { freeFileName } from './file-name'

/** Meanings make a stored list larger than the file that it came from. */
const MAX_STORED_BYTES = 16 * MAX_LIST_BYTES

/** A file that someone copied into the folder has no name in it, and goes by its own. */
const storedSchema = z
  .object({
    format: z.int().min(1),
    name: z
      .string()
      .refine((name) => checkListName(name).ok)
      .optional(),
    language: languageSchema,
    words: z.array(boardWordSchema).min(1),
    details: detailsSchema,
  })
  .refine(({ language, words }) => words.every((word) => isSpelled(word, language)))

export interface Stored {
  path: string
  list: OwnList
}

export function listsFolder(dataFolder: string): string {
  return join(dataFolder, 'wordlists')
}

/** Format 1 is all that version 1.0 can read and write back without a loss. */
export function listJson(list: Omit<OwnList, 'name'> | OwnList): string {
  return `${JSON.stringify({ format: isFormat1.list(list) ? 1 : LIST_FORMAT, ...list }, null, 2)}\n`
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
  const text = await readTextFile(file, MAX_STORED_BYTES)
  if (!text.ok) return text
  const json = parseJson(text.value)
  if (isNewer(json, LIST_FORMAT)) return fail({ key: 'lists.fault.newer', values: { file } })
  const found = storedSchema.safeParse(json).data
  if (!found) return fail({ key: 'lists.stored.damaged', values: { file } })
  return ok(tidy({ ...found, name: found.name ?? listNameOf(fileName) }))
}

function named(stored: Stored[], name: string): Stored | undefined {
  return stored.find(({ list }) => nameKey(list.name) === nameKey(name))
}

/** Sorts the words, and keeps the details of those that are there. */
function tidy({ name, language, words: given, details: all = {} }: OwnList): OwnList {
  const words = [...new Set(given)].sort()
  const details = words.flatMap((word) => {
    const found = all[word]
    return (found?.written ?? found?.meaning) ? [[word, found] as const] : []
  })
  return {
    name,
    language,
    words,
    ...(details.length > 0 && { details: Object.fromEntries(details) }),
  }
}

/** The added list's forms and meanings win, where it has any. */
function merge(old: OwnList, added: OwnList): OwnList {
  const details = { ...old.details }
  for (const [word, found] of Object.entries(added.details ?? {})) {
    details[word] = { ...details[word], ...found }
  }
  return { ...old, words: [...old.words, ...added.words], details }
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
  return writeList(folder, {
    path: old.path,
    list: existing === 'merge' ? merge(old.list, list) : { ...list, ...values },
  })
}

export async function writeList(folder: string, { path, list }: Stored): Promise<Reply<OwnList>> {
  const saved = tidy(list)
  if (saved.words.length === 0) return fail({ key: 'lists.lastWord' })
  if (saved.words.length > MAX_LIST_WORDS) {
    return fail({ key: 'lists.tooMany', values: { max: MAX_LIST_WORDS } })
  }
  const json = listJson(saved)
  if (Buffer.byteLength(json) > MAX_STORED_BYTES) {
    const values = { file: saved.name, megabytes: MAX_STORED_BYTES / 1e6 }
    return fail({ key: 'textFile.tooLarge', values })
  }
  try {
    // Not the data folder itself, which may be on a stick that was pulled.
    if (!existsSync(folder)) await mkdir(folder)
    await writeAtomically(path, json)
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
