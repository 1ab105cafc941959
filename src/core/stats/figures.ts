import { dateOfDay, dayOf } from '../basics/days'
import type { Outcome } from '../game/round'
import type { Entry, Keyed } from './entry'
import { isCampaign, type PlayerGames, type Series } from './player-games'
import { streakOf, type Streak } from './streak'

/** A win that counts for bests and averages: a round, or a whole campaign. */
export interface Win {
  guesses: number
  seconds: number | null
  date: string
}

interface Score {
  score: number
  date: string
}

export interface Figures {
  /** These four take in every round, whoever set its secret and whatever hints it took. */
  games: number
  wins: number
  guesses: number
  /** The last three, latest first. */
  last: { outcome: Outcome; guesses: number }[]
  /** Rounds that bests and averages leave out. */
  excluded: number
  streak: Streak
  /** Guesses per win. Like the best and the scores, it exists only within one game. */
  average: number | null
  /** The latest of the wins with the fewest guesses. */
  best: Win | null
  /** The three highest, of series where the game has them. */
  scores: Score[]
  /** Campaigns, timed runs or tallies begun; null in other games. */
  series: { begun: number; completed: number | null } | null
}

/** Some of a player's rounds: those of one game, or of all, from a date on. */
export interface Selection {
  playerGames: PlayerGames
  entries: Entry[]
  game: Keyed | null
  from: string
  today: string
}

const SHOWN = 3

export function figuresOf(selection: Selection): Figures {
  const { playerGames, entries, game } = selection
  // A round played under a wrong year would stay the latest, and hold the streak where it is.
  const lastDate = dateOfDay(dayOf(selection.today) + 1)
  const wins = game ? winsOf(selection) : []
  const series = seriesIn(selection)
  const counted = entries.filter((entry) => !playerGames.exclusionOf(entry))
  const best = wins.reduce<Win | null>((a, b) => (a && a.guesses < b.guesses ? a : b), null)
  const completed = game && isCampaign(game.setup) ? series.filter((one) => one.completed) : null
  return {
    games: entries.length,
    wins: entries.filter(({ outcome }) => outcome === 'won').length,
    guesses: guessesIn(entries),
    last: entries
      .slice(-SHOWN)
      .reverse()
      .map(({ outcome, guesses }) => ({ outcome, guesses })),
    excluded: entries.filter((entry) => playerGames.shownExclusionOf(entry)).length,
    streak: streakOf(
      entries.filter(({ date }) => date <= lastDate).map((entry) => playerGames.stepOf(entry)),
    ),
    average: averageOf(wins),
    best: best && { guesses: best.guesses, seconds: best.seconds, date: best.date },
    scores: game ? highest(series.length > 0 ? series : counted) : [],
    series:
      series.length > 0 ? { begun: series.length, completed: completed?.length ?? null } : null,
  }
}

/** Oldest first. */
export function winsOf(selection: Selection): Win[] {
  const { playerGames, entries, game } = selection
  return game && isCampaign(game.setup)
    ? seriesIn(selection).filter(({ completed, counts }) => completed && counts)
    : entries.filter((entry) => entry.outcome === 'won' && !playerGames.exclusionOf(entry))
}

export function averageOf(wins: readonly Win[]): number | null {
  return wins.length > 0 ? guessesIn(wins) / wins.length : null
}

function seriesIn({ playerGames, game, from }: Selection): Series[] {
  return game ? playerGames.seriesOf(game.key).filter(({ date }) => date >= from) : []
}

function guessesIn(results: readonly { guesses: number }[]): number {
  return results.reduce((total, { guesses }) => total + guesses, 0)
}

/** Of equal scores, the later comes first. */
function highest(results: readonly { score: number | null; date: string }[]): Score[] {
  let top: Score[] = []
  for (const { score, date } of results) {
    if (score === null || score < (top[SHOWN - 1]?.score ?? 0)) continue
    top = [{ score, date }, ...top].sort((a, b) => b.score - a.score).slice(0, SHOWN)
  }
  return top
}
