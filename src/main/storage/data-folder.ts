import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { cannotWrite, makeFolder } from './files'

/** The folder is made at most once: one that goes away, as on a pulled stick, is waited for. */
export class DataFolder {
  private hasExisted: boolean

  constructor(readonly path: string) {
    this.hasExisted = existsSync(path)
  }

  /** Runs a write to one of its files, and names the cause if that fails. */
  async write<T>(file: string, work: () => Promise<T>): Promise<Reply<T>> {
    try {
      if (!this.hasExisted) makeFolder(this.path)
      this.hasExisted = true
      if (existsSync(this.path)) return ok(await work())
    } catch (error) {
      if (!this.hasExisted || existsSync(this.path)) return fail(cannotWrite(file, error))
    }
    return fail({ key: 'data.folderGone', values: { folder: this.path } })
  }

  file(name: string): string {
    return join(this.path, name)
  }
}
