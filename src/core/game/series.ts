import { gameOf } from './games'
import type { Play, RoundResult } from './play'
import { statusOf } from './round'

export interface Standing {
  /** The sum over the finished rounds; null in a game without a score. */
  score: number | null
  guesses: number
  /** The game of the series' next round; null if the series is over once this round is. */
  next: string | null
  /** A campaign whose every level is won. */
  completed: boolean
}

/** From the finished rounds of a series to its total and its next round. */
export function standingOf(gameId: string, results: readonly RoundResult[]): Standing {
  const { series, levels = [], rules } = gameOf(gameId)
  const won = results.filter(({ outcome }) => outcome === 'won').length
  const givenUp = results.at(-1)?.outcome === 'ended'
  const next = {
    single: null,
    tally: gameId,
    timed: givenUp ? null : gameId,
    campaign: givenUp ? null : (levels[won] ?? null),
  }[series]
  return {
    score: rules.scoring.by === 'none' ? null : sum(results.map(({ score }) => score ?? 0)),
    guesses: sum(results.map(({ guesses }) => guesses)),
    next,
    completed: series === 'campaign' && won >= levels.length,
  }
}

/** The finished rounds of a play, its current one included once that is over. */
export function resultsOf(play: Play): RoundResult[] {
  const { outcome, guesses, score, hinted } = statusOf(play.round)
  if (!outcome) return play.earlier
  return [...play.earlier, { outcome, guesses, score, ...(hinted && { hinted }) }]
}

export function isRoundOver(play: Play): boolean {
  return play.stopped || statusOf(play.round).outcome !== null
}

/** Milliseconds left of a timed run; null in other games. */
export function timeLeft({ setup, seriesMs }: Play): number | null {
  return setup.seconds === undefined ? null : Math.max(0, setup.seconds * 1000 - seriesMs)
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
