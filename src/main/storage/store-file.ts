import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type Store from 'electron-store'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import type { Message } from '../../core/text/translator'
import {
  cannotRead,
  cannotWrite,
  codeOf,
  FORMAT,
  isNewer,
  parseJson,
  writeAtomically,
} from './files'

type Json = Record<string, unknown>

/** Named by its content, so that the same damage is kept once however often it is met. */
export function damagedCopyOf(path: string, checksum: string): string {
  return `${path}.damaged-${checksum.slice(0, 8)}`
}

/** One of the electron-store files. Reading it changes nothing; damage is set aside on saving. */
export class StoreFile {
  readonly path: string
  /** What the file held: empty if it is missing, broken, or not ours to read. */
  readonly content: Json = {}
  readonly existed: boolean = true
  /** Why the file must be left untouched. */
  private barred: Message | null = null
  private original: Buffer | null = null
  private damage: { bytes: Buffer; copy: string } | null = null
  private store: Store<Json> | undefined

  constructor(
    private readonly folder: string,
    private readonly name: 'settings' | 'playing',
  ) {
    this.path = join(folder, `${name}.json`)
    try {
      this.original = readFileSync(this.path)
    } catch (error) {
      this.existed = !['ENOENT', 'ENOTDIR'].includes(codeOf(error))
      if (this.existed) this.barred = cannotRead(this.path, error)
      return
    }
    const json = parseJson(this.original.toString())
    if (isNewer(json)) this.barred = { key: 'data.newer', values: { file: this.path } }
    else if ((json as Json | null)?.format === FORMAT) this.content = json as Json
    else this.markDamaged()
  }

  /** Whether the file was there, and is ours to read and to write. */
  get isRead(): boolean {
    return this.existed && !this.barred
  }

  get isDamaged(): boolean {
    return this.damage !== null
  }

  /** What the player should know of the file as it was found. */
  get notice(): Message | null {
    if (!this.damage) return this.barred
    return { key: `data.damaged.${this.name}`, values: { copy: this.damage.copy } }
  }

  get isBarred(): boolean {
    return this.barred !== null
  }

  markDamaged(): void {
    if (!this.original || this.barred) return
    const checksum = createHash('sha256').update(this.original).digest('hex')
    this.damage = { bytes: this.original, copy: damagedCopyOf(this.path, checksum) }
  }

  async save(content: Json): Promise<Reply<void>> {
    if (this.barred) return fail(this.barred)
    try {
      const { damage } = this
      if (damage && !existsSync(damage.copy)) await writeAtomically(damage.copy, damage.bytes)
      this.damage = null
      this.store ??= await this.openStore()
      this.store.store = { format: FORMAT, ...content }
      return ok(undefined)
    } catch (error) {
      return fail(cannotWrite(this.path, error))
    }
  }

  /** electron-store is slow to load, and nothing needs it before the first save. */
  private async openStore(): Promise<Store<Json>> {
    const { default: Store } = await import('electron-store')
    return new Store<Json>({
      cwd: this.folder,
      name: this.name,
      accessPropertiesByDotNotation: false,
      // The file has been read and checked above, and each save replaces all of it.
      deserialize: () => ({}),
    })
  }
}
