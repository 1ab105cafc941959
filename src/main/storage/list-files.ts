import { existsSync } from 'node:fs'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { DataFolder } from './data-folder'
import { cannotRead, codeOf, writeAtomically } from './files'
import type { ProgressFile } from './progress'
import { readTextFile } from './text-file'

/** The files in `wordlists/`, by their names, and which lists have been removed, by their ids. */
export class ListFiles {
  readonly path: string

  constructor(
    private readonly folder: DataFolder,
    private readonly progress: ProgressFile,
  ) {
    this.path = folder.file('wordlists')
  }

  names(): Promise<Reply<string[]>> {
    return readdir(this.path).then(ok, (error: unknown) =>
      codeOf(error) === 'ENOENT' ? ok([]) : fail(cannotRead(this.path, error)),
    )
  }

  read(name: string, limit: number): Promise<Reply<string>> {
    return readTextFile(join(this.path, name), limit)
  }

  /** null removes the file. */
  write(name: string, text: string | null): Promise<Reply<void>> {
    const file = join(this.path, name)
    return this.folder.write(file, async () => {
      if (!existsSync(this.path)) await mkdir(this.path)
      await (text === null ? rm(file) : writeAtomically(file, text))
    })
  }

  isRemoved(id: string): boolean {
    return this.progress.list('guest', 'removedList').some(([key, is]) => key === id && is)
  }

  async setRemoved(id: string, removed: boolean): Promise<void> {
    this.progress.set('guest', 'removedList', id, removed)
    await this.progress.save()
  }
}
