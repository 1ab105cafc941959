import pLimit from 'p-limit'
import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import type { Message } from '../../core/text/translator'
import type { DataFolder } from './data-folder'
import type { History } from './history'
import type { ListFiles } from './list-files'
import type { Players } from './players'
import { apartFromOthers } from './plays'
import type { State } from './state'
import { Waiting, type Unwritten } from './waiting'

export const RETRY_MS = 5000

interface Stores {
  folder: DataFolder
  history: History
  state: State
  listFiles: ListFiles
  players: Players
}

/** Writes what has changed. What fails is told once, waits, and is tried again until it works. */
export class Saver {
  readonly waiting: Waiting
  /** As of the last save: whether all is in the data folder, and whether all is on some disk. */
  isDone = true
  isSafe = true
  private readonly inTurn = pLimit(1)
  /** What the player has been told of the present trouble. */
  private readonly told = new Set<'cause' | 'result'>()
  private retry: NodeJS.Timeout | undefined

  constructor(
    private readonly stores: Stores,
    home: string,
    private readonly notify: (notice: Message) => void,
  ) {
    this.waiting = new Waiting(stores.folder, home)
  }

  /** Makes what has waited a part of this run. */
  adopt({ lines, cells, lists }: Unwritten): void {
    const { history, state, listFiles } = this.stores
    for (const line of lines) history.add(line)
    state.change(cells)
    for (const [name, change] of lists) listFiles.pending.set(name, change)
  }

  /** Takes over another run's data, in turn, so that no save under way takes it for written. */
  async adoptStray(run: string): Promise<void> {
    await this.inTurn(() => {
      const unwritten = this.waiting.take(run)
      if (unwritten) this.adopt({ ...unwritten, cells: apartFromOthers(unwritten.cells) })
    })
    await this.save()
  }

  /** Settles once all that has changed has been tried. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      const written = await this.write().catch((error: unknown) => {
        this.isDone = this.isSafe = false
        throw error
      })
      this.isDone = written.ok
      clearTimeout(this.retry)
      if (written.ok) this.waiting.clear()
      else this.retry = setTimeout(() => void this.save(), RETRY_MS).unref()
      this.isSafe = written.ok || (await this.keepElsewhere())
      this.report(written)
    })
  }

  /** A round is appended first and cleared second: a kill in between then loses nothing. */
  private async write(): Promise<Reply<void>> {
    const { folder, history, state, listFiles } = this.stores
    // Trying for the token tells the player of a read-only folder before there is anything to lose.
    const writeToken = (): Promise<Reply<void>> => folder.write(folder.path, async () => {})
    const steps = [() => history.flush(), state.prepare(), () => listFiles.flush()]
    for (const step of folder.isOpen ? [writeToken, ...steps] : steps) {
      const written = await step()
      if (!written.ok) return written
    }
    return ok(undefined)
  }

  private async keepElsewhere(): Promise<boolean> {
    const { history, state, listFiles, players } = this.stores
    const [lines, cells, lists] = [[...history.pending], [...state.unsaved], [...listFiles.pending]]
    if (lines.length + cells.length + lists.length === 0) return true
    const text = JSON.stringify([lines, cells.map(([key]) => key)])
    const owners = players.list().filter(({ id }) => text.includes(id))
    return this.waiting.keep({ lines, cells, lists, players: owners.map(({ name }) => name) })
  }

  private report(written: Reply<void>): void {
    const { told } = this
    if (written.ok) {
      if (told.size > 0) this.notify({ key: 'data.savedAgain' })
      return told.clear()
    }
    if (!told.has('cause')) this.notify(written.error)
    told.add('cause')
    if (this.stores.history.pending.length === 0 || told.has('result')) return
    told.add('result')
    this.notify({ key: 'data.resultWaits' })
  }
}
