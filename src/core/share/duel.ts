import type { RoundResult } from '../game/play'

/**
 * The points of the two players. The first sets the first secret, so the second guesses first. Once
 * both have guessed, the point goes to the one who solved their secret in fewer guesses.
 */
export function duelScore(results: readonly RoundResult[]): [number, number] {
  const costs = results.map(({ outcome, guesses }) => (outcome === 'won' ? guesses : Infinity))
  const points: [number, number] = [0, 0]
  for (let round = 1; round < costs.length; round += 2) {
    const [second = 0, first = 0] = costs.slice(round - 1, round + 1)
    if (first !== second) points[first < second ? 0 : 1]++
  }
  return points
}
