import { dateOfDay, dayOf } from '../basics/days'
import type { Outcome } from '../game/round'
import type { Setup } from '../game/setup'
import type { Entry } from './entry'
import { streakOf, type Step, type Streak } from './streak'

/** How a player stands with the daily secret of one game in one language. */
export interface DailyStanding {
  game: string
  language?: string
  /** Of today's first round; null while there is none. */
  today: Outcome | null
  /** These two leave out late games. */
  days: number
  wins: number
  /** In days. */
  streak: Streak
}

/** The first round of a day's secret. */
export interface DayResult {
  /** Of its record, if it has one. */
  id?: string
  outcome: Outcome
  guesses: number
  hinted: boolean
  late: boolean
}

/** `words-5|en`, or `bulls-classic`: there is one secret a day for each. */
export function dailyKey({ game, language }: Setup): string {
  return language ? `${game}|${language}` : game
}

/** A first round that is a replay: the secret was shown before any guess, which leaves no record. */
export function dayResultOf({ id, outcome, guesses, hinted, daily }: Entry): DayResult {
  if (daily?.standing === 'again')
    return { outcome: 'ended', guesses: 0, hinted: false, late: false }
  return { id, outcome, guesses, hinted, late: daily?.standing === 'late' }
}

/**
 * From the first round of each day. A day left out breaks the streak, unless it can still be won:
 * it is today, or its game was begun in time and `isUnfinished`.
 */
export function dailyStandingOf(
  setup: Setup,
  firsts: ReadonlyMap<string, Entry>,
  today: string,
  isUnfinished: (date: string) => boolean,
): DailyStanding {
  const results = Array.from(firsts, ([date, entry]) => ({ date, ...dayResultOf(entry) }))
  const inTime = results.filter(({ late }) => !late).sort((a, b) => (a.date < b.date ? -1 : 1))
  const steps: Step[] = []
  let lastDay: number | undefined
  const passTo = (date: string): void => {
    let day = (lastDay ?? Infinity) + 1
    while (day < dayOf(date) && isUnfinished(dateOfDay(day))) day++
    if (day < dayOf(date)) steps.push('breaks')
    lastDay = dayOf(date)
  }
  for (const { date, outcome, hinted } of inTime) {
    // A day ahead, from further east or a wrong clock, waits until the days before it are played.
    if (date > today && dayOf(date) !== (lastDay ?? NaN) + 1) break
    passTo(date)
    steps.push(outcome !== 'won' ? 'breaks' : hinted ? 'leaves' : 'extends')
  }
  passTo(today)
  return {
    game: setup.game,
    language: setup.language,
    today: results.find(({ date }) => date === today)?.outcome ?? null,
    days: inTime.length,
    wins: inTime.filter(({ outcome }) => outcome === 'won').length,
    streak: streakOf(steps),
  }
}
