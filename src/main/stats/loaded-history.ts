import pLimit from 'p-limit'
import { byMoment, type Entry } from '../../core/stats/entry'
import { AllGames } from '../../core/stats/all-games'
import type { Context } from '../ipc/context'
import { NO_PROGRESS, stage, visitAll, type Progress } from '../disk/progress'

/** More than this many new games are sorted in together, in slices, rather than one by one. */
const FEW = 10

interface Built {
  allGames: AllGames
  /** What it was built from. */
  entries: Entry[]
  count: number
  signature: string
}

/** The history as the statistics need it. Every answer has every game saved before the call. */
export class LoadedHistory {
  readonly #inTurn = pLimit(1)
  #built: Built | undefined

  constructor(private readonly context: Pick<Context, 'history' | 'players'>) {}

  allGames(progress = NO_PROGRESS): Promise<AllGames> {
    return this.#inTurn(async () => {
      const { entries } = await this.context.history.ledger(stage(progress, 0, 0.9))
      return this.#allGamesOf(entries, stage(progress, 0.9, 1))
    })
  }

  async #allGamesOf(entries: Entry[], progress: Progress): Promise<AllGames> {
    const known = this.context.players.known()
    const signature = JSON.stringify(known)
    const built = this.#built
    if (built?.entries === entries && built.signature === signature) {
      const added = entries.slice(built.count)
      if (added.length <= FEW && added.every(({ playerId }) => built.allGames.playerOf(playerId))) {
        for (const entry of added) built.allGames.add(entry)
        built.count = entries.length
        return built.allGames
      }
    }
    // The ledger may grow meanwhile.
    const sorted = entries.toSorted(byMoment)
    const allGames = new AllGames(known, sorted)
    await visitAll(sorted, (entry) => allGames.add(entry), progress)
    this.#built = { allGames, entries, count: sorted.length, signature }
    return allGames
  }
}
