import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { cannotRead, codeOf, makeFolder, writeAtomically } from '../disk/files'
import { decodeText, readTextFile } from '../disk/text-file'
import { lookAt, namesIn, randomName, type DataFolder } from './data-folder'
import type { State } from './state'

/** No list is larger, and so nothing larger is held in memory. */
const MOST_BYTES = 32_000_000

export interface ListChange {
  /** null removes the file. */
  text: string | null
  /** The checksum of the file that was changed, if there was one. */
  over?: number
}

/** The files in `wordlists/`, by their names, and which lists have been removed, by their ids. */
export class ListFiles {
  readonly path: string
  /** Changes that wait to be written. They count meanwhile. */
  readonly pending = new Map<string, ListChange>()
  /** The files as of the last look, for while the folder is away. */
  private held = new Map<string, { signature: string; bytes: Buffer }>()

  constructor(
    private readonly folder: DataFolder,
    private readonly state: State,
    private readonly save: () => Promise<void>,
  ) {
    this.path = join(folder.path, 'wordlists')
  }

  async names(): Promise<Reply<string[]>> {
    // A list can be in play before the window's first look, and the stick gone by then.
    if (this.folder.isOpen && this.held.size === 0) await this.look()
    try {
      const found = this.folder.isThere
        ? await readdir(this.path).catch(ifMissing)
        : this.held.keys()
      const names = new Set([...found, ...this.pending.keys()])
      return ok([...names].filter((name) => this.pending.get(name)?.text !== null))
    } catch (error) {
      return fail(cannotRead(this.path, error))
    }
  }

  async read(name: string, limit: number): Promise<Reply<string>> {
    const waiting = this.pending.get(name)?.text
    if (waiting) return ok(waiting)
    const held = this.folder.isThere ? undefined : this.held.get(name)
    const text = held && (await decodeText(held.bytes))
    return text?.ok ? text : readTextFile(join(this.path, name), limit)
  }

  /** null removes the file. In a window, a change that cannot be written waits. */
  async write(name: string, text: string | null): Promise<Reply<void>> {
    if (!this.folder.isOpen) return this.put(name, text)
    await this.look()
    const held = this.held.get(name)
    const { over } = this.pending.get(name) ?? { over: held && crc32(held.bytes) }
    this.pending.set(name, { text, over })
    return ok(await this.save())
  }

  /** Every file, as far as it can be had. */
  async contents(): Promise<[string, Buffer][]> {
    await this.look()
    const files = new Map(Array.from(this.held, ([name, { bytes }]) => [name, bytes]))
    for (const [name, { text }] of this.pending) {
      if (text === null) files.delete(name)
      else files.set(name, Buffer.from(text))
    }
    return [...files]
  }

  isRemoved(id: string): boolean {
    return this.state.cells('lists').get(id)?.value === null
  }

  setRemoved(id: string, removed: boolean): Promise<void> {
    if (removed !== this.isRemoved(id)) this.state.set('lists', id, removed ? null : true)
    return this.save()
  }

  /** A file that has changed meanwhile stays, and ours lies beside it, as a sync tool's copy would. */
  async flush(): Promise<Reply<void>> {
    for (const [name, change] of this.pending) {
      const { text, over } = change
      const found = await readFile(join(this.path, name)).catch(() => undefined)
      const isOther = found && crc32(found) !== over && found.toString() !== text
      const free = isOther ? name.replace(/(\.json)?$/i, ` ${randomName()}$1`) : name
      const written = isOther && text === null ? ok(undefined) : await this.put(free, text)
      if (!written.ok) return written
      if (this.pending.get(name) === change) this.pending.delete(name)
    }
    return ok(undefined)
  }

  /** Says whether a file has changed since the last look. */
  async look(): Promise<boolean> {
    if (!this.folder.isThere) return false
    const [before, held]: [ListFiles['held'], ListFiles['held']] = [this.held, new Map()]
    for (const name of namesIn(this.path).filter((name) => /\.json$/i.test(name))) {
      const { path = '', size = Infinity, signature = '' } = lookAt(join(this.path, name)) ?? {}
      const known = before.get(name)
      const bytes =
        known?.signature === signature
          ? known.bytes
          : size <= MOST_BYTES && (await readFile(path).catch(() => null))
      if (bytes) held.set(name, { signature, bytes })
    }
    if (!this.folder.isThere) return false
    this.held = held
    return (
      held.size !== before.size ||
      [...held].some(([name, it]) => !before.get(name)?.bytes.equals(it.bytes))
    )
  }

  private put(name: string, text: string | null): Promise<Reply<void>> {
    const file = join(this.path, name)
    return this.folder.write(file, async () => {
      makeFolder(this.path)
      await (text === null ? rm(file, { force: true }) : writeAtomically(file, text))
      if (text === null) this.held.delete(name)
      else this.held.set(name, { signature: '', bytes: Buffer.from(text) })
    })
  }
}

function ifMissing(error: unknown): string[] {
  if (codeOf(error) === 'ENOENT') return []
  throw error
}
