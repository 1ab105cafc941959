import type { Marks, Notes as Noted } from '../../../core/game/notes'
import { isPlace, type Fact } from '../../../core/reasoning/known'
import { blackPlaces, factsOfNotes, notesWith } from '../../../core/reasoning/marks'
import type { App } from '../feature'
import type { Notes } from './notes.svelte'

/** What the player knows of this round's secret: their own marks, and what the coach has told. */
export class Knowledge {
  private memory = { roundId: '', facts: [] as Fact[] }

  constructor(
    private readonly app: App,
    private readonly notes: Notes,
  ) {}

  get told(): Fact[] {
    const { roundId = '' } = this.app.table
    if (this.memory.roundId !== roundId) this.memory = { roundId, facts: [] }
    return this.memory.facts
  }

  /** What is only supposed is neither known nor a mistake. */
  private get sure(): Noted {
    return this.app.table.checkpoint ?? this.notes.marks
  }

  get noted(): Fact[] {
    const { rules } = this.app.table
    return rules?.kind === 'pins' ? factsOfNotes(rules, this.sure) : []
  }

  addTold(facts: readonly Fact[]): void {
    this.told.push(...facts)
  }

  /** The fields that the coach or an easy pin has told; with `marked`, also those that the player has settled. */
  fields({ marked = false } = {}): Set<number> {
    const facts = [...this.told, ...blackPlaces(this.app.table.rows), ...(marked ? this.noted : [])]
    return new Set(facts.flatMap((fact) => (isPlace(fact) && fact.is ? fact.field : [])))
  }

  /** The player's marks with these facts written in; undefined if they would stay as they are. */
  marksWith(facts: readonly Fact[]): Marks | undefined {
    const { checkpoint, round, rules } = this.app.table
    const counts = !!round?.given && rules?.kind === 'pins' && rules.secretRepeats
    const { sure } = this
    const next = notesWith(sure, facts, counts)
    if (Object.keys({ ...sure, ...next }).every((key) => sure[key] === next[key])) return undefined
    return { notes: notesWith(this.notes.marks, facts, counts), checkpoint: checkpoint && next }
  }
}
