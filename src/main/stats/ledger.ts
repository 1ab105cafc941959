import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/result'
import { byMoment, type Entry } from '../../core/stats/entry'
import { Library } from '../../core/stats/library'
import type { Context } from '../context'
import { makeQueue } from '../storage/queue'
import { Entries } from './entries'
import { NO_PROGRESS, stage, visitAll, type Progress } from './pace'
import { rosterOf } from './roster'

/** More than this many new games are sorted in together, in slices, rather than one by one. */
const FEW = 10

interface Built {
  library: Library
  /** What it was built from. */
  entries: Entry[]
  count: number
  signature: string
}

/** The history as the statistics need it. Every answer has every game saved before the call. */
export class Ledger {
  readonly #entries: Entries
  readonly #inTurn = makeQueue()
  #built: Built | undefined

  constructor(private readonly context: Pick<Context, 'history' | 'players'>) {
    this.#entries = new Entries(context.history)
  }

  entries(progress = NO_PROGRESS): Promise<Reply<readonly Entry[]>> {
    return this.#inTurn(() => this.#entries.current(progress))
  }

  library(progress = NO_PROGRESS): Promise<Reply<Library>> {
    return this.#inTurn(async () => {
      const entries = await this.#entries.current(stage(progress, 0, 0.9))
      return entries.ok
        ? ok(await this.#libraryOf(entries.value, stage(progress, 0.9, 1)))
        : entries
    })
  }

  /** Spares the next start from reading many games that this process has read already. */
  saveIndex(): Promise<void> {
    return this.#inTurn(async () => {
      if ((await this.#entries.current(NO_PROGRESS)).ok) await this.#entries.saveIndex()
    })
  }

  async #libraryOf(entries: Entry[], progress: Progress): Promise<Library> {
    const roster = rosterOf(this.context.players)
    const signature = JSON.stringify(roster)
    const built = this.#built
    if (built?.entries === entries && built.signature === signature) {
      const added = entries.slice(built.count)
      if (added.length <= FEW && added.every(({ playerId }) => built.library.ownerOf(playerId))) {
        for (const entry of added) built.library.add(entry)
        built.count = entries.length
        return built.library
      }
    }
    const library = new Library(roster, entries.sort(byMoment))
    await visitAll(entries, (entry) => library.add(entry), progress)
    this.#built = { library, entries, count: entries.length, signature }
    return library
  }
}
