import type { Setup } from '../game/setup'
import type { Book, Exclusion } from './book'
import { barsOf, progressOf, type Bar, type Progress } from './charts'
import type { DailyStanding } from './daily'
import { weeksBack } from './days'
import type { Entry, Keyed } from './entry'
import { figuresOf, winsOf, type Figures, type Selection } from './figures'
import { groupBy } from './group-by'
import type { Library } from './library'
import type { Owner } from './owners'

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
  players: { owner: Owner; figures: Figures; total: number }[]
  /** The player's games within the weeks and the language, whichever is chosen; most played first. */
  games: (Keyed & { figures: Figures })[]
  /** The chosen game; null for every game, or if nobody has played it. */
  game: Keyed | null
  languages: string[]
  figures: Figures
  bars: Bar[]
  progress: Progress
  daily: DailyStanding[]
}

/** A line of the list of past games. */
export type PastGame = Pick<
  Entry,
  'id' | 'date' | 'time' | 'outcome' | 'guesses' | 'score' | 'seconds' | 'origin' | 'hasBoard'
> & { setup: Setup; exclusion: Exclusion | null }

export interface PastGames {
  total: number
  /** Latest first. */
  games: PastGame[]
}

export const PAGE_SIZE = 25
export const MAX_WEEKS = 9999

export function reportOf(library: Library, filter: Filter): Report {
  const book = library.bookOf(filter.playerId)
  const selection = select(library, book, filter)
  const figures = figuresOf(selection)
  const wins = winsOf(selection)
  const languages = Array.from(library.games.values(), ({ setup }) => setup.language ?? [])
  return {
    players: Array.from(library.books, ([owner, theirs]) => ({
      owner,
      figures: theirs === book ? figures : figuresOf(select(library, theirs, filter)),
      total: theirs.entries.length,
    })),
    games: gamesOf(select(library, book, { ...filter, key: null })),
    game: selection.game,
    languages: [...new Set(languages.flat())].sort(),
    figures,
    bars: barsOf(wins),
    progress: progressOf(selection.entries, selection.game ? wins : []),
    daily: Object.values(book.daily(filter.today)).filter(({ game, language }) =>
      selection.game
        ? game === selection.game.setup.game && language === selection.game.setup.language
        : filter.key === null && (filter.language === null || language === filter.language),
    ),
  }
}

/** Pages count from 0. */
export function pastGamesOf(library: Library, filter: Filter, page: number): PastGames {
  const book = library.bookOf(filter.playerId)
  const { entries } = select(library, book, filter)
  const end = Math.max(0, entries.length - page * PAGE_SIZE)
  const games = entries.slice(Math.max(0, end - PAGE_SIZE), end).map((entry): PastGame => {
    const { id, date, time, outcome, guesses, score, seconds, origin, hasBoard } = entry
    const about = { setup: entry.game.setup, exclusion: book.exclusionOf(entry) }
    return { id, date, time, outcome, guesses, score, seconds, origin, hasBoard, ...about }
  })
  return { total: entries.length, games: games.reverse() }
}

function select(library: Library, book: Book, { key, weeks, language, today }: Filter): Selection {
  const from = weeks === null ? '' : weeksBack(today, weeks)
  const game = (key !== null && library.games.get(key)) || null
  const entries = book.entries.filter(
    (entry) =>
      (key === null || entry.game === game || (game && entry.series?.game === game)) &&
      (language === null || entry.game.setup.language === language) &&
      entry.date >= from,
  )
  return { book, entries, game, from }
}

/** A campaign's round stands under its level and under the campaign. */
function gamesOf(all: Selection): Report['games'] {
  const ofRounds = groupBy(all.entries, ({ game }) => game)
  const ofSeries = groupBy(all.entries, ({ game, series }) => series?.game ?? game)
  const games = new Map(ofRounds)
  for (const [game, entries] of ofSeries) {
    if (entries.length > (games.get(game)?.length ?? 0)) games.set(game, entries)
  }
  return Array.from(games, ([game, entries]) => ({
    ...game,
    figures: figuresOf({ ...all, entries, game }),
  })).sort((a, b) => b.figures.games - a.figures.games || (a.key < b.key ? -1 : 1))
}
