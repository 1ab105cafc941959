import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import pLimit from 'p-limit'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { DataFolder } from './data-folder'
import { cannotRead, newerFile } from './files'
import { HistoryCache, type Checked } from './history-cache'
import { rewriteAsUtf8 } from './history-rewrite'
import { scanHistory, type Findings, type Scan } from './history-scan'
import { appendLines, endsWithNewline, isUtf16, sizeOf } from './line-file'

/** `history.jsonl` as a file: what this process knows of it, and whose turn it is to write. */
export class HistoryFile {
  readonly path: string
  readonly cache: HistoryCache
  /** Its size, as far as this process knows. */
  bytes = 0
  hasNewerFormat = false
  /** Hears that something other than this process has changed it. */
  onChangedElsewhere: () => void = () => {}
  /** Its size and time when it was last looked at. */
  private stamp: string | undefined
  /** What this process has checked, or has added to that. */
  private checked: Checked | null = null
  private readonly inTurn = pLimit(1)

  constructor(
    private readonly folder: DataFolder,
    localFolder: string,
  ) {
    this.path = folder.file('history.jsonl')
    this.cache = new HistoryCache(this.path, localFolder)
  }

  /** All of the file, if that is known to be free of damage. */
  get wholeChecked(): Checked | null {
    return this.checked?.bytes === this.bytes ? this.checked : null
  }

  /** Notices a change from elsewhere, and gives the size. */
  look(): Promise<number> {
    return this.inTurn(() => this.measure())
  }

  async scan(scan: Scan): Promise<Reply<Findings>> {
    try {
      const size = await this.look()
      const { stamp } = this
      const checked = this.checked ?? (await this.cache.checked())
      const found = await scanHistory(this.path, size, checked, scan)
      this.hasNewerFormat = found.newerLines > 0
      const isSound = found.damagedLines.length + found.newerLines === 0
      if (isSound && (await endsWithNewline(this.path, size)) && stamp === this.stamp) {
        this.checked = { bytes: size, lines: found.lines, unknownLines: found.unknownLines }
      }
      return ok(found)
    } catch (error) {
      if (!(error instanceof Error && 'code' in error)) throw error
      return fail(cannotRead(this.path, error))
    }
  }

  /** `soundLines` is the number of lines, if all are of known kinds. */
  async append(text: string, soundLines?: number): Promise<Reply<void>> {
    let expected = Infinity
    const appended = await this.write(async (size) => {
      expected = size + (await appendLines(this.path, text))
    }, soundLines)
    // Another computer has appended at the same moment.
    if (this.bytes > expected) this.changedElsewhere()
    return appended
  }

  /** `soundLines` is given by work that does nothing but add that many sound lines at the end. */
  write<T>(work: (size: number) => Promise<T>, soundLines?: number): Promise<Reply<T>> {
    return this.inTurn(async () => {
      if (this.hasNewerFormat) return fail(newerFile(this.path))
      return this.folder.write(this.path, async () => {
        const size = await this.measure()
        const whole = this.wholeChecked
        const converts = await isUtf16(this.path, size)
        try {
          if (converts) await rewriteAsUtf8(this.path, size)
          const result = await work(converts ? await sizeOf(this.path) : size)
          const bytes = await sizeOf(this.path)
          if (converts || soundLines === undefined) this.checked = null
          else if (whole) this.checked = { ...whole, bytes, lines: whole.lines + soundLines }
          return result
        } finally {
          this.stamp = undefined
          await this.measure()
        }
      })
    })
  }

  private async measure(): Promise<number> {
    const size = await sizeOf(this.path)
    if (!existsSync(this.folder.path)) {
      // What was read from a stick still counts while that is pulled, and is read anew afterwards.
      if (this.bytes > 0) this.stamp = 'gone'
      return size
    }
    const stamp = size === 0 ? '' : `${size} ${(await stat(this.path)).mtimeMs}`
    const hasChanged = stamp !== (this.stamp ?? stamp)
    this.stamp = stamp
    this.bytes = size
    if (hasChanged) this.changedElsewhere()
    return size
  }

  private changedElsewhere(): void {
    this.checked = null
    this.onChangedElsewhere()
  }
}
