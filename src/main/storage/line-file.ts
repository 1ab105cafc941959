// Reading and appending to a file of lines, without holding all of it.
import { isUtf8 } from 'node:buffer'
import { open, readFile, stat, truncate } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import { codeOf, textOf } from './files'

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

/** Whether an editor has saved JSON as UTF-16, whose lines cannot be told apart as bytes. */
export async function isUtf16(path: string, size: number): Promise<boolean> {
  for await (const start of chunksOf(path, 0, Math.min(size, 2))) {
    return ['fffe', 'feff', '7b00', '007b'].includes(start.toString('hex'))
  }
  return false
}

/**
 * The lines between two offsets, a few at a time, with the offset that has been reached.
 * A file in UTF-16 comes whole.
 */
export async function* linesOf(
  path: string,
  from: number,
  to: number,
): AsyncGenerator<{ lines: string[]; reached: number }> {
  if (from < to && (await isUtf16(path, to))) {
    const text = await textOf(await readFile(path))
    // Lines that could not be decoded would be taken for damage, and removed.
    if (text.includes('\0')) throw Object.assign(new Error(path), { code: 'EILSEQ' })
    return yield { lines: text.trimEnd().split('\n'), reached: to }
  }
  let begun: Buffer[] = []
  let reached = from
  for await (const chunk of chunksOf(path, from, to, CHUNK_BYTES)) {
    reached += chunk.length
    const end = chunk.lastIndexOf(NEWLINE)
    if (end >= 0) {
      yield { lines: await split(Buffer.concat([...begun, chunk.subarray(0, end)])), reached }
      begun = []
    }
    begun.push(Buffer.from(chunk.subarray(end + 1)))
  }
  const last = Buffer.concat(begun)
  if (last.length > 0) yield { lines: await split(last), reached }
}

/** Line by line, since UTF-8 is appended to a file that an editor has saved as Windows-1252. */
async function split(bytes: Buffer): Promise<string[]> {
  if (isUtf8(bytes)) return bytes.toString().split('\n')
  const lines = bytes.toString('latin1').split('\n')
  return Promise.all(lines.map((line) => textOf(Buffer.from(line, 'latin1'))))
}

/** The checksum of the file's first bytes, and the number of line ends among them. */
export async function surveyOf(
  path: string,
  bytes: number,
): Promise<{ checksum: number; lines: number }> {
  let [checksum, lines] = [0, 0]
  for await (const chunk of chunksOf(path, 0, bytes)) {
    checksum = crc32(chunk, checksum)
    for (let at = -1; (at = chunk.indexOf(NEWLINE, at + 1)) >= 0;) lines++
  }
  return { checksum, lines }
}

/** Whether what is appended to the file starts on a line of its own. */
export async function endsWithNewline(path: string, size: number): Promise<boolean> {
  for await (const byte of chunksOf(path, Math.max(0, size - 1), size)) return byte[0] === NEWLINE
  return true
}

/**
 * Appends, flushes and gives the number of bytes. On a network drive, two computers that append at
 * once can write to the same place: so the lines are read back, and the loser appends again.
 */
export async function appendLines(path: string, text: string, tries = 3): Promise<number> {
  const size = await sizeOf(path)
  const bytes = await appendAt(path, size, text)
  const tail: Buffer[] = []
  for await (const chunk of chunksOf(path, size, await sizeOf(path))) tail.push(Buffer.from(chunk))
  if (Buffer.concat(tail).includes(text)) return bytes
  if (tries === 1) throw Object.assign(new Error(path), { code: 'EBUSY' })
  return appendLines(path, text, tries - 1)
}

/** A failed append is taken back, and a torn line before it is closed first. */
async function appendAt(path: string, size: number, text: string): Promise<number> {
  const added = (await endsWithNewline(path, size)) ? text : `\n${text}`
  const file = await open(path, 'a')
  try {
    await file.appendFile(added)
    await file.datasync()
    return Buffer.byteLength(added)
  } catch (error) {
    // By its path: Windows does not truncate through a handle that appends.
    await truncate(path, size).catch(() => {})
    throw error
  } finally {
    await file.close()
  }
}
