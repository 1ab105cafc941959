import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { GivenFile } from '../../core/api/files'
import { MAX_FILE_BYTES } from '../../core/basics/file-limit'
import type { Message } from '../../core/text/translator'
import { cannotRead } from './files'

/** Reads the files that the system has asked Pinwise to open. One bad file stops no other. */
export async function readGivenFiles(
  paths: string[],
  refuse: (cause: Message) => void,
): Promise<GivenFile[]> {
  const files: GivenFile[] = []
  let room = MAX_FILE_BYTES
  for (const path of paths) {
    const values = { file: basename(path), megabytes: MAX_FILE_BYTES / 1e6 }
    try {
      const found = await stat(path)
      if (!found.isFile()) refuse({ key: 'textFile.notAFile', values })
      else if (found.size > room) refuse({ key: 'textFile.tooLarge', values })
      else {
        room -= found.size
        files.push({ fileName: values.file, bytes: await readFile(path) })
      }
    } catch (error) {
      refuse(cannotRead(path, error))
    }
  }
  return files
}
