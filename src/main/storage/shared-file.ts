import { readFile } from 'node:fs/promises'
import { setTimeout as pause } from 'node:timers/promises'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { Message } from '../../core/text/translator'
import type { DataFolder } from './data-folder'
import {
  cannotRead,
  codeOf,
  damagedCopy,
  HELD_MS,
  isNewer,
  newerFile,
  parseJson,
  textOf,
  writeAtomically,
  type DamagedCopy,
} from './files'
import { Salvage } from './salvage'

type Json = Record<string, unknown>

/** How one of the JSON files is read and written. */
export interface Layout<State> {
  name: string
  format: number
  /** What the player is told if it is damaged. */
  damaged: Message['key']
  /** `before` is what this process held, if the file is read again. */
  read: (json: Json, salvage: Salvage, before?: State) => State
  write: (state: State) => Json
}

/**
 * A JSON file that another computer may save too. Changes are remembered until they are saved, and
 * are made again on what the file holds by then. Reading it changes nothing on the disk.
 */
export class SharedFile<State> {
  readonly path: string
  state: State
  /** Hears that `state` has been read anew. */
  onRead: () => void = () => {}
  /** What the player should know of the file as it was last found. */
  notice: Message | null = null
  /** What the file held when it was last read or written. */
  private bytes: Buffer | null = null
  private damage: DamagedCopy | null = null
  private isNewer = false
  private unsaved: ((state: State) => void)[] = []

  constructor(
    private readonly folder: DataFolder,
    private readonly layout: Layout<State>,
  ) {
    this.path = folder.file(layout.name)
    this.state = layout.read({}, new Salvage())
  }

  get exists(): boolean {
    return this.bytes !== null
  }

  /** Makes the change at once. `save` puts it on the disk. */
  change(change: (state: State) => void): void {
    change(this.state)
    this.unsaved.push(change)
  }

  /** Has the next save write the file, even if nothing has changed. */
  touch(): void {
    this.change(() => {})
  }

  /** Takes in the file if it has changed. If it cannot be read, that is tried again on saving. */
  async read(): Promise<Reply<void>> {
    let bytes: Buffer
    try {
      bytes = await readPatiently(this.path)
    } catch (error) {
      if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return fail(cannotRead(this.path, error))
      return ok(undefined)
    }
    if (!this.bytes?.equals(bytes)) this.takeIn(bytes, parseJson(await textOf(bytes)))
    return ok(undefined)
  }

  /** What another file of this layout holds, in the same folder. */
  async readCopy(name: string): Promise<Reply<State>> {
    const copy = new SharedFile(this.folder, { ...this.layout, name })
    const read = await copy.read()
    return read.ok ? ok(copy.state) : read
  }

  /** A newer version's file is passed over: `notice` has said so. */
  async save(): Promise<Reply<void>> {
    if (this.unsaved.length === 0) return ok(undefined)
    const read = await this.read()
    if (!read.ok || this.isNewer) return read
    const { format, write } = this.layout
    const bytes = Buffer.from(JSON.stringify({ format, ...write(this.state) }, null, '\t'))
    const written = this.unsaved.length
    return this.folder.write(this.path, async () => {
      await this.damage?.keep()
      this.damage = null
      await writeAtomically(this.path, bytes)
      this.bytes = bytes
      this.unsaved.splice(0, written)
    })
  }

  private takeIn(bytes: Buffer, json: unknown): void {
    const { layout, path } = this
    const salvage = new Salvage()
    const isOurs = (json as Json | null)?.format === layout.format
    // What was held is better than nothing, if the file has broken meanwhile.
    if (isOurs) {
      this.state = layout.read(json as Json, salvage, this.exists ? this.state : undefined)
      for (const change of this.unsaved) change(this.state)
    }
    this.bytes = bytes
    this.isNewer = isNewer(json, layout.format)
    const isDamaged = isOurs ? salvage.isDamaged : !this.isNewer
    this.damage = isDamaged ? damagedCopy(path, bytes) : null
    this.notice = this.isNewer ? newerFile(path) : null
    if (this.damage) {
      this.notice = { key: layout.damaged, values: { copy: this.damage.path } }
      this.touch()
    }
    this.onRead()
  }
}

/** A virus scanner or a sync tool may hold a file for a moment. */
async function readPatiently(path: string, tries = 10): Promise<Buffer> {
  try {
    return await readFile(path)
  } catch (error) {
    if (tries === 0 || !['EBUSY', 'EPERM', 'EAGAIN'].includes(codeOf(error))) throw error
    await pause(HELD_MS / 10)
    return readPatiently(path, tries - 1)
  }
}
