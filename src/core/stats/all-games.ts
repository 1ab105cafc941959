import { PlayerGames } from './player-games'
import type { Entry, Keyed } from './entry'
import { playersById, type KnownPlayer, type KnownPlayers } from './known-players'

/** Every player's games. It stands for one set of players: when that changes, make a new one. */
export class AllGames {
  readonly byPlayer = new Map<KnownPlayer, PlayerGames>()
  /** The games that anyone has played, by key. */
  readonly games = new Map<string, Keyed>()
  readonly #byId: Map<string, KnownPlayer>

  /** The history, oldest first, only tells who is who. Its entries are then added one by one. */
  constructor(known: KnownPlayers, history: readonly Entry[]) {
    this.#byId = playersById(known, history)
    for (const player of new Set(this.#byId.values())) this.byPlayer.set(player, new PlayerGames())
  }

  playerOf(playerId: string): KnownPlayer | undefined {
    return this.#byId.get(playerId)
  }

  /** Empty for a player who is not known. */
  of(playerId: string): PlayerGames {
    const player = this.playerOf(playerId)
    return (player && this.byPlayer.get(player)) ?? new PlayerGames()
  }

  add(entry: Entry): void {
    this.of(entry.playerId).add(entry)
    this.games.set(entry.game.key, entry.game)
    if (entry.series) this.games.set(entry.series.game.key, entry.series.game)
  }
}
