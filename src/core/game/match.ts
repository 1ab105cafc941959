import type { Play, RoundResult } from '../game/play'

/**
 * The points of the two players. The first sets the first secret, so the second guesses first. Once
 * both have guessed, the point goes to the one who solved their secret in fewer guesses.
 */
export function duelScore(results: readonly RoundResult[]): [number, number] {
  const points: [number, number] = [0, 0]
  for (let round = 1; round < results.length; round += 2) {
    const scorer = scorerOf(results.slice(round - 1, round + 1))
    if (scorer !== null) points[scorer]++
  }
  return points
}

/** Infinity for a secret that was not solved. */
export function guessesNeeded(result?: RoundResult): number {
  return result?.outcome === 'won' ? result.guesses : Infinity
}

/** Who gets the point for two rounds, the second player's and then the first's. null is a draw. */
export function scorerOf(pair: readonly RoundResult[]): 0 | 1 | null {
  const [second = 0, first = 0] = pair.map(guessesNeeded)
  if (first === second) return null
  return first < second ? 0 : 1
}

/** Who has reached the points that win the match; null while nobody has. */
export function matchWinner(
  { pointsToWin = Infinity }: Pick<Play, 'pointsToWin'>,
  results: readonly RoundResult[],
): 0 | 1 | null {
  return Math.max(...duelScore(results)) < pointsToWin ? null : leaderOf(results)
}

/** Who has more points; null while they are level. */
export function leaderOf(results: readonly RoundResult[]): 0 | 1 | null {
  const [first, second] = duelScore(results)
  if (first === second) return null
  return first > second ? 0 : 1
}
