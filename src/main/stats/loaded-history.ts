import pLimit from 'p-limit'
import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import { byMoment, type Entry } from '../../core/stats/entry'
import { AllGames } from '../../core/stats/all-games'
import type { Context } from '../ipc/context'
import { Entries } from './entries'
import { NO_PROGRESS, stage, visitAll, type Progress } from './progress'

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
  readonly #entries: Entries
  readonly #inTurn = pLimit(1)
  #built: Built | undefined

  constructor(private readonly context: Pick<Context, 'history' | 'players'>) {
    this.#entries = new Entries(context.history)
  }

  entries(progress = NO_PROGRESS): Promise<Reply<readonly Entry[]>> {
    return this.#inTurn(() => this.#entries.current(progress))
  }

  allGames(progress = NO_PROGRESS): Promise<Reply<AllGames>> {
    return this.#inTurn(async () => {
      const entries = await this.#entries.current(stage(progress, 0, 0.9))
      return entries.ok
        ? ok(await this.#allGamesOf(entries.value, stage(progress, 0.9, 1)))
        : entries
    })
  }

  /** Spares the next start from reading many games that this process has read already. */
  saveCache(): Promise<void> {
    return this.#inTurn(async () => {
      if ((await this.#entries.current(NO_PROGRESS)).ok) await this.#entries.saveCache()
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
    const allGames = new AllGames(known, entries.sort(byMoment))
    await visitAll(entries, (entry) => allGames.add(entry), progress)
    this.#built = { allGames, entries, count: entries.length, signature }
    return allGames
  }
}
