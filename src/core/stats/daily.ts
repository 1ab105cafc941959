import type { Outcome } from '../game/round'
import type { Setup } from '../game/setup'
import { dayOf } from './days'
import type { Entry } from './entry'
import { streakOf, type Step, type Streak } from './streak'

/** How a player stands with the daily secret of one game in one language. */
export interface DailyStanding {
  game: string
  language?: string
  /** Of today's first round; null while there is none. */
  today: Outcome | null
  days: number
  wins: number
  /** In days. */
  streak: Streak
}

/** `words-5|en`, or `bulls-classic`: there is one secret a day for each. */
export function dailyKey({ game, language }: Setup): string {
  return language ? `${game}|${language}` : game
}

/** From the first round of each day. A day left out breaks the streak; today is still open. */
export function dailyStandingOf(
  setup: Setup,
  firsts: ReadonlyMap<string, Entry>,
  today: string,
): DailyStanding {
  const entries = [...firsts.values()].sort((a, b) => (a.date < b.date ? -1 : 1))
  const steps: Step[] = []
  let lastDay = -Infinity
  for (const { date, outcome, hinted } of entries) {
    if (dayOf(date) > lastDay + 1) steps.push('breaks')
    steps.push(outcome !== 'won' ? 'breaks' : hinted ? 'leaves' : 'extends')
    lastDay = dayOf(date)
  }
  if (dayOf(today) > lastDay + 1) steps.push('breaks')
  return {
    game: setup.game,
    language: setup.language,
    today: firsts.get(today)?.outcome ?? null,
    days: entries.length,
    wins: entries.filter(({ outcome }) => outcome === 'won').length,
    streak: streakOf(steps),
  }
}
