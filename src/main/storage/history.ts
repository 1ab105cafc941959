import { existsSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { GameRecord } from '../../core/stats/record'
import { cannotRead, parseJson, writeAtomically } from '../disk/files'
import { appendLines, linesOf, sizeOf } from '../disk/line-file'
import { NO_PROGRESS, stage, visitAll, type Progress } from '../disk/progress'
import { lookAt, randomName, type DataFolder, type Found } from './data-folder'
import type { Counted, Ledger } from './ledger'
import { detailsOf, isRound, makeLines, parseLine, type Line, type RoundLine } from './lines'
import type { Logs } from './logs'

/** Enough for the rounds that a kill can leave half saved, and little enough to read at once. */
const TAIL_BYTES = 64 * 1024

/** What has happened: every computer's logs, and the lines that are not written yet. */
export class History {
  /** Lines that wait to be appended. */
  readonly pending: Line[] = []
  /** Rises when the logs turn out to have changed after they were first read. */
  arrivals = 0
  /** Is awaited before any answer. It is how older data gets in first. */
  ready: () => Promise<void> = async () => {}
  /** Lines that count for this run only, and can be had again. */
  private carried: Line[] = []
  /** Those that the ledger has not been given yet. */
  private fresh: Line[] = []
  private hasLooked = false
  private loaded: Promise<Logs> | undefined
  // Two queues, so that recording a round never waits for a long history to be read.
  readonly writing = pLimit(1)
  private readonly reading = pLimit(1)

  constructor(
    readonly folder: DataFolder,
    private readonly cachePath: string,
  ) {}

  /** The first board reads no log, so their reader is loaded when it is first asked for. */
  logs(): Promise<Logs> {
    return (this.loaded ??= import('./logs').then(
      ({ Logs }) => new Logs(this.folder, this.cachePath),
    ))
  }

  get path(): string {
    return join(this.folder.own, 'results.jsonl')
  }

  /** Only a long one has a cache. */
  get isLong(): boolean {
    return existsSync(this.cachePath)
  }

  /** The line counts from now on. `flush` puts it on the disk. */
  add(line: Line): void {
    this.pending.push(line)
    this.fresh.push(line)
  }

  flush(): Promise<Reply<void>> {
    return this.writing(async () => {
      const lines = [...this.pending]
      if (lines.length === 0) return ok(undefined)
      return this.folder.write(this.path, async () => {
        await appendLines(this.path, [...makeLines(lines)].join(''))
        this.pending.splice(0, lines.length)
      })
    })
  }

  /** With every line added before the call, and other computers' as of the last look. */
  async ledger(progress = NO_PROGRESS): Promise<Ledger> {
    await this.ready()
    return this.catchUp(false, progress)
  }

  /** The same, after taking in what the logs have gained from elsewhere. */
  async look(progress = NO_PROGRESS): Promise<Ledger> {
    await this.ready()
    return this.catchUp(true, progress)
  }

  saveCache(): Promise<void> {
    return this.inTurn(async (logs) => {
      if (this.pending.length + this.carried.length === 0) await logs.saveCache()
    })
  }

  /** Visits each round that counts, once. Gives the number of those that could not be had. */
  async read(
    visit: (record: RoundLine, round: Counted) => void,
    progress = NO_PROGRESS,
    wanted?: readonly string[],
  ): Promise<Reply<{ leftOut: number }>> {
    const ledger = await this.look(stage(progress, 0, 0.5))
    const seen = new Set<Counted>()
    const once = (line: Line): void => {
      const round = isRound(line) && ledger.find(line)
      if (!round || seen.has(round) || detailsOf(round) !== detailsOf(line)) return
      seen.add(round)
      visit({ ...line, id: round.id }, round)
    }
    const read = await this.scan(once, stage(progress, 0.5, 1), wanted)
    const missing = wanted ? 0 : ledger.entries.length - seen.size
    return read.ok ? ok({ leftOut: (await this.logs()).passedOver + missing }) : read
  }

  /** Visits every line, or at least those of the `wanted` ids. */
  async scan(
    visit: (line: Line) => void,
    progress = NO_PROGRESS,
    wanted?: readonly string[],
  ): Promise<Reply<void>> {
    await visitAll([...this.pending, ...this.carried], visit)
    const logs = await this.logs()
    const files = this.folder.isThere ? this.folder.logs() : []
    const total = files.reduce((sum, { size }) => sum + size, 1)
    let done = 0
    for (const file of files) {
      const { path, size } = file
      const reached = (bytes: number): void => progress((done + bytes) / total)
      try {
        await visitFile(file, visit, { wanted, isChecked: logs.isChecked(file), reached })
      } catch (error) {
        if (!(error instanceof Error && 'code' in error)) throw error
        return fail(cannotRead(path, error))
      }
      done += size
    }
    return ok(undefined)
  }

  /** This computer's last lines that name one of these ids, without reading any more. */
  async recent(ids: readonly string[]): Promise<Line[]> {
    const lines = [...this.pending]
    try {
      const size = await sizeOf(this.path)
      const from = Math.max(0, size - TAIL_BYTES)
      await visitFile({ path: this.path, size }, (line) => lines.push(line), { from, wanted: ids })
    } catch {
      // The look that follows reports a file that cannot be read.
    }
    return lines
  }

  /** Adds all of the rounds or none, even if the process is killed. Cleared ones come back. */
  async appendAll(records: readonly (GameRecord | RoundLine)[]): Promise<Reply<void>> {
    const ledger = await this.look()
    const stamp = Math.max(Date.now(), ledger.latest + 1)
    const lines = records.map((line) => (ledger.isCleared(line) ? { ...line, stamp } : line))
    return this.writeWhole(lines)
  }

  /** Adds those of the lines that tell anything new. Unwritten, they count for this run. */
  async takeIn(
    lines: readonly Line[],
    mayWrite: boolean,
    progress?: Progress,
  ): Promise<Reply<void>> {
    await this.catchUp(true, NO_PROGRESS)
    const news: Line[] = []
    await this.inTurn(async ({ ledger }) => {
      await visitAll(lines, (line) => ledger.add(line) && news.push(line), progress)
      this.carried = this.carried.concat(news)
    })
    if (!mayWrite) return ok(undefined)
    const written = await this.writeWhole(this.carried, true)
    if (written.ok) this.carried = []
    return written
  }

  private writeWhole(lines: readonly Line[], areInLedger = false): Promise<Reply<void>> {
    const { folder } = this
    const path = join(folder.own, `import-${randomName()}.jsonl`)
    return this.inTurn(async (logs) => {
      if (lines.length === 0) return ok(undefined)
      const written = await folder.write(path, () => writeAtomically(path, makeLines(lines)))
      const file = written.ok && lookAt(path)
      if (!file) return written
      if (!areInLedger) await visitAll(lines, (line) => logs.ledger.add(line))
      await logs.skip(file, lines.length)
      return written
    })
  }

  private catchUp(looks: boolean, progress: Progress): Promise<Ledger> {
    return this.inTurn(async (logs) => {
      const addFresh = (): void => this.fresh.splice(0).forEach((line) => logs.ledger.add(line))
      const [before, unwritten] = [logs.ledger, [...this.pending]]
      addFresh()
      const isNews = (looks || !this.hasLooked) && (await logs.look(progress))
      if (isNews && this.hasLooked) this.arrivals++
      this.hasLooked = true
      if (logs.ledger !== before) {
        await visitAll([...unwritten, ...this.carried], (line) => logs.ledger.add(line))
      }
      addFresh()
      return logs.ledger
    })
  }

  private inTurn<T>(work: (logs: Logs) => Promise<T>): Promise<T> {
    return this.reading(async () => work(await this.logs()))
  }
}

interface Visiting {
  from?: number
  /** Only the lines with one of these ids in them. Searching the text is several times faster. */
  wanted?: readonly string[]
  /** Its lines have passed a check before. */
  isChecked?: boolean
  reached?: (bytes: number) => void
}

export async function visitFile(
  { path, size }: Pick<Found, 'path' | 'size'>,
  visit: (line: Line) => void,
  { from = 0, wanted, isChecked, reached }: Visiting = {},
): Promise<void> {
  // Without its closing quote, an id also finds the line of an ending that was exported.
  const quoted = wanted?.map((id) => JSON.stringify(id).slice(0, -1))
  for await (const { lines, end } of linesOf(path, from, size)) {
    for (const text of lines) {
      if (quoted && !quoted.some((id) => text.includes(id))) continue
      const { format, ...line } = ((isChecked && parseJson(text)) || {}) as { format?: number }
      if (format) visit(line as Line)
      else parseLine(text).lines.forEach(visit)
    }
    reached?.(end ?? size)
  }
}
