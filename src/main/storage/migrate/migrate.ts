// Takes in formats 1 and 2, and leaves their files as they are. Every step can be repeated: after a
// kill, on two computers at once, or when a computer that has not been updated changes the files.
import { basename } from 'node:path'
import { cannotRead } from '../../disk/files'
import { checksumOf } from '../../disk/line-file'
import { stage } from '../../disk/progress'
import { writeBackup } from '../clearing'
import type { Found } from '../data-folder'
import { remainsOf } from '../lines'
import type { Storage } from '../storage'
import type { OlderFiles } from './older-files'
import { OlderFolder } from './reading'
import { carriedOver, olderResults } from './results'
import { olderState } from './state'

/** Players, settings and open games come at once, for the first board. Results come when asked for. */
export async function migrate(storage: Storage, { files, signature }: OlderFiles): Promise<void> {
  const { folder, history, local, state } = storage
  const older = new OlderFolder(files, (notice) => storage.onNotice(notice))

  /** The checksums of the files, unless all have been noted for this step. */
  async function newAmong(step: string, some: Found[]): Promise<string[] | undefined> {
    const names: string[] = []
    for (const { path, size } of some) {
      const checksum = await checksumOf(path, 0, size).catch((error: unknown) =>
        older.failed(cannotRead(path, error)),
      )
      names.push(`${step} ${basename(path)} ${size} ${checksum}`)
    }
    return names.every((name) => state.get('migrated', name)) ? undefined : names
  }

  function note(names: string[]): void {
    if (older.isWhole)
      state.carry(names.map((name) => [`migrated/${name}`, { value: true, stamp: 1 }]))
  }

  async function takeInResults(): Promise<void> {
    const names = await newAmong(
      'results',
      files.filter(({ path }) => /(progress[^\\/]*|\.jsonl)$/i.test(path)),
    )
    if (names) {
      const progress = (share: number): void => storage.onMigrating(share)
      const { rounds, backups } = await olderResults(older, folder.path, stage(progress, 0, 0.7))
      const ended = [...backups.values()].flat().map(remainsOf)
      const lines = [...rounds, ...ended, ...(await carriedOver(older))]
      const written = [await history.takeIn(lines, folder.isOpen, stage(progress, 0.7, 0.95))]
      if (!folder.isOpen) return
      for (const [name, cleared] of backups) written.push(await writeBackup(folder, name, cleared))
      if (!written.every(({ ok }) => ok)) return
      note(names)
    }
    if (folder.isOpen) await storage.saveTheRest()
    if (folder.isOpen && older.isWhole && state.isWritten) await local.set('migrated', signature)
  }

  const names = await newAmong(
    'state',
    files.filter(({ path }) => /\.json$/i.test(path)),
  )
  if (names) {
    const { cells, window } = await olderState(older)
    state.carry(cells)
    note(names)
    if (window && !local.get('window')) await local.set('window', window)
  }
  if (older.hasPlayed) state.carry([['all/played', { value: true, stamp: 1 }]])
  let results: Promise<void> | undefined
  history.ready = () => (results ??= takeInResults().finally(() => storage.onMigrating(null)))
}
