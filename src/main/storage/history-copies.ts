import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import type { Message } from '../../core/text/translator'
import type { DataFolder } from './data-folder'
import { FORMAT } from './files'
import type { History } from './history'
import { sizeOf } from './line-file'
import { SharedFile, type Layout } from './shared-file'

/** Each sync tool has its own way to name a second version, but all keep the start and the end. */
const COPY = /^(history|unwritten).+\.jsonl$/i

/** The copies that have been merged, each as its size and name. */
const MERGED: Layout<Set<string>> = {
  name: 'merged-copies.json',
  format: FORMAT,
  damaged: 'data.damaged.settings',
  read: (json, salvage) => new Set(salvage.list(z.string(), json.copies)),
  write: (copies) => ({ copies: [...copies] }),
}

async function copiesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).filter((name) => COPY.test(name))
}

/**
 * Adds the new games of each copy that a sync tool has left, and leaves the copy as it is.
 * `beforeMerging` is awaited before each. Gives what is to be told.
 */
export async function mergeCopies(
  folder: DataFolder,
  history: History,
  beforeMerging: () => Promise<void>,
): Promise<Message[]> {
  const notices: Message[] = []
  const merged = new SharedFile(folder, MERGED)
  await merged.read()
  // Games that were cleared lie in the backups, and must not come back.
  const backups = folder.file('backups')
  const cleared = (await copiesIn(backups)).map((name) => join(backups, name))
  for (const file of await copiesIn(folder.path)) {
    const size = await sizeOf(folder.file(file)).catch(() => 0)
    const copy = `${size} ${file}`
    if (size === 0 || merged.state.has(copy)) continue
    await beforeMerging()
    const added = await history.takeIn(folder.file(file), cleared)
    if (!added.ok) {
      notices.push(added.error)
      continue
    }
    merged.change((copies) => copies.add(copy))
    const count = added.value
    if (count > 0) notices.push({ key: 'data.copyMerged', values: { count, file } })
  }
  await merged.save()
  return notices
}
