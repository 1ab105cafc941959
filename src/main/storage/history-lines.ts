import * as z from 'zod'
import { isGameId } from '../../core/game/games'
import { idSchema, stampSchema } from '../../core/game/schema'
import type { GameRecord } from '../../core/stats/record'
import { recordSchema } from '../../core/stats/record-schema'
import { FORMAT, isNewer, parseJson } from './files'
import { isFormat1 } from './format-1'
import { ifKnown } from './salvage'

/** `unknown` is a record of a kind that a later version has added; `newer` has a later format. */
export type Line = GameRecord | 'blank' | 'damaged' | 'unknown' | 'newer'

/** What the records of all kinds have, now and later. */
const wellFormedSchema = stampSchema.extend({ kind: z.string(), id: idSchema, playerId: idSchema })
const namesGameSchema = z.object({ game: z.string().regex(/^[a-z][a-z\d-]*$/) })
type Parts = { round?: { setup?: unknown }; setup?: unknown; series?: unknown }

export function makeLine(record: GameRecord): string {
  return `${JSON.stringify({ format: isFormat1.record(record) ? 1 : FORMAT, ...record })}\n`
}

/** The lines of many records, in pieces that are each quick to make. */
function* makeLines(records: readonly GameRecord[]): Generator<string> {
  for (let from = 0; from < records.length; from += 500) {
    yield records
      .slice(from, from + 500)
      .map(makeLine)
      .join('')
  }
}

/** A line that has passed a check before is not checked again, which is several times faster. */
export function parseLine(text: string, checked = false): Line {
  const json = parseJson(text)
  if (json === undefined) return text.trim() === '' ? 'blank' : 'damaged'
  if (isNewer(json)) return 'newer'
  const { format, ...record } = (json ?? {}) as { format?: unknown }
  if (format !== 1 && format !== FORMAT) return 'damaged'
  if (checked) return record as GameRecord
  const known = format === 1 ? recordSchema.safeParse(record).data : ifKnown(recordSchema, record)
  if (known) return known
  const mayBeUnknown = format === FORMAT || hasUnknownGame(record)
  return mayBeUnknown && wellFormedSchema.safeParse(record).success ? 'unknown' : 'damaged'
}

function hasUnknownGame({ round, setup, series }: Parts): boolean {
  return [round?.setup, setup, series].some((part) => {
    const named = namesGameSchema.safeParse(part)
    return named.success && !isGameId(named.data.game)
  })
}

/** What is whole in some lines. */
export interface Intact {
  records: GameRecord[]
  /** The lines of unknown kinds, each with its line end. */
  unknown: string[]
}

/** A damaged line may hold whole ones: a lost line end, or zeros, may have joined them to it. */
export function intactIn(lines: readonly string[]): Intact {
  const intact: Intact = { records: [], unknown: [] }
  const take = (text: string): Line => {
    const line = parseLine(text)
    if (typeof line === 'object') intact.records.push(line)
    else if (line === 'unknown') intact.unknown.push(`${text.trim()}\n`)
    return line
  }
  for (const text of lines) {
    if (take(text) === 'damaged') text.split(/\0+|(?=\{"format":)/).forEach(take)
  }
  return intact
}

export function* linesOfIntact({ records, unknown }: Intact): Generator<string> {
  yield* makeLines(records)
  yield* unknown
}
