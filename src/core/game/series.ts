import { matchWinner, scorerOf } from './match'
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
  const { outcome, guesses, score } = statusOf(play.round)
  return outcome ? [...play.earlier, { outcome, guesses, score }] : play.earlier
}

export function standingOfPlay(play: Play): Standing {
  const standing = standingOf(play.setup.game, resultsOf(play))
  if (play.stopped || play.unrecorded) return { ...standing, next: null }
  if (play.practice) return { ...standing, next: play.setup.game }
  if (!play.duel) return standing
  return { ...standing, next: matchWinner(play, resultsOf(play)) === null ? play.setup.game : null }
}

/** In a match, the second round of a pair can be solved, and its point still be lost or drawn. */
export function missesPoint(play: Play): boolean {
  return !!play.duel && play.earlier.length % 2 === 1 && scorerOf(resultsOf(play).slice(-2)) !== 0
}

export function isRoundOver(play: Play): boolean {
  return play.stopped || statusOf(play.round).outcome !== null
}

/** A play stays saved while its round is open or its series goes on. */
export function isResumable(play: Play): boolean {
  return !isRoundOver(play) || standingOfPlay(play).next !== null
}

/** Milliseconds left of a timed run; null in other games. */
export function timeLeft({ setup, seriesMs }: Play): number | null {
  return setup.seconds === undefined ? null : Math.max(0, setup.seconds * 1000 - seriesMs)
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
