import type { Play } from '../../core/game/play'
import { statusOf } from '../../core/game/round'
import { playerOf } from './table.svelte'

interface Tally {
  games: number
  guesses: number
}

/** What each player has finished since the window opened. */
class Sitting {
  private readonly byPlayer: Record<string, Tally> = {}
  /** A series can be left on a result and returned to, so its last tally is kept. */
  private readonly lastByGame = $state<Record<string, Tally & { roundId: string }>>({})

  count(play: Play): void {
    const { id } = playerOf(play)
    const { games, guesses } = this.byPlayer[id] ?? { games: 0, guesses: 0 }
    const tally = { games: games + 1, guesses: guesses + statusOf(play.round).guesses }
    this.byPlayer[id] = tally
    this.lastByGame[keyOf(play)] = { ...tally, roundId: play.roundId }
  }

  /** The tally as this round left it; undefined if it was finished in an earlier sitting. */
  after(play: Play): Tally | undefined {
    const last = this.lastByGame[keyOf(play)]
    return last?.roundId === play.roundId ? last : undefined
  }
}

function keyOf(play: Play): string {
  return `${playerOf(play).id} ${play.setup.game}`
}

export const sitting = new Sitting()
