import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type * as z from 'zod/mini'
import type { Description } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import {
  DESCRIPTIONS_FILE,
  descriptionsSchema,
  listFile,
  parseWordList,
  SHIPPED_LENGTH,
  type WordListFault,
  type WordListKind,
} from '../../core/words/schema'
import { cannotRead } from './files'

/** Reads one list of `folder`, so a broken list costs no other. Whoever asks keeps the words. */
export async function loadShippedWords(
  folder: string,
  language: string,
  kind: WordListKind,
  length?: number,
): Promise<Reply<string[]>> {
  const { min, max } = SHIPPED_LENGTH
  const lengths = length ? [length] : Array.from({ length: max - min + 1 }, (_, n) => min + n)
  const files = new Set(lengths.map((one) => join(folder, language, listFile(kind, one))))
  let words: string[] = []
  for (const file of files) {
    const list = await readList(file, language, kind)
    if (!list.ok) return list
    words = words.concat(list.value.filter((word) => lengths.includes(word.length)))
    if (words.length === 0)
      return fail({ key: 'shipped.none', values: { file, length: length ?? 0 } })
  }
  return ok(words)
}

type Descriptions = z.infer<typeof descriptionsSchema>['words']

/** A worksheet asks for every word at once. Between two rounds they may be collected. */
const described = new Map<string, WeakRef<Descriptions>>()

/** null for a word that is no shipped secret. */
export async function describeShippedWord(
  folder: string,
  language: string,
  word: string,
): Promise<Reply<Description | null>> {
  const words = await readDescriptions(join(folder, language, DESCRIPTIONS_FILE))
  if (!words.ok) return words
  const entry = Object.hasOwn(words.value, word) && words.value[word]
  if (!entry) return ok(null)
  const [written, meaning] = entry
  return ok(meaning ? { written, meaning } : { written })
}

async function readDescriptions(file: string): Promise<Reply<Descriptions>> {
  const kept = described.get(file)?.deref()
  if (kept) return ok(kept)
  const text = await readText(file)
  if (!text.ok) return text
  let json: unknown
  try {
    json = JSON.parse(text.value)
  } catch (error) {
    return broken(file, [{ fault: 'json', at: (error as Error).message }])
  }
  const words = descriptionsSchema.safeParse(json).data?.words
  if (!words) return broken(file, [{ fault: 'shape', at: 'words' }])
  described.set(file, new WeakRef(words))
  return ok(words)
}

async function readList(
  file: string,
  language: string,
  kind: WordListKind,
): Promise<Reply<string[]>> {
  const text = await readText(file)
  if (!text.ok) return text
  const list = parseWordList(text.value, kind)
  if (!list.ok) return broken(file, list.error)
  if (list.value.language !== language) return broken(file, [{ fault: 'shape', at: 'language' }])
  return ok(list.value.words)
}

function readText(file: string): Promise<Reply<string>> {
  return readFile(file, 'utf8').then(ok, (error: unknown) => fail(cannotRead(file, error)))
}

function broken(file: string, faults: WordListFault[]): Reply<never> {
  return fail({
    key: 'shipped.broken',
    values: { file, ...SHIPPED_LENGTH, ...faults[0], more: faults.length - 1 },
  })
}
