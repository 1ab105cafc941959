// This much of the migration is loaded at every start: whether there is anything to migrate.
import { join } from 'node:path'
import { lookAt, namesIn, type Found } from '../data-folder'
import type { Storage } from '../storage'

/** What formats 1 and 2 kept in the data folder, with any copies that a sync tool has made. */
const OLDER_NAME =
  /^((history|unwritten).*\.jsonl|((more-)?(settings|playing)|progress|merged-copies).*\.json)$/i

/** Many programs have a settings.json, so that alone does not make a folder ours. */
export const isOlderData = (name: string): boolean => /^(playing\.json|history\.jsonl)$/.test(name)

export interface OlderFiles {
  /** An original comes before its copies. */
  files: Found[]
  /** Changes when any of them does. */
  signature: string
}

/** null if there are none, or if they are as this computer last took them in. */
export function olderFilesIn({ folders, local, state }: Storage): OlderFiles | null {
  const names = namesIn(folders.data).filter((name) => OLDER_NAME.test(name))
  names.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
  const files = names
    .map((name) => join(folders.data, name))
    .concat(join(folders.local, 'unwritten.jsonl'))
    .flatMap((path) => lookAt(path) ?? [])
  const signature = files.map((file) => file.signature).join()
  const isDone = local.get('migrated') === signature && state.cells('migrated').size > 0
  return files.length === 0 || isDone ? null : { files, signature }
}
