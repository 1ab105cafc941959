import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import {
  access,
  constants,
  open,
  readdir,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import type { Message } from '../../core/text/translator'

/** The format of the files that this version writes. */
export const FORMAT = 1

type Piece = string | Uint8Array
export type Content = Piece | Iterable<Piece> | AsyncIterable<Piece>

/** Ours, and those of electron-store. */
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

export function isNewer(json: unknown): boolean {
  const format = (json as { format?: unknown } | null)?.format
  return typeof format === 'number' && format > FORMAT
}

/** undefined for broken JSON. Editors on Windows add a byte order mark, which is no damage. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text)
  } catch {
    return undefined
  }
}

/** Whatever happens, the file is afterwards either as it was or whole. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const found = await stat(path).catch(() => null)
  // A pipe or a device must not be replaced by a file, and a folder refuses.
  if (found && !found.isFile()) return writeFile(path, content)
  // A swap would get past a file's write protection, and cut a link off from its file.
  if (found) await access(path, constants.W_OK)
  const target = found ? await realPathOf(path) : path
  const temporary = `${target}.tmp-${randomBytes(6).toString('hex')}`
  try {
    await writeFile(temporary, content, { flag: 'wx', flush: true, mode: found?.mode })
    await moveOver(temporary, target)
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {})
    throw error
  }
  await flushFolder(dirname(target))
}

/** The path itself where it has no real one: it does not exist yet, or its drive cannot tell. */
export function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(() => path)
}

/** On Windows a virus scanner or an indexer may hold either file for a moment. */
async function moveOver(from: string, to: string, tries = 10): Promise<void> {
  try {
    await rename(from, to)
  } catch (error) {
    const held = process.platform === 'win32' && ['EPERM', 'EBUSY'].includes(codeOf(error))
    if (!held || tries === 0) throw error
    await pause(50)
    await moveOver(from, to, tries - 1)
  }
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
