import * as z from 'zod'
import { languageSchema } from '../game/schema'
import { fail, ok, type Result } from '../result'
import { faultyLine } from './json-fault'
import type { Entry, Source } from './source'

export type JsonFault =
  | { fault: 'brokenJson'; line: number }
  | { fault: 'part'; part: string }
  | { fault: 'shape' | 'newer' }

export const LIST_FORMAT = 1

const items = z.array(z.unknown())
const laterFile = z.object({ format: z.int().gt(LIST_FORMAT) })
const ownFile = z.object({
  format: z.literal(LIST_FORMAT),
  // `FR` and `fr-CA` are French too.
  language: z
    .string()
    .transform((tag) =>
      tag
        .trim()
        .toLowerCase()
        .replace(/[-_].*/, ''),
    )
    .pipe(languageSchema),
  words: items,
})
const olderFile = z.record(z.string().regex(/^WordsWith\d+$/i), items.nullable())

/** Reads our own format, a plain array, or an older game's `{ "WordsWith4": […] }`. */
export function readJson(text: string): Result<Source, JsonFault> {
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    return fail({ fault: 'brokenJson', line: faultyLine(text) })
  }
  if (Array.isArray(data)) return ok({ entries: data.map(entryOf) })
  if (laterFile.safeParse(data).success) return fail({ fault: 'newer' })
  const own = ownFile.safeParse(data)
  if (own.success) return ok({ language: own.data.language, entries: own.data.words.map(entryOf) })
  if (typeof data === 'object' && data && 'words' in data) {
    return fail({ fault: 'part', part: String(own.error.issues[0]?.path[0]) })
  }
  const older = olderFile.safeParse(data).data
  if (!older) return fail({ fault: 'shape' })
  const entries = Object.entries(older).flatMap(([key, words]) => {
    const filedUnder = Number(key.replace(/\D/g, ''))
    return (words ?? []).map((word) => ({ ...entryOf(word), filedUnder }))
  })
  return ok({ entries })
}

/** The brackets keep `null` and `true` from passing as words. */
function entryOf(item: unknown): Entry {
  if (typeof item === 'string') return { text: item }
  if (Array.isArray(item)) return { text: '[…]' }
  return { text: item && typeof item === 'object' ? '{…}' : `<${String(item)}>` }
}
