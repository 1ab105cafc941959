import type * as z from 'zod'

/** Reads the parts of a file one by one, so that a bad part costs no other. */
export class Salvage {
  constructor(private readonly onDamage: () => void) {}

  /** undefined if the part is missing or bad. Only a bad one is damage. */
  optional<T>(schema: z.ZodType<T>, value: unknown): T | undefined {
    if (value === undefined) return undefined
    // Compiling a parser pays off only over many more values than a start reads.
    const parsed = schema.safeParse(value, { jitless: true })
    if (!parsed.success) this.onDamage()
    return parsed.data
  }

  /** The sound entries of an array. */
  list<T>(schema: z.ZodType<T>, value: unknown = []): T[] {
    if (!Array.isArray(value)) this.onDamage()
    return (Array.isArray(value) ? value : []).flatMap(
      (entry) => this.optional(schema, entry) ?? [],
    )
  }
}
