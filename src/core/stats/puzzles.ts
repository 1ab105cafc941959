import type { Entry } from './entry'

export interface GradeFigures {
  grade: number
  played: number
  solved: number
  /** Solved with no wrong answer and no hint. */
  flawless: number
  /** The seconds of the quickest flawless puzzle that counts for bests; null without one. */
  fastest: number | null
}

/** The puzzles among the entries, easiest grade first. */
export function gradeFiguresOf(
  entries: readonly Entry[],
  counts: (entry: Entry) => boolean,
): GradeFigures[] {
  const puzzles = entries.filter(({ game }) => game.setup.grade)
  const byGrade = Map.groupBy(puzzles, ({ game }) => game.setup.grade ?? 0)
  return Array.from(byGrade, ([grade, played]) => {
    const solved = played.filter(({ outcome }) => outcome === 'won')
    const flawless = solved.filter(({ guesses, hinted }) => guesses === 1 && !hinted)
    const times = flawless.filter(counts).flatMap(({ seconds }) => seconds ?? [])
    return {
      grade,
      played: played.length,
      solved: solved.length,
      flawless: flawless.length,
      fastest: times.length > 0 ? times.reduce((a, b) => Math.min(a, b)) : null,
    }
  }).sort((a, b) => a.grade - b.grade)
}
