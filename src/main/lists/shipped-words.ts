import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import { parseWordList, type WordListKind } from '../../core/words/schema'
import { cannotRead } from '../storage/files'

/** Reads one list of `folder`, so a broken list costs no other. Whoever asks keeps the words. */
export async function loadShippedWords(
  folder: string,
  language: string,
  kind: WordListKind,
  length?: number,
): Promise<Reply<string[]>> {
  const file = join(folder, language, `${kind}.json`)
  let text: string
  try {
    text = await readFile(file, 'utf8')
  } catch (error) {
    return fail(cannotRead(file, error))
  }
  const list = parseWordList(text, kind)
  if (!list.ok) {
    const values = { file, ...list.error[0], more: list.error.length - 1 }
    return fail({ key: 'shipped.broken', values })
  }
  if (list.value.language !== language) {
    return fail({
      key: 'shipped.broken',
      values: { file, fault: 'shape', at: 'language', more: 0 },
    })
  }
  const words = list.value.words.filter((word) => length === undefined || word.length === length)
  return words.length > 0
    ? ok(words)
    : fail({ key: 'shipped.none', values: { file, length: length ?? 0 } })
}
