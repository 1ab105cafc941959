import type { Setup } from '../game/setup'
import { resultText } from './results'
import type { DayResult } from '../stats/daily'
import { dateText } from './stats'
import type { Translator } from '../text/translator'
import { msToNextSecret } from '../calendar/dates'
import type { CalendarDay } from '../calendar/month'

function dayResultText(t: Translator, result: DayResult, setup: Setup): string {
  return resultText(t, { ...result, won: result.outcome === 'won' }, setup)
}

/** `Sunday, March 1, 2026: Solved in 4 guesses` */
export function dayName(t: Translator, { date, state, result }: CalendarDay, setup: Setup): string {
  return t(result?.late ? 'daily.day.late' : 'daily.day', {
    date: dateText(t, date, { dateStyle: 'full' }),
    state: result ? dayResultText(t, result, setup) : t('daily.state', { state }),
  })
}

export function nextSecretText(t: Translator, now: Date): string {
  const minutes = Math.ceil(msToNextSecret(now) / 60_000)
  const hours = Math.floor(minutes / 60)
  if (hours === 0) return t('daily.next.minutes', { minutes })
  return minutes % 60 === 0
    ? t('daily.next.hours', { hours })
    : t('daily.next', { hours, minutes: minutes % 60 })
}
