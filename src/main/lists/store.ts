import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { nameKey } from '../../core/basics/players'
import { fail, ok } from '../../core/basics/result'
import type { Message } from '../../core/text/translator'
import { withEntries } from '../../core/words/editing'
import {
  boardWordsOf,
  checkListName,
  MAX_LIST_NAME,
  MAX_LIST_WORDS,
  type NewList,
  type OwnList,
} from '../../core/words/own-list'
import { mergeVersions, nextVersion } from '../../core/words/versions'
import type { ListFiles } from '../storage/list-files'
import { freeFileName } from './file-name'
import { listJson, MAX_STORED_BYTES, readListRecord, type ListRecord } from './list-file'

export interface Stored {
  /** The list's file, then the copies that a sync tool has made of it. */
  files: string[]
  record: ListRecord
  list: OwnList
}

export interface Shelf {
  stored: Stored[]
  unreadable: Message[]
  /** The names of all files in the folder. */
  files: string[]
}

/** Reads the folder each time, so that no copy in memory can overwrite a change made by hand. */
export async function readLists(folder: ListFiles): Promise<Shelf> {
  const names = await folder.names()
  if (!names.ok) return { stored: [], unreadable: [names.error], files: [] }
  const files = names.value
  const unreadable: Message[] = []
  const byId = new Map<string, { file: string; record: ListRecord }[]>()
  // macOS leaves a "._" file beside each file on a USB stick.
  for (const file of files.filter((name) => /^[^.].*\.json$/i.test(name)).sort(shortestFirst)) {
    const read = await readListRecord(folder, file)
    if (read.ok) {
      const record = read.value
      byId.set(record.id, [...(byId.get(record.id) ?? []), { file, record }])
    } else unreadable.push(read.error)
  }
  const stored: Stored[] = []
  for (const same of byId.values()) {
    const merged = mergeCopies(same.map(({ record }) => record))
    // Two computers may each have made a list of one name.
    const record = { ...merged, name: freeName(merged.name, stored) }
    stored.push({ files: same.map(({ file }) => file), record, list: listOf(record) })
  }
  return { stored, unreadable, files }
}

/** So the original comes before its "… copy.json". */
function shortestFirst(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : 1)
}

function mergeCopies(copies: ListRecord[]): ListRecord {
  const latestFirst = copies.toSorted((a, b) => b.changed - a.changed)
  const latest = latestFirst[0]!
  const merged = mergeVersions(latestFirst)
  // Each computer may have removed the entries that the other kept.
  return merged.entries.length > 0 ? { ...latest, ...merged } : latest
}

function listOf({ id, name, language, handout, ...record }: ListRecord): OwnList {
  const entries = record.entries.map(({ changed: _, ...entry }) => entry)
  const words = boardWordsOf({ entries, language }, record.words).sort()
  return { id, name, language, entries, words, ...(handout && { handout }) }
}

function named(stored: Stored[], name: string): Stored | undefined {
  return stored.find(({ list }) => nameKey(list.name) === nameKey(name))
}

/** The name, numbered if a list has it. */
export function freeName(wanted: string, stored: Stored[]): string {
  const stem = [...wanted].slice(0, MAX_LIST_NAME - 6).join('')
  let name = wanted
  for (let nth = 2; named(stored, name); nth++) name = `${stem} (${nth})`
  return name
}

export async function findList(folder: ListFiles, name: string): Promise<Reply<Stored>> {
  const { stored, unreadable } = await readLists(folder)
  const found = named(stored, name)
  if (found) return ok(found)
  const path = join(folder.path, freeFileName(name, []))
  const cause = unreadable.find(
    ({ values }) => values?.file === path || values?.file === folder.path,
  )
  const known = stored.map(({ list }) => list.name)
  const values = { name, count: known.length, known: known.join(', ') }
  return fail(cause ?? { key: 'lists.unknown', values })
}

export async function saveList(
  folder: ListFiles,
  list: NewList,
  existing: 'merge' | 'replace',
): Promise<Reply<OwnList>> {
  const name = checkListName(list.name)
  if (!name.ok) return fail({ key: `lists.name.${name.error}`, values: { max: MAX_LIST_NAME } })
  const { language, entries } = list
  const shelf = await readLists(folder)
  const old = named(shelf.stored, name.value)
  if (!old) return addList(folder, shelf, { id: randomUUID(), name: name.value, language, entries })
  if (existing === 'replace') return replaceList(folder, old, { language, entries })
  if (old.list.language !== language) {
    return fail({ key: 'lists.taken.language', values: { name: old.list.name } })
  }
  return changeList(folder, old, { entries: withEntries(old.list, entries) })
}

export function addList(
  folder: ListFiles,
  { files }: Shelf,
  list: Omit<OwnList, 'words'>,
): Promise<Reply<OwnList>> {
  const record = { ...list, words: [], changed: Date.now(), removed: [] }
  return write(folder, [freeFileName(list.name, files)], record)
}

type Changes = Pick<OwnList, 'entries'> & Partial<Pick<ListRecord, 'language' | 'handout'>>

/** The list keeps its id, and what it held can be had back. */
export function replaceList(
  folder: ListFiles,
  old: Stored,
  changes: Changes,
): Promise<Reply<OwnList>> {
  const { language, entries } = old.list
  const record = { ...old.record, replaced: { language, entries } }
  return changeList(folder, { ...old, record }, changes)
}

export function changeList(
  folder: ListFiles,
  { files, record }: Stored,
  changes: Changes,
): Promise<Reply<OwnList>> {
  // Later than every change so far, also under a wrong clock.
  const changed = Math.max(Date.now(), record.changed + 1)
  const version = nextVersion(record, changes.entries, changed)
  return write(folder, files, { ...record, ...changes, ...version, changed })
}

async function write(
  folder: ListFiles,
  [file = '', ...copies]: string[],
  record: ListRecord,
): Promise<Reply<OwnList>> {
  if (record.entries.length === 0) return fail({ key: 'lists.lastWord' })
  if (record.entries.length > MAX_LIST_WORDS) {
    return fail({ key: 'lists.tooMany', values: { max: MAX_LIST_WORDS } })
  }
  const list = listOf(record)
  const json = listJson({ ...record, words: list.words })
  if (Buffer.byteLength(json) > MAX_STORED_BYTES) {
    const values = { file: list.name, megabytes: MAX_STORED_BYTES / 1e6 }
    return fail({ key: 'textFile.tooLarge', values })
  }
  const written = await folder.write(file, json)
  if (!written.ok) return written
  // All of theirs is in the file now, so one that cannot be removed does no harm.
  for (const copy of copies) await folder.write(copy, null)
  return ok(list)
}

export async function removeList(folder: ListFiles, name: string): Promise<Reply<void>> {
  const found = await findList(folder, name)
  if (!found.ok) return found
  for (const file of found.value.files) {
    const removed = await folder.write(file, null)
    if (!removed.ok) return removed
  }
  // A sync tool may bring a file of it back.
  await folder.setRemoved(found.value.list.id, true)
  return ok(undefined)
}
