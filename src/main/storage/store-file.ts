import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type Store from 'electron-store'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import type { Message } from '../../core/text/translator'
import {
  cannotRead,
  cannotWrite,
  codeOf,
  damagedCopy,
  FORMAT,
  isNewer,
  newerFile,
  parseJson,
  type DamagedCopy,
} from './files'

type Json = Record<string, unknown>

/** One of the electron-store files. Reading it changes nothing; damage is set aside on saving. */
export class StoreFile {
  readonly path: string
  /** What the file held: empty if it is missing, broken, or not ours to read. */
  readonly content: Json = {}
  readonly existed: boolean = true
  /** Why the file must be left untouched. */
  private barred: Message | null = null
  private original: Buffer | null = null
  private damage: DamagedCopy | null = null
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
    if (isNewer(json)) this.barred = newerFile(this.path)
    else if ((json as Json | null)?.format === FORMAT) this.content = json as Json
    else this.markDamaged()
    // Saved in another encoding, it still parses, but the next save would lose its accents for good.
    if (!this.barred && !isUtf8(this.original)) this.markDamaged()
  }

  get isDamaged(): boolean {
    return this.damage !== null
  }

  /** What the player should know of the file as it was found. */
  get notice(): Message | null {
    if (!this.damage) return this.barred
    return { key: `data.damaged.${this.name}`, values: { copy: this.damage.path } }
  }

  markDamaged(): void {
    if (this.original) this.damage ??= damagedCopy(this.path, this.original)
  }

  /** A file that must be left untouched is passed over: `notice` has said so. */
  async save(content: Json): Promise<Reply<void>> {
    if (this.barred) return ok(undefined)
    try {
      await this.damage?.keep()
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
