import { existsSync, mkdirSync } from 'node:fs'
import { access, constants, open, realpath, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Message } from '../../core/text/translator'

type Piece = string | Uint8Array
type Content = Piece | Iterable<Piece> | AsyncIterable<Piece>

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

export function isNewer(json: unknown, known: number): boolean {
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
  const { default: writeWhole } = await import('write-file-atomic')
  try {
    // The library's own write is a single call, which a full disk cuts short without an error.
    await writeWhole(path, '', { tmpfileCreated: (temporary) => writeFile(temporary, content) })
  } catch (error) {
    // Windows calls it a lack of permission when another program has the old file open.
    const { code, syscall } = error as NodeJS.ErrnoException
    const isHeld = process.platform === 'win32' && syscall === 'rename' && code === 'EPERM'
    throw isHeld ? Object.assign(error as Error, { code: 'EBUSY' }) : error
  }
  await flushFolder(dirname(path))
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
