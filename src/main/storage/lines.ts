// The lines of a log: what has happened.
import { crc32 } from 'node:zlib'
import * as z from 'zod/mini'
import { settledSchema } from '../../core/game/facts'
import { idSchema, stampSchema } from '../../core/game/schema'
import type { Entry } from '../../core/stats/entry'
import type { GameRecord } from '../../core/stats/record'
import { recordSchema } from '../../core/stats/record-schema'
import { isNewer, parseJson } from '../disk/files'
import { FORMAT } from './data-folder'

const count = z.int().check(z.gte(0))

const besidesSchema = z.object({
  settled: z.optional(settledSchema),
  /** The round's series, and how many rounds of that came before it. */
  place: z.optional(z.tuple([idSchema, count])),
  /** On a round that was brought back: it outlasts the clearings with a lower stamp. */
  stamp: z.optional(count),
})

const otherSchema = z.discriminatedUnion('kind', [
  /** What no recorded round settles, and what is left of a cleared one. */
  z.extend(stampSchema, { kind: z.literal('settled'), id: idSchema, playerId: idSchema }),
  z.object({ kind: z.literal('clearing'), rounds: z.array(z.tuple([idSchema, count])) }),
])

type Besides = z.infer<typeof besidesSchema>
export type RoundLine = GameRecord & Besides
export type Line = RoundLine | (z.infer<typeof otherSchema> & Besides)

export const isRound = (line: Line): line is RoundLine =>
  line.kind === 'played' || line.kind === 'summary'

/** Of a cleared round: that it has ended, what it settled, and how far its series had come. */
export function remainsOf({ id, playerId, date, time, offset, settled, place }: RoundLine): Line {
  return { kind: 'settled', id, playerId, date, time, offset, settled, place }
}

export function makeLine(line: Line): string {
  return `${JSON.stringify({ format: FORMAT, ...line })}\n`
}

/** Many lines, in pieces that are each quick to make. */
export function* makeLines(lines: readonly Line[]): Generator<string> {
  for (let from = 0; from < lines.length; from += 500) {
    yield lines
      .slice(from, from + 500)
      .map(makeLine)
      .join('')
  }
}

/** `unknown` is a later version's. */
export function checkLine(json: unknown): Line | 'damaged' | 'unknown' {
  const { format, settled, place, stamp, ...rest } = (json ?? {}) as Record<string, unknown>
  if (format !== FORMAT) return isNewer(json, FORMAT) ? 'unknown' : 'damaged'
  const isRecord = rest.kind === 'played' || rest.kind === 'summary'
  const main = ifKnown<Line>(isRecord ? recordSchema : otherSchema, rest)
  if (!main || (settled ?? place ?? stamp) === undefined) return main ?? 'unknown'
  const besides = ifKnown(besidesSchema, { settled, place, stamp })
  return besides ? { ...main, ...besides } : 'unknown'
}

/** A damaged line may hold whole ones: a lost line end, or zeros, may have joined them to it. */
export function jsonIn(text: string): { values: unknown[]; isDamaged: boolean } {
  const json = parseJson(text)
  if (json !== undefined) return { values: [json], isDamaged: false }
  const values = text.split(/\0+|(?=\{"format":)/).flatMap((part) => parseJson(part) ?? [])
  return { values, isDamaged: text.trim() !== '' }
}

export function parseLine(text: string): { lines: Line[]; fault?: 'damaged' | 'unknown' } {
  const { values, isDamaged } = jsonIn(text)
  const checked = values.map(checkLine)
  return {
    lines: checked.filter((line) => typeof line === 'object'),
    fault: isDamaged ? 'damaged' : checked.find((line) => typeof line === 'string'),
  }
}

/**
 * A checksum of how the round went. Two computers can finish one saved round in different ways:
 * those lines share their id, and both count.
 */
export function courseOf(record: GameRecord): number {
  if (record.kind !== 'played') return 0
  let course = ''
  for (const move of record.round.moves) course += move.type === 'guess' ? move.code : move.type
  return crc32(course) >>> 2
}

/** What two lines of the same moves can differ in. */
export function detailsOf({ date, time, seconds, playerId }: Entry | GameRecord): string {
  return `${date} ${time} ${seconds} ${playerId}`
}

/** The value, if this version knows all of it. A field that the schema strips is a later version's. */
export function ifKnown<T>(schema: z.ZodMiniType<T> | undefined, value: unknown): T | undefined {
  const parsed = schema?.safeParse(value)
  // A schema may add defaults, so only what the file has is compared.
  return parsed?.success && isWithin(value, parsed.data) ? parsed.data : undefined
}

function isWithin(part: unknown, whole: unknown): boolean {
  if (part === whole) return true
  if (!isObject(part) || !isObject(whole)) return false
  for (const key in part) if (!isWithin(part[key], whole[key])) return false
  return true
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}
