// Reading and appending to a file of lines, without holding all of it.
import { open, stat, truncate } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import { codeOf } from './files'

/** Small enough that checking one chunk's lines holds up nothing else. */
const CHUNK_BYTES = 64 * 1024
const NEWLINE = 0x0a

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

/**
 * The lines between two offsets, a few at a time, with the offset at which they end. A last line
 * without its line end comes alone, and has no such offset: it may be only half written.
 */
export async function* linesOf(
  path: string,
  from: number,
  to: number,
): AsyncGenerator<{ lines: string[]; end?: number }> {
  let begun: Buffer[] = []
  let start = from
  for await (const chunk of chunksOf(path, from, to, CHUNK_BYTES)) {
    const last = chunk.lastIndexOf(NEWLINE)
    if (last >= 0) {
      const text = Buffer.concat([...begun, chunk.subarray(0, last)]).toString()
      yield { lines: text.split('\n'), end: start + last + 1 }
      begun = []
    }
    begun.push(Buffer.from(chunk.subarray(last + 1)))
    start += chunk.length
  }
  const rest = Buffer.concat(begun).toString()
  if (rest) yield { lines: [rest] }
}

export async function checksumOf(path: string, from: number, to: number): Promise<number> {
  let checksum = 0
  for await (const chunk of chunksOf(path, from, to)) checksum = crc32(chunk, checksum)
  return checksum
}

/** The number of line ends among the file's first bytes. */
export async function countLines(path: string, bytes: number): Promise<number> {
  let lines = 0
  for await (const chunk of chunksOf(path, 0, bytes)) {
    for (let at = -1; (at = chunk.indexOf(NEWLINE, at + 1)) >= 0;) lines++
  }
  return lines
}

/** Appends and flushes. A failed append is taken back, and a torn line before it is closed first. */
export async function appendLines(path: string, text: string): Promise<void> {
  const size = await sizeOf(path)
  let added = text
  for await (const [last] of chunksOf(path, Math.max(0, size - 1), size)) {
    if (last !== NEWLINE) added = `\n${text}`
  }
  const file = await open(path, 'a')
  try {
    await file.appendFile(added)
    await file.datasync()
  } catch (error) {
    // By its path: Windows does not truncate through a handle that appends.
    await truncate(path, size).catch(() => {})
    throw error
  } finally {
    await file.close()
  }
}
