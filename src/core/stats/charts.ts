import { mondayOf } from '../basics/days'
import type { Entry } from './entry'
import { averageOf, type Figures, type Win } from './figures'

/** How many wins took from `from` to `to` guesses. `to` is null in a last bar that takes the rest. */
export interface Bar {
  from: number
  to: number | null
  count: number
}

export type Period = 'day' | 'week' | 'month' | 'year'

interface Point {
  /** The period's first day. */
  date: string
  games: number
  wins: number
  average: number | null
}

export interface Progress {
  period: Period
  /** Oldest first; periods without a game are left out. */
  points: Point[]
}

const BARS = { fewest: 6, most: 14 }
const MOST_POINTS = 40
/** One marathon should not squeeze all other wins into the first bar. */
const SHARE_IN_OWN_BARS = 0.95

export function barsOf(wins: readonly Win[]): Bar[] {
  const guesses = Float64Array.from(wins, (win) => win.guesses).sort()
  const [least, most] = [guesses[0], guesses.at(-1)]
  if (least === undefined || most === undefined) return []
  const usual = guesses[Math.floor((guesses.length - 1) * SHARE_IN_OWN_BARS)] ?? most
  const start = usual <= BARS.most ? 1 : least
  const width = Math.ceil((usual - start + 1) / BARS.most)
  const needed = Math.floor((most - start) / width) + 1
  const length = Math.max(BARS.fewest, Math.min(needed, BARS.most + 1))
  const bars = Array.from({ length }, (_, index): Bar => {
    const from = start + index * width
    const takesRest = index === length - 1 && needed > length
    return { from, to: takesRest ? null : from + width - 1, count: 0 }
  })
  for (const count of guesses) {
    const bar = bars[Math.min(Math.floor((count - start) / width), length - 1)]
    if (bar) bar.count++
  }
  return bars
}

/** Of the rounds that count, lost ones too, how many were won at par or better. */
export function againstPar(
  wins: Record<number, number>,
  { games, excluded }: Figures,
  par: number,
): { made: number; of: number } | undefined {
  const made = Object.entries(wins).reduce(
    (sum, [guesses, count]) => sum + (Number(guesses) <= par ? count : 0),
    0,
  )
  return games > excluded ? { made, of: games - excluded } : undefined
}

const STARTS: Record<Period, (date: string) => string> = {
  day: (date) => date,
  week: mondayOf,
  month: (date) => `${date.slice(0, 7)}-01`,
  year: (date) => `${date.slice(0, 4)}-01-01`,
}

/** By the shortest period that keeps the chart readable. */
export function progressOf(entries: readonly Entry[], wins: readonly Win[]): Progress {
  const roundsOn = Map.groupBy(entries, ({ date }) => date)
  const winsOn = Map.groupBy(wins, ({ date }) => date)
  const dates = [...roundsOn.keys()].sort()
  const fits = (period: Period): boolean => new Set(dates.map(STARTS[period])).size <= MOST_POINTS
  const period = (['day', 'week', 'month'] as const).find(fits) ?? 'year'
  const points = Array.from(Map.groupBy(dates, STARTS[period]), ([date, days]): Point => {
    const rounds = days.flatMap((day) => roundsOn.get(day) ?? [])
    return {
      date,
      games: rounds.length,
      wins: rounds.filter(({ outcome }) => outcome === 'won').length,
      average: averageOf(days.flatMap((day) => winsOn.get(day) ?? [])),
    }
  })
  return { period, points }
}
