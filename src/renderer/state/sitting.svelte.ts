import type { Play } from '../../core/game/play'
import { statusOf } from '../../core/game/round'
import { playerOf } from './table.svelte'

interface Tally {
  games: number
  guesses: number
}

/** What each player has finished since the window opened. */
class Sitting {
  private tallies = $state<Record<string, Tally>>({})
  private lastCounted = $state('')

  count(play: Play): void {
    this.tallies[playerOf(play).id] = this.including(play)
    this.lastCounted = play.roundId
  }

  /** The tally with this round in it, also if the round is one that does not count. */
  including(play: Play): Tally {
    const { games, guesses } = this.tallies[playerOf(play).id] ?? { games: 0, guesses: 0 }
    if (this.lastCounted === play.roundId) return { games, guesses }
    return { games: games + 1, guesses: guesses + statusOf(play.round).guesses }
  }
}

export const sitting = new Sitting()
