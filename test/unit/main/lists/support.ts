import { mkdirSync, readdirSync, rmSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ok } from '../../../../src/core/basics/result'
import { readTextFile } from '../../../../src/main/disk/text-file'
import type { ListFiles } from '../../../../src/main/storage/list-files'

/** A folder of own lists, without the rest of the storage. */
export function listFilesAt(path: string): ListFiles {
  const removed = new Set<string>()
  return {
    path,
    names: async () => ok(existsSync(path) ? readdirSync(path) : []),
    read: (name, limit) => readTextFile(join(path, name), limit),
    async write(name, text) {
      mkdirSync(path, { recursive: true })
      if (text === null) rmSync(join(path, name))
      else writeFileSync(join(path, name), text)
      return ok(undefined)
    },
    isRemoved: (id) => removed.has(id),
    setRemoved: async (id, is) => void (is ? removed.add(id) : removed.delete(id)),
  } as ListFiles
}
