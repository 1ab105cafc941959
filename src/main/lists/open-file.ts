import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { ListFile } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { MAX_LIST_BYTES } from '../../core/words/own-list'
import { cannotRead } from '../disk/files'
import { decodeText } from '../disk/text-file'

const ZIP = 'PK\x03\x04'
/** Excel's format before 2007, and any workbook with a password. */
const OLD_OFFICE = '\xd0\xcf\x11\xe0'

function tooLarge(file: string): Reply<never> {
  return fail({ key: 'textFile.tooLarge', values: { file, megabytes: MAX_LIST_BYTES / 1e6 } })
}

/** A file that is too large is refused before any of it is read. */
export async function openListFile(path: string): Promise<Reply<ListFile>> {
  const file = basename(path)
  try {
    const found = await stat(path)
    if (!found.isFile()) return fail({ key: 'textFile.notAFile', values: { file } })
    if (found.size > MAX_LIST_BYTES) return tooLarge(file)
    return await decodeListFile(file, await readFile(path))
  } catch (error) {
    return fail(cannotRead(path, error))
  }
}

export async function decodeListFile(file: string, bytes: Uint8Array): Promise<Reply<ListFile>> {
  if (bytes.length > MAX_LIST_BYTES) return tooLarge(file)
  const signature = String.fromCharCode(...bytes.subarray(0, 4))
  if (signature === OLD_OFFICE) return fail({ key: 'lists.fault.oldOffice', values: { file } })
  if (signature === ZIP) {
    if (/\.(?:apkg|colpkg)$/i.test(file)) return fail({ key: 'lists.fault.deck', values: { file } })
    const sheets = await (await import('./workbook')).readWorkbook(file, bytes)
    return sheets.ok ? ok({ fileName: file, sheets: sheets.value }) : sheets
  }
  const text = await decodeText(bytes)
  if (!text.ok) return fail({ key: `textFile.${text.error}`, values: { file } })
  return ok({ fileName: file, text: text.value })
}
