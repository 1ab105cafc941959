export interface Streak {
  current: number
  longest: number
}

/** What a round does to a streak. */
export type Step = 'extends' | 'leaves' | 'breaks'

export function streakOf(steps: readonly Step[]): Streak {
  let [current, longest] = [0, 0]
  for (const step of steps) {
    if (step === 'breaks') current = 0
    else if (step === 'extends') longest = Math.max(longest, ++current)
  }
  return { current, longest }
}
