import { isRecorded } from '../../core/game/modes'
import type { Play } from '../../core/game/play'
import { statusOf } from '../../core/game/round'
import { setupKey } from '../../core/game/setup'
import type { Table } from './table.svelte'

interface Count {
  games: number
  guesses: number
}

/** What each player has finished of each game since the window opened. */
export class Tally {
  /** A series can be left on a result and returned to, so its last count is kept. */
  private readonly lastByGame = $state<Record<string, Count & { roundId: string }>>({})

  constructor(private readonly table: Table) {}

  count(play: Play): void {
    if (!isRecorded(play)) return
    const { games, guesses } = this.lastByGame[this.keyOf(play)] ?? { games: 0, guesses: 0 }
    const count = { games: games + 1, guesses: guesses + statusOf(play.round).guesses }
    this.lastByGame[this.keyOf(play)] = { ...count, roundId: play.roundId }
  }

  /** The count as this round left it; undefined if it was finished before the window opened. */
  after(play: Play): Count | undefined {
    const last = this.lastByGame[this.keyOf(play)]
    return last?.roundId === play.roundId ? last : undefined
  }

  private keyOf(play: Play): string {
    return `${this.table.playerOf(play).id} ${setupKey(play.setup)}`
  }
}
