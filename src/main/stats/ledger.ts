import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/result'
import { byMoment, entryOf, type Entry, type Keyed } from '../../core/stats/entry'
import { Library } from '../../core/stats/library'
import type { GameRecord } from '../../core/stats/record'
import type { Context } from '../context'
import { stage, visitAll, type Progress } from './pace'
import { rosterOf } from './roster'

/** More than this many new games are sorted in together, in slices, rather than one by one. */
const FEW = 10

/** The history as the statistics need it: read once, and then kept up with each new game. */
export class Ledger {
  readonly #games = new Map<string, Keyed>()
  /** null until the history is read, and again once it has changed other than by growing. */
  #entries: Entry[] | null = null
  #arrived: GameRecord[] = []
  #built: { library: Library; signature: string } | null = null
  #outdated = false
  #queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly context: Pick<Context, 'history' | 'players'>,
    private readonly progress: Progress,
  ) {
    context.history.follow((records) => {
      if (!records) this.#outdated = true
      else if (this.#entries) this.#arrived = this.#arrived.concat(records)
    })
  }

  /** Has every game saved before the call. Calls take turns, so the history is read only once. */
  library(): Promise<Reply<Library>> {
    const turn = this.#queue.then(() => this.#catchUp())
    this.#queue = turn.catch(() => (this.#outdated = true))
    return turn
  }

  async #catchUp(): Promise<Reply<Library>> {
    if (this.#outdated || !this.#entries) {
      const read = await this.#read()
      if (!read.ok) return read
    }
    const entries = this.#entries ?? []
    const arrived = this.#arrived.splice(0)
    const roster = rosterOf(this.context.players)
    const signature = JSON.stringify(roster)
    const built = this.#built
    const fits =
      built?.signature === signature &&
      arrived.length <= FEW &&
      arrived.every(({ playerId }) => built.library.ownerOf(playerId))
    await visitAll(arrived, (record) => {
      const entry = entryOf(record, this.#games)
      entries.push(entry)
      if (fits) built.library.add(entry)
    })
    if (fits) return ok(built.library)

    const library = new Library(roster, entries.sort(byMoment))
    await visitAll(entries, (entry) => library.add(entry), stage(this.progress, 0.9, 1))
    this.#built = { library, signature }
    return ok(library)
  }

  async #read(): Promise<Reply<unknown>> {
    this.#entries = this.#built = null
    this.#arrived = []
    this.#outdated = false
    const entries: Entry[] = []
    const read = await this.context.history.read(
      (record) => entries.push(entryOf(record, this.#games)),
      stage(this.progress, 0, 0.9),
    )
    if (read.ok) this.#entries = entries
    return read
  }
}
