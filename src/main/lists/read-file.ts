import { basename } from 'node:path'
import type { ListFile } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import type { Message } from '../../core/text/translator'
import { MAX_LIST_BYTES, MAX_LIST_WORDS } from '../../core/words/own-list'
import { readList } from '../../core/words/read-list'
import { sift, type Sifted } from '../../core/words/sift'
import type { Source, TableChoice } from '../../core/words/source'
import { decodeText, readTextFile } from '../storage/text-file'

/** Titles, a header, or the brackets of JSON. */
const FRAME_LINES = 100

export interface Reading extends Sifted {
  source: Source
  language: string
}

export async function openListFile(path: string): Promise<Reply<ListFile>> {
  const text = await readTextFile(path, MAX_LIST_BYTES)
  return text.ok ? ok({ fileName: basename(path), text: text.value }) : text
}

export function decodeListFile(file: string, bytes: Uint8Array): Reply<ListFile> {
  if (bytes.length > MAX_LIST_BYTES) {
    return fail({ key: 'textFile.tooLarge', values: { file, megabytes: MAX_LIST_BYTES / 1e6 } })
  }
  const text = decodeText(bytes)
  if (!text.ok) return fail({ key: `textFile.${text.error}`, values: { file } })
  return ok({ fileName: file, text: text.value })
}

/** A file that names its language knows best; `usual` is for all others. */
export function readListFile(
  { fileName, text }: ListFile,
  usual: string,
  choice?: TableChoice,
): Reply<Reading> {
  const tooMany = fail<Message>({ key: 'lists.tooMany', values: { max: MAX_LIST_WORDS } })
  // Counting is much quicker than reading, so a flood of tiny lines is refused first.
  if ((text.match(/[^\r\n]+/g)?.length ?? 0) > MAX_LIST_WORDS + FRAME_LINES) return tooMany
  const source = readList(text, fileName, choice)
  if (!source.ok) {
    const { fault, ...values } = source.error
    return fail({ key: `lists.fault.${fault}`, values: { ...values, file: fileName } })
  }
  const language = source.value.language ?? usual
  if (source.value.entries.length > MAX_LIST_WORDS) return tooMany
  return ok({ ...sift(source.value, language), source: source.value, language })
}
