import { isUtf8 } from 'node:buffer'
import { accessSync, existsSync, mkdirSync } from 'node:fs'
import { access, constants, open, readdir, realpath, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { crc32 } from 'node:zlib'
import type { Message } from '../../core/text/translator'

/** The highest format that this version reads and writes. */
export const FORMAT = 2

/** How long a file that another program holds is waited for, before the player is told. */
export const HELD_MS = 1000

export type Piece = string | Uint8Array
type Content = Piece | Iterable<Piece> | AsyncIterable<Piece>

const TEMPORARY = /\.tmp-[0-9a-f]+$/

const CAUSES: Record<string, string> = {
  ENOENT: 'missing',
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'readOnly',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EISDIR: 'folder',
  ENOTDIR: 'notFolder',
  EEXIST: 'notFolder',
  EBUSY: 'busy',
  EILSEQ: 'notText',
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | null)?.code ?? String(error)
}

export function cannotRead(file: string, error: unknown): Message {
  const code = codeOf(error)
  return { key: 'data.cannotRead', values: { file, code, cause: CAUSES[code] ?? 'other' } }
}

export function cannotWrite(file: string, error: unknown): Message {
  return { ...cannotRead(file, error), key: 'data.cannotWrite' }
}

export function newerFile(file: string): Message {
  return { key: 'data.newer', values: { file } }
}

export interface DamagedCopy {
  path: string
  keep: () => Promise<void>
}

/** The copy is named by its content, so the same damage is kept once however often it is met. */
export function damagedCopy(file: string, content: Buffer): DamagedCopy
export function damagedCopy(file: string, content: Content, checksum: number): DamagedCopy
export function damagedCopy(
  file: string,
  content: Content,
  checksum = crc32(content as Buffer),
): DamagedCopy {
  const path = `${file}.damaged-${checksum.toString(16).padStart(8, '0')}`
  return { path, keep: async () => (existsSync(path) ? undefined : writeAtomically(path, content)) }
}

export function isNewer(json: unknown, known = FORMAT): boolean {
  const format = (json as { format?: unknown } | null)?.format
  return typeof format === 'number' && format > known
}

/** undefined for broken JSON. Editors on Windows add a byte order mark, which is no damage. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text)
  } catch {
    return undefined
  }
}

/** The text of one of our own files, which an editor may have saved again in its own encoding. */
export async function textOf(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString()
  const text = await (await import('./text-file')).decodeText(bytes)
  return text.ok ? text.value : bytes.toString()
}

/** Node's `recursive` fails at a drive's root, and calls a read-only place a missing one. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return
  if (dirname(path) !== path) makeFolder(dirname(path))
  mkdirSync(path)
}

/** Whatever happens, the file is afterwards either as it was or whole. Its folder must exist. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const found = await stat(path).catch(() => null)
  // A pipe or a device must not be replaced by a file, and a folder refuses.
  if (found && !found.isFile()) return writeFile(path, content)
  // The library would get past a file's write protection.
  if (found) await access(path, constants.W_OK)
  const atomically = await import('atomically')
  try {
    await atomically.writeFile(path, streamOf(content), {
      timeout: HELD_MS,
      tmpCreate: temporaryFor,
    })
  } catch (error) {
    // Windows calls it a lack of permission when another program has the old file open.
    const { code, syscall } = error as NodeJS.ErrnoException
    const isHeld = process.platform === 'win32' && syscall === 'rename' && code === 'EPERM'
    throw isHeld ? Object.assign(error as Error, { code: 'EBUSY' }) : error
  }
  await flushFolder(dirname(path))
}

/** Fails if the folder is gone, at the last moment before the library would make it anew. */
function temporaryFor(path: string): string {
  accessSync(dirname(path))
  return `${path}.tmp-${Math.random().toString(16).slice(2)}`
}

/**
 * Of anything but a stream, the library writes only the part that fits on a full disk. It does not
 * listen for a stream's errors, so they are passed on to the file.
 */
function streamOf(content: Content): Readable {
  const stream = Readable.from(content instanceof Uint8Array ? [content] : copied(content))
  const pipe = stream.pipe.bind(stream)
  stream.pipe = (file) => {
    stream.on('error', (error) => file.emit('error', error))
    return pipe(file)
  }
  return stream
}

/** A stream reads ahead, while the pieces may share one buffer. */
async function* copied(content: Exclude<Content, Uint8Array>): AsyncGenerator<Buffer> {
  for await (const piece of typeof content === 'string' ? [content] : content) {
    yield Buffer.from(piece)
  }
}

/** The path itself where it has no real one: it does not exist yet, or its drive cannot tell. */
export function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(() => path)
}

/** Makes a new name survive a power cut, on the systems that can. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => null)
  await folder?.sync().catch(() => {})
  await folder?.close()
}

/** Removes what a kill left behind of our files. Only the one process that writes may call it. */
export async function sweepTemporary(folder: string, owned = /^/): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (TEMPORARY.test(name) && owned.test(name)) await rm(join(folder, name)).catch(() => {})
  }
}
