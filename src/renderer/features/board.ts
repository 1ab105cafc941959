// What the board shows and does, where features have a say in it.
import { markOfSymbol, type Marks } from '../../core/game/notes'
import type { Lit } from '../../core/reasoning/lit'
import { withSupposed } from '../../core/reasoning/marks'
import { rowNotes } from '../../core/wording/note-speech'
import type { App, Feature, Marker, Demonstration } from './feature'

export function markerOf(features: readonly Feature[]): Marker | undefined {
  return features.map((feature) => feature.marker?.()).find(Boolean)
}

export function demonstrationOf(features: readonly Feature[]): Demonstration | undefined {
  return features.map((feature) => feature.demonstration?.()).find(Boolean)
}

export function litOf(features: readonly Feature[]): Partial<Lit> | undefined {
  return features.map((feature) => feature.lit?.()).find(Boolean)
}

export function hasGrid({ features, table }: App): boolean {
  return !!table.round?.given && (demonstrationOf(features)?.grid ?? table.playing)
}

/** What the grid, the rows and the keys show: the player's marks, or those of whoever explains. */
export function shownMarks({ features, table }: App): Marks {
  const staged = demonstrationOf(features)?.notes
  const marks = staged
    ? { notes: staged }
    : { notes: table.notes ?? {}, checkpoint: table.checkpoint }
  return withSupposed(marks, litOf(features)?.supposed)
}

/** The player's marks on a played row, for a screen reader. -1 is the last. */
export function describeRow({ table, t }: App, row: number): string | undefined {
  const { notes, rules, playing } = table
  if (!notes || !playing || rules?.kind !== 'pins') return undefined
  return rowNotes(t, rules, notes, table.rows.at(row)?.guess ?? '')
}

export function describeKey({ table, t }: App, symbol: string): string | undefined {
  const mark = markOfSymbol(table.notes ?? {}, symbol)
  return mark && t(`notes.mark.${mark}`)
}
