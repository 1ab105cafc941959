import { isPlace, type Fact } from '../../../core/reasoning/known'
import { factsOfNotes, factsOfPencil, notesWith, pencilWith } from '../../../core/reasoning/marks'
import type { App } from '../feature'
import type { Notes } from './notes.svelte'

/** What the player knows of this round's secret: their own marks, and what the coach has told. */
export class Knowledge {
  private memory = { roundId: '', facts: [] as Fact[] }

  constructor(
    private readonly app: App,
    private readonly notes: Notes,
  ) {}

  private get told(): Fact[] {
    const { roundId = '' } = this.app.table
    if (this.memory.roundId !== roundId) this.memory = { roundId, facts: [] }
    return this.memory.facts
  }

  facts(): Fact[] {
    const { rules, play } = this.app.table
    if (rules?.kind !== 'pins') return []
    const pencil = factsOfPencil(rules, play?.crossedOut ?? [])
    return [...factsOfNotes(rules, this.notes.marks), ...pencil, ...this.told]
  }

  tell(facts: readonly Fact[]): void {
    this.told.push(...facts)
  }

  /** The fields whose symbol the coach has told; with `marked`, also those that the player has settled. */
  fields({ marked = false } = {}): Set<number> {
    const facts = marked ? this.facts() : this.told
    return new Set(facts.flatMap((fact) => (isPlace(fact) && fact.is ? fact.field : [])))
  }

  /** The player's marks with these facts written in; undefined if they would stay as they are. */
  marksWith(facts: readonly Fact[]): Parameters<App['game']['mark']>[0] | undefined {
    const { rules, play } = this.app.table
    if (rules?.kind !== 'pins' || !play) return undefined
    const { marks } = this.notes
    const notes = notesWith(marks, facts)
    const changed = Object.keys({ ...marks, ...notes }).some((key) => marks[key] !== notes[key])
    if (!play.round.given) return changed ? { notes } : undefined
    const before = pencilWith(rules, play.crossedOut ?? [], [])
    const crossedOut = pencilWith(rules, before, facts)
    return changed || crossedOut.join() !== before.join() ? { notes, crossedOut } : undefined
  }
}
