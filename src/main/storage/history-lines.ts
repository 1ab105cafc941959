import { open, stat } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import type { GameRecord } from '../../core/stats/record'
import { recordSchema } from '../../core/stats/record-schema'
import { codeOf, FORMAT, isNewer, parseJson } from './files'
import { isFormat1 } from './format-1'

/** Small enough that checking one chunk's lines holds up nothing else. */
const CHUNK_BYTES = 64 * 1024
const NEWLINE = 0x0a

export type Line = GameRecord | 'blank' | 'damaged' | 'newer'

export function makeLine(record: GameRecord): string {
  return `${JSON.stringify({ format: isFormat1.record(record) ? 1 : FORMAT, ...record })}\n`
}

/** A line that has passed a check before is not checked again, which is several times faster. */
export function parseLine(text: string, checked = false): Line {
  const json = parseJson(text)
  if (json === undefined) return text.trim() === '' ? 'blank' : 'damaged'
  if (isNewer(json)) return 'newer'
  const { format, ...record } = (json ?? {}) as { format?: unknown }
  if (format !== 1 && format !== FORMAT) return 'damaged'
  return checked ? (record as GameRecord) : (recordSchema.safeParse(record).data ?? 'damaged')
}

/** The whole records in a damaged line: a lost line end, or zeros, may have joined them to it. */
export function intactIn(damaged: string): GameRecord[] {
  return damaged
    .split(/\0+|(?=\{"format":)/)
    .map((piece) => parseLine(piece))
    .filter((line) => typeof line === 'object')
}

/** The intact records in these lines. */
export function recordsIn(lines: readonly string[]): GameRecord[] {
  return lines.flatMap((text) => {
    const line = parseLine(text)
    if (line === 'damaged') return intactIn(text)
    return typeof line === 'object' ? line : []
  })
}

/** The lines of many records, in pieces that are each quick to make. */
export function* makeLines(records: readonly GameRecord[]): Generator<string> {
  for (let from = 0; from < records.length; from += 500) {
    yield records
      .slice(from, from + 500)
      .map(makeLine)
      .join('')
  }
}

/** 0 for a file that is not there. */
export async function sizeOf(path: string): Promise<number> {
  try {
    const stats = await stat(path)
    if (stats.isDirectory()) throw Object.assign(new Error(path), { code: 'EISDIR' })
    return stats.size
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return 0
    throw error
  }
}

/** Each chunk is valid only until the next is asked for: they share one buffer. */
export async function* chunksOf(
  path: string,
  from: number,
  to: number,
  chunkBytes = 16 * CHUNK_BYTES,
): AsyncGenerator<Buffer> {
  if (from >= to) return
  const file = await open(path)
  const buffer = Buffer.allocUnsafe(Math.min(chunkBytes, to - from))
  try {
    for (let at = from; at < to;) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, to - at), at)
      if (bytesRead === 0) return
      at += bytesRead
      yield buffer.subarray(0, bytesRead)
    }
  } finally {
    await file.close()
  }
}

/** The lines between two offsets, a few at a time, with the offset that has been reached. */
export async function* linesOf(
  path: string,
  from: number,
  to: number,
): AsyncGenerator<{ lines: string[]; reached: number }> {
  let begun: Buffer[] = []
  let reached = from
  for await (const chunk of chunksOf(path, from, to, CHUNK_BYTES)) {
    reached += chunk.length
    const end = chunk.lastIndexOf(NEWLINE)
    if (end >= 0) {
      yield {
        lines: Buffer.concat([...begun, chunk.subarray(0, end)])
          .toString()
          .split('\n'),
        reached,
      }
      begun = []
    }
    begun.push(Buffer.from(chunk.subarray(end + 1)))
  }
  const last = Buffer.concat(begun).toString()
  if (last !== '') yield { lines: [last], reached }
}

export async function checksumOf(path: string, from: number, to: number, sum = 0): Promise<number> {
  for await (const chunk of chunksOf(path, from, to)) sum = crc32(chunk, sum)
  return sum
}

/** Whether what is appended to the file starts on a line of its own. */
export async function endsWithNewline(path: string, size: number): Promise<boolean> {
  for await (const byte of chunksOf(path, Math.max(0, size - 1), size)) return byte[0] === NEWLINE
  return true
}

/** Appends and flushes. A failed append is taken back, and a torn line before it is closed first. */
export async function appendLines(path: string, text: string): Promise<number> {
  const size = await sizeOf(path)
  const added = (await endsWithNewline(path, size)) ? text : `\n${text}`
  const file = await open(path, 'a')
  try {
    await file.appendFile(added)
    await file.datasync()
    return size + Buffer.byteLength(added)
  } catch (error) {
    await file.truncate(size).catch(() => {})
    throw error
  } finally {
    await file.close()
  }
}
