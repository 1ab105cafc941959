import { createHash, randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { parseJson } from '../disk/files'

const NAME = 'computer'

let library: Promise<typeof import('electron-store')> | undefined

/** What belongs to this computer, and is no loss if it cannot be kept. */
export class LocalStore {
  private readonly values: Record<string, unknown> = {}

  /** Every start reads it and few write it, so electron-store is loaded only for writing. */
  constructor(private readonly folder: string) {
    try {
      Object.assign(this.values, parseJson(readFileSync(join(folder, `${NAME}.json`), 'utf8')))
    } catch {
      // Nothing has been kept yet.
    }
  }

  get(key: string): unknown {
    return this.values[key]
  }

  /** Says whether it was written. */
  async set(key: string, value: unknown): Promise<boolean> {
    this.values[key] = value
    try {
      const { default: Store } = await (library ??= import('electron-store'))
      const options = { clearInvalidConfig: true, accessPropertiesByDotNotation: false }
      new Store({ ...options, cwd: this.folder, name: NAME }).set(key, value)
      return true
    } catch {
      return false
    }
  }
}

/** The host's name is mixed in, because schools clone a machine with all its files. */
export async function computerId(home: string): Promise<string> {
  const store = new LocalStore(home)
  const isKept = store.get('id') !== undefined || (await store.set('id', randomUUID()))
  const hash = createHash('sha256').update(`${hostname()} ${isKept ? store.get('id') : home}`)
  return hash.digest('hex').slice(0, 12)
}
