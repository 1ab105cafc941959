// Two players at one screen, who take turns at setting the secret. A side is 0 or 1.
import type { SharedResult } from './mode'
import type { Play, PlayIn, RoundResult } from './play'
import { resultsOf } from './series'

export const MATCH_POINTS = { min: 1, max: 20, usual: 3 } as const

/** Who guesses in the round after this many. */
export function guesserOf(players: [string, string], roundsPlayed: number): string {
  return roundsPlayed % 2 === 0 ? players[1] : players[0]
}

/** Which of two did better: by solving, then without a hint, then in fewer guesses. null is a draw. */
export function betterOf(first: SharedResult, second: SharedResult): 0 | 1 | null {
  if (!first.won || !second.won) return first.won === second.won ? null : first.won ? 0 : 1
  const lead = Number(second.hinted) - Number(first.hinted) || second.guesses - first.guesses
  return lead === 0 ? null : lead > 0 ? 0 : 1
}

export function comparable({ outcome, guesses, hinted }: RoundResult): SharedResult {
  return { won: outcome === 'won', guesses, hinted: !!hinted }
}

/** Who gets the point for two rounds, the second player's and then the first's. null is a draw. */
export function scorerOf(pair: readonly RoundResult[]): 0 | 1 | null {
  const [second, first] = pair.map(comparable)
  return first && second ? betterOf(first, second) : null
}

/** The points of the two sides. One is at stake each time that both have guessed. */
export function matchScore(results: readonly RoundResult[]): [number, number] {
  const points: [number, number] = [0, 0]
  for (let round = 1; round < results.length; round += 2) {
    const scorer = scorerOf(results.slice(round - 1, round + 1))
    if (scorer !== null) points[scorer]++
  }
  return points
}

/** Who has reached the points that win the match; null while nobody has. */
export function matchWinner(play: PlayIn<'match'>): 0 | 1 | null {
  const points = matchScore(resultsOf(play))
  return Math.max(...points) < (play.mode.pointsToWin ?? Infinity) ? null : leaderOf(points)
}

/** A match without a limit goes to whoever leads when it is ended. Any other must be played out. */
export function settledWinner(play: PlayIn<'match'>): 0 | 1 | null {
  if (play.mode.pointsToWin) return matchWinner(play)
  return play.stopped ? leaderOf(matchScore(resultsOf(play))) : null
}

/** The second round of a pair can be solved, and its point still be lost or drawn. */
export function missesPoint(play: Play): boolean {
  const isSecond = play.mode.kind === 'match' && play.earlier.length % 2 === 1
  return isSecond && scorerOf(resultsOf(play).slice(-2)) !== 0
}

function leaderOf([first, second]: [number, number]): 0 | 1 | null {
  if (first === second) return null
  return first > second ? 0 : 1
}
