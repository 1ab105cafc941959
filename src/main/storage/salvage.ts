import { isDeepStrictEqual } from 'node:util'
import type * as z from 'zod'

/** Reads the parts of a file one by one, so that a bad part costs no other. */
export class Salvage {
  isDamaged = false

  /** undefined if the part is missing or bad. Only a bad one is damage. */
  optional<T>(schema: z.ZodType<T>, value: unknown): T | undefined {
    if (value === undefined) return undefined
    // Compiling a parser pays off only over many more values than a start reads.
    const parsed = schema.safeParse(value, { jitless: true })
    if (!parsed.success) this.isDamaged = true
    return parsed.data
  }

  /** The sound entries of an array. */
  list<T>(schema: z.ZodType<T>, value: unknown = []): T[] {
    if (!Array.isArray(value)) this.isDamaged = true
    return (Array.isArray(value) ? value : []).flatMap(
      (entry) => this.optional(schema, entry) ?? [],
    )
  }
}

/** The value, if this version knows all of it. A field that the schema strips is a later version's. */
export function ifKnown<T>(schema: z.ZodType<T> | undefined, value: unknown): T | undefined {
  const parsed = schema?.safeParse(value)
  if (!parsed?.success) return undefined
  // A schema may add defaults, so only what the file has is compared.
  return isWithin(value, parsed.data) ? parsed.data : undefined
}

function isWithin(part: unknown, whole: unknown): boolean {
  if (!isObject(part) || !isObject(whole)) return isDeepStrictEqual(part, whole)
  return Object.entries(part).every(([key, value]) => isWithin(value, whole[key]))
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}
