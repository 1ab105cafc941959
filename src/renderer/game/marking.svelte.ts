import type { Marks } from '../../core/game/notes'
import type { Table } from './table.svelte'

type Stacks = Record<'undo' | 'redo', Marks[]>

/** So many steps back are saved with the play, and can still be taken after a restart. */
const SAVED_STEPS = 12

/** Changes the player's marks, and remembers how they stood for as long as the round is in play. */
export class Marking {
  private history = $state.raw<Stacks & { roundId: string }>()

  constructor(private readonly table: Table) {}

  private get stacks(): Stacks {
    const { history, table } = this
    if (history && history.roundId === table.roundId) return history
    return { undo: table.play?.earlierMarks ?? [], redo: [] }
  }

  private get now(): Marks {
    return { notes: this.table.notes ?? {}, checkpoint: this.table.checkpoint }
  }

  mark(changes: Partial<Marks>): void {
    const { now } = this
    const next = { ...now, ...changes }
    if (JSON.stringify(next) === JSON.stringify(now)) return
    this.set(next, { undo: [...this.stacks.undo, now], redo: [] })
  }

  can(way: 'undo' | 'redo'): boolean {
    return this.stacks[way].length > 0
  }

  /** Gives false if there is no step to take that way. */
  go(way: 'undo' | 'redo'): boolean {
    const { stacks, now } = this
    const marks = stacks[way].at(-1)
    if (!marks) return false
    const back = way === 'undo' ? 'redo' : 'undo'
    this.set(marks, { ...stacks, [way]: stacks[way].slice(0, -1), [back]: [...stacks[back], now] })
    return true
  }

  private set({ notes, checkpoint }: Marks, stacks: Stacks): void {
    this.history = { ...stacks, roundId: this.table.roundId ?? '' }
    this.table.commit({ notes, checkpoint, earlierMarks: stacks.undo.slice(-SAVED_STEPS) })
  }
}
