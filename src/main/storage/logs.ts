import type { Message } from '../../core/text/translator'
import { cannotRead } from '../disk/files'
import { checksumOf, linesOf } from '../disk/line-file'
import type { Progress } from '../disk/progress'
import { remove, type DataFolder, type Found } from './data-folder'
import { Ledger } from './ledger'
import { readCache, writeCache } from './ledger-cache'
import { parseLine } from './lines'

/** Fewer lines than this are read in no time, and not worth a new cache. */
export const WORTH_CACHING = 2000
/** While a window is open, this much before its bookmark tells that a file has only grown. */
const TAIL_BYTES = 4096

/** How far a file has been read, and what was passed over on the way. */
interface Bookmark {
  bytes: number
  lines: number
  /** Of the file as it was then, and the checksum of what lies just before the bookmark. */
  signature?: string
  tail?: number
  damaged: number
  firstDamaged: number
  unknown: number
}

const UNREAD: Bookmark = { bytes: 0, lines: 0, damaged: 0, firstDamaged: 0, unknown: 0 }

type Cached = [path: string, bookmark: Bookmark, checksum: number][]

/** Keeps a ledger up with every computer's logs, reading only what is new. Calls must take turns. */
export class Logs {
  ledger = new Ledger()
  /** Why files could not be read at the last look. */
  unread: Message[] = []
  private bookmarks = new Map<string, Bookmark>()
  private uncached = 0

  constructor(
    private readonly folder: DataFolder,
    private readonly cachePath: string,
  ) {}

  /** By file, what the player should know of the lines that were passed over. */
  get faults(): [string, Message][] {
    return [...this.bookmarks].flatMap(([file, { damaged, firstDamaged: line, unknown }]) => {
      const faults: Message[] = [
        { key: 'data.damaged.log', values: { file, count: damaged, line } },
        { key: 'data.unknownKinds', values: { count: unknown } },
      ]
      return faults
        .filter(({ values }) => values?.count)
        .map((fault): [string, Message] => [`${file} ${fault.key}`, fault])
    })
  }

  get passedOver(): number {
    return [...this.bookmarks.values()].reduce((sum, it) => sum + it.damaged + it.unknown, 0)
  }

  /** Says whether anything is new. If a file has lost lines, `ledger` is a new one. */
  async look(progress: Progress): Promise<boolean> {
    if (!this.folder.isThere) return false
    const files = this.files()
    let isNews = false
    if (this.bookmarks.size === 0 && files.size > 0) isNews = await this.readCache(files)
    else if (!(await this.haveOnlyGrown(files))) {
      // The cache may hold games that were cleared.
      remove(this.cachePath)
      Object.assign(this, { ledger: new Ledger(), bookmarks: new Map(), uncached: 0 })
      isNews = true
    }
    const changed = [...files.values()].filter(
      ({ path, signature }) => this.bookmarks.get(path)?.signature !== signature,
    )
    const total = changed.reduce((sum, { size }) => sum + size, 1)
    let done = 0
    this.unread = []
    for (const file of changed) {
      try {
        if (await this.read(file, (bytes) => progress((done + bytes) / total))) isNews = true
      } catch (error) {
        if (!(error instanceof Error && 'code' in error)) throw error
        this.unread.push(cannotRead(file.path, error))
      }
      done += file.size
    }
    return isNews
  }

  /** Whether all of the file has been read, and every line found sound. */
  isChecked({ path, size, signature }: Found): boolean {
    const mark = this.bookmarks.get(path)
    return mark?.signature === signature && mark.bytes === size && mark.damaged + mark.unknown === 0
  }

  /** Spares reading a file that was just written from lines which the ledger has. */
  async skip({ path, size: bytes, signature }: Found, lines: number): Promise<void> {
    const mark = { ...UNREAD, bytes, lines, signature }
    const tail = await tailOf(path, mark).catch(() => undefined)
    if (tail !== undefined) this.bookmarks.set(path, { ...mark, tail })
    this.uncached += lines
  }

  /** The ledger must hold nothing but what the files do. A cache is never worth an error. */
  async saveCache(): Promise<void> {
    if (this.uncached < WORTH_CACHING || !this.folder.isThere) return
    try {
      const files: Cached = []
      for (const [path, bookmark] of this.bookmarks) {
        files.push([path, bookmark, await checksumOf(path, 0, bookmark.bytes)])
      }
      if (!(await this.haveOnlyGrown(this.files()))) return
      await writeCache(this.cachePath, this.ledger, files)
      this.uncached = 0
    } catch {
      // The next start reads the logs themselves.
    }
  }

  private files(): Map<string, Found> {
    return new Map(this.folder.logs().map((file) => [file.path, file]))
  }

  private async read(
    { path, size, signature }: Found,
    reached: (bytes: number) => void,
  ): Promise<boolean> {
    const mark = this.bookmarks.get(path) ?? { ...UNREAD }
    this.bookmarks.set(path, mark)
    let isNews = false
    for await (const { lines: texts, end } of linesOf(path, mark.bytes, size)) {
      for (const text of texts) {
        const { lines, fault } = parseLine(text)
        for (const line of lines) isNews = this.ledger.add(line) || isNews
        if (end === undefined) continue
        mark.lines++
        if (fault) mark[fault]++
        if (fault === 'damaged') mark.firstDamaged ||= mark.lines
      }
      this.uncached += texts.length
      reached((mark.bytes = end ?? mark.bytes))
    }
    Object.assign(mark, { signature, tail: await tailOf(path, mark) })
    return isNews
  }

  private async haveOnlyGrown(files: Map<string, Found>): Promise<boolean> {
    for (const [path, mark] of this.bookmarks) {
      const file = files.get(path)
      if (file && file.signature === mark.signature) continue
      if (!file || file.size < mark.bytes) return false
      // One that cannot be read just now is taken to be as it was.
      const tail = await tailOf(path, mark).catch(() => mark.tail)
      if (mark.bytes > 0 && tail !== mark.tail) return false
    }
    return true
  }

  private async readCache(files: Map<string, Found>): Promise<boolean> {
    const fits = async (cached: Cached): Promise<boolean> => {
      for (const [path, { bytes }, checksum] of cached) {
        if (!files.has(path) || (await checksumOf(path, 0, bytes)) !== checksum) return false
      }
      return true
    }
    const cached = await readCache(this.cachePath, fits).catch(() => null)
    if (!cached) remove(this.cachePath)
    if (!cached) return false
    this.ledger = cached.ledger
    this.bookmarks = new Map(cached.files.map(([path, bookmark]) => [path, bookmark]))
    return true
  }
}

function tailOf(path: string, { bytes }: Bookmark): Promise<number> {
  return checksumOf(path, Math.max(0, bytes - TAIL_BYTES), bytes)
}
