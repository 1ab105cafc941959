import { weeksBack } from '../basics/days'
import { dailySlot } from '../game/modes'
import type { Setup } from '../game/setup'
import type { AllGames } from './all-games'
import { barsOf, progressOf, type Bar, type Progress } from './charts'
import type { DailyStanding } from './daily'
import type { Entry, Keyed } from './entry'
import { figuresOf, winsOf, type Figures, type Selection } from './figures'
import type { KnownPlayer } from './known-players'
import type { PlayerGames, Exclusion } from './player-games'
import { gradeFiguresOf, type GradeFigures } from './puzzles'

export interface Filter {
  playerId: string
  /** A `setupKey`; null is every game. */
  key: string | null
  /** Only the last so many weeks; null is all time. */
  weeks: number | null
  /** Only word games in this language. */
  language: string | null
  today: string
}

export interface Report {
  /** Everyone, with their figures under the same filter and their number of games without it. */
  players: { player: KnownPlayer; figures: Figures; total: number }[]
  /** The player's games within the weeks and the language, whichever is chosen; most played first. */
  games: (Keyed & { figures: Figures })[]
  /** The chosen game; null for every game, or if nobody has played it. */
  game: Keyed | null
  languages: string[]
  figures: Figures
  bars: Bar[]
  /** How many of the wins that count took each number of guesses: `wins[4]` took four. */
  wins: Record<number, number>
  progress: Progress
  daily: DailyStanding[]
  puzzles: GradeFigures[]
}

/** A line of the list of past games. */
export type PastGame = Pick<
  Entry,
  'id' | 'date' | 'time' | 'outcome' | 'guesses' | 'score' | 'seconds' | 'origin' | 'hasBoard'
> & {
  setup: Setup
  exclusion: Exclusion | null
  /** Its board would show a daily secret that the player at the window has yet to play. */
  hidden: boolean
}

export interface PastGames {
  total: number
  /** Latest first. */
  games: PastGame[]
}

export const PAGE_SIZE = 25
export const MAX_WEEKS = 9999

/** `unfinished` has the `slotsInTime` of the filter's player. */
export function reportOf(
  allGames: AllGames,
  filter: Filter,
  unfinished?: ReadonlySet<string>,
): Report {
  const playerGames = allGames.of(filter.playerId)
  const selection = select(allGames, playerGames, filter)
  const figures = figuresOf(selection)
  const wins = winsOf(selection)
  const languages = Array.from(allGames.games.values(), ({ setup }) => setup.language ?? [])
  const ofAnyGame = select(allGames, playerGames, { ...filter, key: null })
  // Each grade has its own key, but a kind of puzzle is shown with all its grades.
  const ofKind = ofAnyGame.entries.filter(
    ({ game }) => filter.key === null || game.setup.game === selection.game?.setup.game,
  )
  return {
    players: Array.from(allGames.byPlayer, ([player, theirs]) => ({
      player,
      figures: theirs === playerGames ? figures : figuresOf(select(allGames, theirs, filter)),
      total: theirs.entries.length,
    })),
    games: gamesOf(ofAnyGame),
    game: selection.game,
    languages: [...new Set(languages.flat())].sort(),
    figures,
    bars: barsOf(wins),
    wins: Object.fromEntries(
      Array.from(
        Map.groupBy(wins, ({ guesses }) => guesses),
        ([guesses, { length }]) => [guesses, length],
      ),
    ),
    progress: progressOf(selection.entries, selection.game ? wins : []),
    puzzles: gradeFiguresOf(ofKind, (entry) => !playerGames.exclusionOf(entry)),
    daily: Object.values(playerGames.daily(filter.today, unfinished)).filter(
      ({ game, language }) =>
        selection.game
          ? game === selection.game.setup.game && language === selection.game.setup.language
          : filter.key === null && (filter.language === null || language === filter.language),
    ),
  }
}

/** Who is looking, with the `slotsInTime` of their saved games. */
export interface Viewer {
  playerId: string
  unfinished: ReadonlySet<string>
}

/** Pages count from 0. */
export function pastGamesOf(
  allGames: AllGames,
  filter: Filter,
  page: number,
  viewer?: Viewer,
): PastGames {
  const playerGames = allGames.of(filter.playerId)
  const { entries } = select(allGames, playerGames, filter)
  const end = Math.max(0, entries.length - page * PAGE_SIZE)
  const games = entries.slice(Math.max(0, end - PAGE_SIZE), end).map((entry): PastGame => {
    const { id, date, time, outcome, guesses, score, seconds, origin, hasBoard } = entry
    const about = { setup: entry.game.setup, exclusion: playerGames.shownExclusionOf(entry) }
    const hidden = !!viewer && wouldSpoil(entry, allGames, viewer, filter.today)
    return { id, date, time, outcome, guesses, score, seconds, origin, hasBoard, hidden, ...about }
  })
  return { total: entries.length, games: games.reverse() }
}

function wouldSpoil(entry: Entry, allGames: AllGames, viewer: Viewer, today: string): boolean {
  const { setup } = entry.game
  const day = entry.daily?.day
  if (!day || allGames.of(viewer.playerId).firstOfDay(setup, day)) return false
  return day >= today || viewer.unfinished.has(dailySlot(setup, day))
}

export function select(
  allGames: AllGames,
  playerGames: PlayerGames,
  { key, weeks, language, today }: Filter,
): Selection {
  const from = weeks === null ? '' : weeksBack(today, weeks)
  const game = (key !== null && allGames.games.get(key)) || null
  const entries = playerGames.entries.filter(
    (entry) =>
      (key === null || entry.game === game || (game && entry.series?.game === game)) &&
      (language === null || entry.game.setup.language === language) &&
      entry.date >= from,
  )
  return { playerGames, entries, game, from, today }
}

/** A campaign's round stands under its level and under the campaign. */
function gamesOf(all: Selection): Report['games'] {
  const ofRounds = Map.groupBy(all.entries, ({ game }) => game)
  const ofSeries = Map.groupBy(all.entries, ({ game, series }) => series?.game ?? game)
  const games = new Map(ofRounds)
  for (const [game, entries] of ofSeries) {
    if (entries.length > (games.get(game)?.length ?? 0)) games.set(game, entries)
  }
  return Array.from(games, ([game, entries]) => ({
    ...game,
    figures: figuresOf({ ...all, entries, game }),
  })).sort((a, b) => b.figures.games - a.figures.games || (a.key < b.key ? -1 : 1))
}
