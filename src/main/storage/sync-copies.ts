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
import type { Plays } from './plays'
import type { ProgressFile } from './progress'
import { SharedFile, type Layout } from './shared-file'

/** Each tool names its copies in its own way, but all keep the start and the end. */
const copyOf = (stem: string, ending = 'json'): RegExp => new RegExp(`^${stem}.+\\.${ending}$`, 'i')
const HISTORY_COPY = copyOf('(history|unwritten)', 'jsonl')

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
  plays: Plays
  progress: ProgressFile
}

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => [])

/** Adds what is new in each copy, once, and leaves the copy as it is. */
export class SyncCopies {
  private readonly merged: SharedFile<Set<string>>
  private names: string[] = []

  constructor(
    private readonly stores: Stores,
    private readonly notify: (notice: Message) => void,
  ) {
    this.merged = new SharedFile(stores.folder, MERGED)
  }

  /** All but the results, before the window is given them. Says whether it met games in progress. */
  async mergeSmallFiles(): Promise<boolean> {
    const { folder, players, plays, progress } = this.stores
    this.names = await namesIn(folder.path)
    const before = new Set(players.list().map(({ id }) => id))
    await this.merge(copyOf('settings'), (file) => players.mergeCopy(file))
    // A setting that is missing for a player who was here has been set back to its default.
    const isNew = (id: string): boolean => players.has(id) && !before.has(id)
    const isPlayer = (id: string): boolean => players.has(id)
    await this.merge(copyOf('more-settings'), (file) => players.more.mergeCopy(file, isNew))
    await this.merge(copyOf('progress'), (file) => progress.mergeCopy(file, isPlayer))
    return this.merge(copyOf('(more-)?playing'), (file) => plays.mergeCopy(file, isPlayer))
  }

  /** Reads the whole history for each copy. */
  async mergeHistories(): Promise<void> {
    const { folder, history, players } = this.stores
    await this.merge(HISTORY_COPY, async (file) => {
      // The copy may bring games of players who are new here.
      await players.markComplete(false)
      // Games that were cleared lie in the backups, and must not come back.
      const backups = folder.file('backups')
      const cleared = (await namesIn(backups))
        .filter((name) => HISTORY_COPY.test(name))
        .map((name) => join(backups, name))
      const added = await history.takeIn(folder.file(file), cleared)
      if (added.ok && added.value > 0) {
        this.notify({ key: 'data.copyMerged', values: { count: added.value, file } })
      }
      return added
    })
  }

  /** For when all that was merged has been saved. */
  async remember(): Promise<void> {
    await this.merged.save()
  }

  /** Says whether there was a copy to merge. */
  private async merge(
    pattern: RegExp,
    mergeOne: (file: string) => Promise<Reply<unknown>>,
  ): Promise<boolean> {
    const { merged, stores } = this
    let found = false
    for (const file of this.names.filter((name) => pattern.test(name))) {
      await merged.read()
      const size = await sizeOf(stores.folder.file(file)).catch(() => 0)
      const copy = `${size} ${file}`
      if (size === 0 || merged.state.has(copy)) continue
      found = true
      const done = await mergeOne(file)
      if (done.ok) merged.change((copies) => copies.add(copy))
      else this.notify(done.error)
    }
    return found
  }
}
