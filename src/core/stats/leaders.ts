export interface Shown {
  /** null where a player has no such figure. */
  value: number | null
  text: string
}

/** Who leads. Figures that read the same share the lead, and nobody leads if all read the same. */
export function leadersOf(
  figures: readonly Shown[],
  lead: (...values: number[]) => number,
): Shown[] {
  const best = lead(...figures.flatMap(({ value }) => value ?? []))
  const measured = figures.filter(({ value }) => value !== null)
  const leading = measured.find(({ value }) => value === best)?.text
  const leaders = measured.filter(({ text }) => text === leading)
  return leaders.length < measured.length ? leaders : []
}
