import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { cannotRead, makeFolder, writeAtomically } from '../disk/files'
import { NO_PROGRESS, stage } from '../disk/progress'
import { backupsOf } from './clearing'
import { namesIn, randomName } from './data-folder'
import type { Folders } from './folders'
import type { Line } from './lines'
import { apartFromOthers } from './plays'
import { Storage } from './storage'

/**
 * Merges all that a storage holds into another data folder, by id and stamp. No file there is
 * copied over, so it can be repeated. What waits to be written comes along. Without a storage,
 * the folder is only made.
 */
export async function bring(
  from: Storage | null,
  to: Folders,
  progress = NO_PROGRESS,
): Promise<Reply<void>> {
  const target = new Storage(to)
  await target.read()
  const made = await target.folder.write(to.data, async () => {})
  if (!made.ok || !from) return made
  await from.history.ledger()
  const lines: Line[] = []
  const read = await from.history.scan((line) => lines.push(line), stage(progress, 0, 0.6))
  if (!read.ok) return read
  const written = await target.history.takeIn(lines, true, stage(progress, 0.6, 0.95))
  if (!written.ok) return written
  target.state.look()
  target.state.change(apartFromOthers(from.state.all()))
  const saved = await target.state.prepare()()
  if (!saved.ok) return saved

  const lists = await from.listFiles.contents()
  const backups: [string, Buffer][] = []
  for (const name of from.folder.isThere ? namesIn(backupsOf(from.folder)) : []) {
    const path = join(backupsOf(from.folder), name)
    try {
      if (name.startsWith('cleared-')) backups.push([name, await readFile(path)])
    } catch (error) {
      return fail(cannotRead(path, error))
    }
  }
  const copied = await addFiles(target, target.listFiles.path, lists)
  return copied.ok ? addFiles(target, backupsOf(target.folder), backups) : copied
}

/** A file whose name is taken by another gets a name of its own. */
async function addFiles(
  { folder }: Storage,
  path: string,
  files: [string, Buffer][],
): Promise<Reply<void>> {
  if (files.length === 0) return ok(undefined)
  return folder.write(path, async () => {
    makeFolder(path)
    const there = await Promise.all(
      namesIn(path).map((name) => readFile(join(path, name)).catch(() => null)),
    )
    for (const [name, bytes] of files) {
      if (there.some((other) => other?.equals(bytes))) continue
      const free = existsSync(join(path, name))
        ? name.replace(/(\.\w+)?$/, ` ${randomName()}$1`)
        : name
      await writeAtomically(join(path, free), bytes)
    }
  })
}
