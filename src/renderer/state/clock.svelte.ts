import { untrack } from 'svelte'
import { timeLeft } from '../../core/game/series'
import { announce } from '../audio/announcer.svelte'
import { dialogs } from './dialogs.svelte'
import { table } from './table.svelte'

/** Counts the time for which the player really has the board in front of them. */
class Clock {
  focused = $state(true)
  /** A resumed game waits for the player's first key or click. */
  resting = $state(false)
  menuOpen = $state(false)
  private running: { roundId: string; since: number } | null = null
  private timer: number | undefined

  /** The round whose time should be counted now, if any. */
  private readonly due = $derived(
    this.focused &&
      !this.resting &&
      !this.menuOpen &&
      !dialogs.isOpen &&
      table.playing &&
      table.play?.began
      ? table.play.roundId
      : null,
  )

  /** The player has pressed or clicked something, so they are here. */
  wake(): void {
    this.focused = true
    this.resting = false
  }

  /** Adds the time that has passed to the play. */
  settle(): void {
    const { play } = table
    if (!play || !table.playing || this.running?.roundId !== play.roundId) return
    const passed = performance.now() - this.running.since
    this.running.since += passed
    table.revise({ roundMs: play.roundMs + passed, seriesMs: play.seriesMs + passed })
  }

  /** Runs for as long as the calling component lives. */
  run(onTimeUp: () => void): void {
    $effect(() => {
      const roundId = this.due
      untrack(() => {
        this.settle()
        clearTimeout(this.timer)
        this.running = roundId === null ? null : { roundId, since: performance.now() }
        if (this.running) this.awaitSecond(onTimeUp)
      })
    })
  }

  /** Only a timed run has a timer, so any other game leaves the window idle. */
  private awaitSecond(onTimeUp: () => void): void {
    const before = table.play && timeLeft(table.play)
    if (before === null) return
    this.timer = window.setTimeout(
      () => {
        this.settle()
        const secondsLeft = Math.ceil(((table.play && timeLeft(table.play)) ?? 0) / 1000)
        if (secondsLeft === 0) return onTimeUp()
        if (secondsLeft < Math.ceil(before / 1000)) announce({ type: 'tick', secondsLeft })
        this.awaitSecond(onTimeUp)
      },
      Math.ceil(before % 1000) || Math.min(before, 1000),
    )
  }
}

export const clock = new Clock()
