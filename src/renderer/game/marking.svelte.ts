import type { Notes } from '../../core/game/notes'
import type { Table } from './table.svelte'

/** Changes the player's notes, and remembers how they stood for as long as the round is in play. */
export class Marking {
  private history = $state.raw({ roundId: '', undo: [] as Notes[], redo: [] as Notes[] })

  constructor(private readonly table: Table) {}

  private get stacks(): Record<'undo' | 'redo', Notes[]> {
    return this.history.roundId === this.table.roundId ? this.history : { undo: [], redo: [] }
  }

  mark(notes: Notes): void {
    const before = this.table.notes ?? {}
    if (notes !== before) this.set(notes, { undo: [...this.stacks.undo, before], redo: [] })
  }

  can(way: 'undo' | 'redo'): boolean {
    return this.stacks[way].length > 0
  }

  /** Gives false if there is no step to take that way. */
  go(way: 'undo' | 'redo'): boolean {
    const { stacks } = this
    const notes = stacks[way].at(-1)
    if (!notes) return false
    const back = way === 'undo' ? 'redo' : 'undo'
    const now = this.table.notes ?? {}
    this.set(notes, { ...stacks, [way]: stacks[way].slice(0, -1), [back]: [...stacks[back], now] })
    return true
  }

  private set(notes: Notes, stacks: Record<'undo' | 'redo', Notes[]>): void {
    this.history = { ...stacks, roundId: this.table.roundId ?? '' }
    this.table.commit({ notes })
  }
}
