import pLimit from 'p-limit'
import type { Reply } from '../../core/api/verb'
import type { Message } from '../../core/text/translator'

export const RETRY_MS = 5000

export type Part = 'history' | 'playing' | 'settings' | 'progress'

/** Each gives null if it has been put off. */
export type Writers = Record<Part, () => Promise<Reply<void> | null>>

/** A round is appended first and cleared second: a kill in between then loses nothing. */
const ORDER: readonly Part[] = ['history', 'playing', 'settings', 'progress']

/** Writes what has changed. What fails is told once, and tried again until it works. */
export class Saver {
  private readonly unsaved = new Set<Part>()
  private readonly inTurn = pLimit(1)
  /** What the player has been told of the present trouble. */
  private readonly told = new Set<'cause' | 'result'>()
  private retry: NodeJS.Timeout | undefined

  constructor(
    private readonly writers: Writers,
    private readonly notify: (notice: Message) => void,
  ) {}

  get isDone(): boolean {
    return this.unsaved.size === 0
  }

  /** Settles, and never fails, once these parts and all that was left over have been tried. */
  save(...changed: Part[]): Promise<void> {
    for (const part of changed) this.unsaved.add(part)
    return this.inTurn(async () => {
      const faults = new Map<Part, Message>()
      for (const part of ORDER) {
        if (!this.unsaved.delete(part)) continue
        const written = await this.writers[part]()
        if (!written?.ok) this.unsaved.add(part)
        if (written && !written.ok) faults.set(part, written.error)
      }
      clearTimeout(this.retry)
      if (faults.size > 0) this.retry = setTimeout(() => void this.save(), RETRY_MS).unref()
      this.report(faults)
    })
  }

  private report(faults: Map<Part, Message>): void {
    const { told } = this
    const [cause] = faults.values()
    if (cause && !told.has('cause')) this.notify(cause)
    if (faults.has('history') && !told.has('result')) this.notify({ key: 'data.resultWaits' })
    if (cause) told.add('cause')
    if (faults.has('history')) told.add('result')
    if (told.size === 0 || this.unsaved.size > 0) return
    told.clear()
    this.notify({ key: 'data.savedAgain' })
  }
}
