// When two computers have changed a file at once, a sync tool keeps one version under another name.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import type { Reply } from '../../core/api/verb'
import type { Message } from '../../core/text/translator'
import type { DataFolder } from './data-folder'
import { FORMAT } from './files'
import type { History } from './history'
import { sizeOf } from './line-file'
import type { Players } from './players'
import type { ProgressFile } from './progress'
import { SharedFile, type Layout } from './shared-file'

// Each tool names its copies in its own way, but all keep the start and the end.
const HISTORY_COPY = /^(history|unwritten).+\.jsonl$/i
const SETTINGS_COPY = /^settings.+\.json$/i
const PROGRESS_COPY = /^progress.+\.json$/i

/** The copies that have been merged, each as its size and name. */
const MERGED: Layout<Set<string>> = {
  name: 'merged-copies.json',
  format: FORMAT,
  damaged: 'data.damaged.settings',
  read: (json, salvage) => new Set(salvage.list(z.string(), json.copies)),
  write: (copies) => ({ copies: [...copies] }),
}

interface Stores {
  folder: DataFolder
  history: History
  players: Players
  progress: ProgressFile
}

async function namesIn(folder: string, pattern: RegExp): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).filter((name) => pattern.test(name))
}

/** Adds what is new in each copy, once, and leaves the copy as it is. Gives what is to be told. */
export async function mergeCopies(stores: Stores, save: () => Promise<void>): Promise<Message[]> {
  const { folder, history, players, progress } = stores
  const notices: Message[] = []
  const merged = new SharedFile(folder, MERGED)
  await merged.read()

  async function forEach(
    pattern: RegExp,
    merge: (file: string) => Promise<Reply<unknown>>,
  ): Promise<void> {
    for (const file of await namesIn(folder.path, pattern)) {
      const size = await sizeOf(folder.file(file)).catch(() => 0)
      const copy = `${size} ${file}`
      if (size === 0 || merged.state.has(copy)) continue
      const done = await merge(file)
      if (done.ok) merged.change((copies) => copies.add(copy))
      else notices.push(done.error)
    }
  }

  await forEach(SETTINGS_COPY, (file) => players.mergeCopy(file))
  await forEach(PROGRESS_COPY, (file) => progress.mergeCopy(file))
  await forEach(HISTORY_COPY, async (file) => {
    // The copy may bring games of players who are new here.
    await players.markComplete(false)
    // Games that were cleared lie in the backups, and must not come back.
    const backups = folder.file('backups')
    const cleared = (await namesIn(backups, HISTORY_COPY)).map((name) => join(backups, name))
    const added = await history.takeIn(folder.file(file), cleared)
    if (added.ok && added.value > 0) {
      notices.push({ key: 'data.copyMerged', values: { count: added.value, file } })
    }
    return added
  })
  await save()
  await merged.save()
  return notices
}
