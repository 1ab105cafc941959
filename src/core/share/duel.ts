import type { RoundResult } from '../game/play'

export type Seat = 0 | 1

export interface DuelScore {
  /** By seat. The player in seat 0 sets the first secret, so seat 1 guesses first. */
  points: [number, number]
  /** Who won the last pair of rounds; null while the second of a pair is still to come. */
  last: Seat | 'draw' | null
}

/** Once both have guessed, the point goes to the one who solved their secret in fewer guesses. */
export function duelScore(results: readonly RoundResult[]): DuelScore {
  const score: DuelScore = { points: [0, 0], last: null }
  results.forEach((result, index) => {
    const before = index % 2 === 1 ? results[index - 1] : undefined
    score.last = before ? winner(cost(result), cost(before)) : null
    if (typeof score.last === 'number') score.points[score.last]++
  })
  return score
}

function cost({ outcome, guesses }: RoundResult): number {
  return outcome === 'won' ? guesses : Infinity
}

function winner(seat0: number, seat1: number): Seat | 'draw' {
  if (seat0 === seat1) return 'draw'
  return seat0 < seat1 ? 0 : 1
}
