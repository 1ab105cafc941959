import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok, type Result } from '../../core/basics/result'
import { cannotRead } from './files'

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252']

/** Reads UTF-8, UTF-16 in either byte order (each with or without a BOM) and Windows-1252. */
export async function decodeText(bytes: Uint8Array): Promise<Result<string, 'office' | 'binary'>> {
  // The libraries are large, and most runs never need them.
  const [{ default: iconv }, { chardet }] = [await import('iconv-lite'), await import('jschardet')]
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }
  const { encoding, mimeType } = chardet.detect(bytes, options)
  if (encoding) return ok(iconv.decode(bytes, encoding))
  return fail(/\/zip|document/.test(mimeType ?? '') ? 'office' : 'binary')
}

/** Reads a text file. One of more than `limit` bytes is refused before any of it is read. */
export async function readTextFile(path: string, limit: number): Promise<Reply<string>> {
  const file = basename(path)
  try {
    const found = await stat(path)
    if (!found.isFile()) return fail({ key: 'textFile.notAFile', values: { file } })
    if (found.size > limit) {
      return fail({ key: 'textFile.tooLarge', values: { file, megabytes: megabytes(limit) } })
    }
    const text = await decodeText(await readFile(path))
    return text.ok ? text : fail({ key: `textFile.${text.error}`, values: { file } })
  } catch (error) {
    return fail(cannotRead(path, error))
  }
}

/** A limit may be stated in millions of bytes or in multiples of 1024². */
function megabytes(limit: number): number {
  return limit % 1024 === 0 && limit % 1000 !== 0 ? limit / 1024 ** 2 : limit / 1e6
}
