import { visit } from 'jsonc-parser'
import * as z from 'zod/mini'
import { fail, ok, type Result } from '../../basics/result'
import { LIST_FORMAT } from '../own-list'
import { tableOfJson, textOfItem } from './json-table'
import type { Sheet } from './sheet'

export type JsonFault =
  | { fault: 'brokenJson'; line: number }
  | { fault: 'part'; part: string }
  | { fault: 'shape' | 'newer' }

const items = z.array(z.unknown())
const numbered = z.object({ format: z.int() })
const detail = z.optional(z.string())
const ownFile = z.object({
  format: z.int().check(z.gte(1)),
  // `FR` and `fr-CA` are French too.
  language: z.string().check(z.trim(), z.toLowerCase(), z.regex(/^[a-z]{2,3}(?:$|[-_])/)),
  words: items,
  entries: z.optional(z.array(z.object({ written: z.string(), meaning: detail, part: detail }))),
  details: z.optional(z.record(z.string(), z.object({ written: detail, meaning: detail }))),
})
const olderFile = z.record(z.string().check(z.regex(/^WordsWith\d+$/i)), z.nullable(items))

/** Reads our own format, an older game's `{ "WordsWith4": […] }`, or words at any depth. */
export function readJson(whole: string): Result<Sheet, JsonFault> {
  // JSON Lines, an object on each line, become an array on the same lines.
  const text = /^\{.*\} *\n\{/.test(whole) ? `[${whole.replace(/\}(?= *\n+\{)/g, '},')}]` : whole
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    return fail({ fault: 'brokenJson', line: faultyLine(text) })
  }
  const format = numbered.safeParse(data).data?.format
  if (format !== undefined) return format > LIST_FORMAT ? fail({ fault: 'newer' }) : readOwn(data)
  const older = olderFile.safeParse(data).data
  if (older) {
    const rows = Object.entries(older).flatMap(([key, words]) => {
      const filedUnder = Number(key.replace(/\D/g, ''))
      return (words ?? []).map((word) => ({ cells: [textOfItem(word)], filedUnder }))
    })
    return ok({ rows, layout: 'words' })
  }
  const sheet = tableOfJson(data)
  return sheet.rows.length > 0 || Array.isArray(data) ? ok(sheet) : fail({ fault: 'shape' })
}

function readOwn(data: unknown): Result<Sheet, JsonFault> {
  const own = ownFile.safeParse(data)
  if (!own.success) return fail({ fault: 'part', part: String(own.error.issues[0]?.path[0]) })
  const { language, words, details = {}, entries } = own.data
  const rows =
    entries?.map((entry) => ({ ...entry, cells: [entry.written, entry.meaning ?? ''] })) ??
    words.map(textOfItem).map((w) => ({ ...details[w], cells: [w, details[w]?.meaning ?? ''] }))
  return ok({ rows, layout: 'words', language: language.split(/[-_]/)[0] })
}

/** `JSON.parse` tells the place for some faults only. */
function faultyLine(json: string): number {
  let offset: number | undefined
  try {
    visit(json, { onError: (_, at) => (offset ??= at) }, { disallowComments: true })
  } catch {
    // Brackets without end have filled the stack.
  }
  return json.trimEnd().slice(0, offset).split('\n').length
}
