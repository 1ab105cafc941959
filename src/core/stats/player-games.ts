import { gameOf } from '../game/games'
import { dailySlot } from '../game/modes'
import type { Setup } from '../game/setup'
import { dailyKey, dailyStandingOf, dayResultOf, type DailyStanding, type DayResult } from './daily'
import { byMoment, isPractice, type Entry, type Keyed } from './entry'
import type { Step } from './streak'

export interface Best {
  /** The fewest guesses of a win, or of a completed campaign; null before the first. */
  guesses: number | null
  /** The best score of a round, or of a series in a campaign and in higher/lower. */
  score: number | null
}

/** Why a round does not count for bests and averages. */
export type Exclusion = 'person' | 'replay' | 'late' | 'hinted'

/** The totals of a campaign, a timed run or a higher/lower tally. It belongs to the day it began. */
export interface Series {
  id: string
  game: Keyed
  date: string
  /** The sum over the rounds that count; null while none does. */
  score: number | null
  guesses: number
  seconds: number | null
  wins: number
  /** A campaign whose every level is won. */
  completed: boolean
  /** Whether all its rounds count. Only then can its guesses be a best. */
  counts: boolean
}

/** One player's games. Bests are kept up to date as games are added, whatever their number. */
export class PlayerGames {
  /** Oldest first. */
  readonly entries: Entry[] = []
  readonly #series = new Map<string, Map<string, Series>>()
  /** The first round of each day, by `dailyKey` and date. */
  readonly #daily = new Map<string, { setup: Setup; firsts: Map<string, Entry> }>()
  readonly #levelsWon = new Set<string>()
  readonly #bests = new Map<string, Best>()

  add(entry: Entry): void {
    const before = this.entries.findLastIndex((other) => byMoment(other, entry) <= 0)
    if (before === this.entries.length - 1) this.entries.push(entry)
    else this.entries.splice(before + 1, 0, entry)
    if (entry.daily) this.#addDaily(entry, entry.daily.day)
    const counts = !this.exclusionOf(entry)
    const { game, series } = entry
    if (counts && !isCampaign(game.setup)) {
      // Where the series is the game itself, the score that matters is the series'.
      const score = series?.game === game ? null : entry.score
      this.#offer(game.key, entry.outcome === 'won' ? entry.guesses : null, score)
    }
    if (series) this.#addToSeries(entry, series, counts)
  }

  exclusionOf(entry: Entry): Exclusion | null {
    if (entry.origin === 'person') return 'person'
    if (entry.daily) {
      const { day, standing } = entry.daily
      if (isReplay(entry) || this.firstOfDay(entry.game.setup, day) !== entry) return 'replay'
      if (standing === 'late') return 'late'
    }
    return entry.hinted ? 'hinted' : null
  }

  /** Nobody set a word of practice, and it has no records that it could be left out of. */
  shownExclusionOf(entry: Entry): Exclusion | null {
    return isPractice(entry) ? null : this.exclusionOf(entry)
  }

  stepOf(entry: Entry): Step {
    const exclusion = this.exclusionOf(entry)
    if (exclusion && exclusion !== 'hinted') return 'leaves'
    if (entry.outcome !== 'won') return 'breaks'
    return exclusion ? 'leaves' : 'extends'
  }

  /** Oldest first. */
  seriesOf(key: string): Series[] {
    return [...(this.#series.get(key)?.values() ?? [])]
  }

  /** By `setupKey`. */
  bests(): Record<string, Best> {
    const reached = [...this.#bests].filter(([, best]) => (best.guesses ?? best.score) !== null)
    return Object.fromEntries(reached.map(([key, best]) => [key, { ...best }]))
  }

  firstOfDay(setup: Setup, date: string): Entry | undefined {
    return this.#daily.get(dailyKey(setup))?.firsts.get(date)
  }

  /** By date, for one `dailyKey`. */
  dayResults(key: string): Record<string, DayResult> {
    const firsts = this.#daily.get(key)?.firsts ?? []
    return Object.fromEntries(Array.from(firsts, ([date, entry]) => [date, dayResultOf(entry)]))
  }

  /** By `dailyKey`. `unfinished` has the `slotsInTime` of the player's saved games. */
  daily(today: string, unfinished?: ReadonlySet<string>): Record<string, DailyStanding> {
    return Object.fromEntries(
      [...this.#daily].map(([key, { setup, firsts }]) => [
        key,
        dailyStandingOf(setup, firsts, today, (date) => !!unfinished?.has(dailySlot(setup, date))),
      ]),
    )
  }

  #addDaily(entry: Entry, day: string): void {
    const { setup } = entry.game
    const daily = this.#daily.get(dailyKey(setup)) ?? { setup, firsts: new Map<string, Entry>() }
    this.#daily.set(dailyKey(setup), daily)
    // A replay never takes the first round's place, whatever the clock said.
    const first = daily.firsts.get(day)
    if (!first || (isReplay(first) && !isReplay(entry))) daily.firsts.set(day, entry)
  }

  #addToSeries(entry: Entry, { id, game }: NonNullable<Entry['series']>, counts: boolean): void {
    // Two computers can each play one saved campaign on. A level that is won then counts once.
    if (isCampaign(game.setup)) {
      const level = `${id} ${entry.game.key}`
      if (this.#levelsWon.has(level)) return
      if (entry.outcome === 'won') this.#levelsWon.add(level)
    }
    const all = this.#series.get(game.key) ?? new Map<string, Series>()
    this.#series.set(game.key, all)
    const known = all.get(id)
    const series = known ?? {
      id,
      game,
      date: entry.date,
      score: null,
      guesses: 0,
      seconds: null,
      wins: 0,
      completed: false,
      counts,
    }
    all.set(id, series)
    if (counts && entry.score !== null) series.score = (series.score ?? 0) + entry.score
    series.guesses += entry.guesses
    if (entry.seconds !== null) series.seconds = (series.seconds ?? 0) + entry.seconds
    if (entry.outcome === 'won') {
      const { levels } = gameOf(game.setup.game)
      series.wins++
      // An imported line may stand for a whole campaign.
      series.completed = !!levels && (series.wins >= levels.length || entry.game === game)
    }
    series.counts &&= counts
    this.#offer(game.key, series.completed && series.counts ? series.guesses : null, series.score)
  }

  #offer(key: string, guesses: number | null, score: number | null): void {
    const best = this.#bests.get(key) ?? { guesses: null, score: null }
    this.#bests.set(key, best)
    if (guesses !== null) best.guesses = Math.min(guesses, best.guesses ?? guesses)
    if (score !== null) best.score = Math.max(score, best.score ?? score)
  }
}

function isReplay({ daily }: Entry): boolean {
  return daily?.standing === 'again'
}

export function isCampaign(setup: Setup): boolean {
  return gameOf(setup.game).series === 'campaign'
}
