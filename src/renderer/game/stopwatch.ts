import { timeLeft } from '../../core/game/series'
import type { Environment } from './environment'
import type { Table } from './table.svelte'

/** Counts the time for which the player really has the board in front of them. */
export class Stopwatch {
  private attending = true
  private resting = false
  private running: { roundId: string; since: number } | null = null
  private cancelTick: (() => void) | undefined

  constructor(
    private readonly environment: Environment,
    private readonly table: Table,
    private readonly onTimeUp: () => void,
  ) {
    table.onChange = () => this.follow()
  }

  /** False while the window is in the background, or a dialog or the menu covers the board. */
  attend(attending: boolean): void {
    this.attending = attending
    this.follow()
  }

  /** A resumed game waits for the player's first key or click. */
  rest(resting: boolean): void {
    this.resting = resting
    this.follow()
  }

  /** Adds the time that has passed to the play. */
  settle(): void {
    this.runFor(this.running?.roundId)
  }

  private follow(): void {
    const { play, playing } = this.table
    const due = this.attending && !this.resting && playing && play?.began ? play.roundId : undefined
    if (due === this.running?.roundId) return
    this.runFor(due)
    this.cancelTick?.()
    if (due) this.awaitSecond()
  }

  /** Books the time so far, and counts on for this round, if any. */
  private runFor(roundId: string | undefined): void {
    const { running, table } = this
    const now = this.environment.clock.elapsed()
    this.running = roundId === undefined ? null : { roundId, since: now }
    if (table.playing && running && running.roundId === table.roundId)
      table.addTime(now - running.since)
  }

  /** Only a timed run has a timer, so any other game leaves the window idle. */
  private awaitSecond(): void {
    const left = (): number | null => this.table.play && timeLeft(this.table.play)
    const before = left()
    if (before === null) return
    const wait = Math.ceil(before % 1000) || Math.min(before, 1000)
    this.cancelTick = this.environment.clock.after(wait, () => {
      this.settle()
      const secondsLeft = Math.ceil((left() ?? 0) / 1000)
      if (secondsLeft === 0) return this.onTimeUp()
      if (secondsLeft < Math.ceil(before / 1000))
        this.environment.emit({ type: 'tick', secondsLeft })
      this.awaitSecond()
    })
  }
}
