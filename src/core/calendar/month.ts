import { add } from 'date-fns/add'
import { parseISO } from 'date-fns/parseISO'
import { startOfWeek } from 'date-fns/startOfWeek'
import type { Day } from 'date-fns'
import { dateOf, dateOfDay, dayOf } from '../basics/days'
import type { DayResult } from '../stats/daily'
import { FIRST_DATE } from './dates'

export interface CalendarDay {
  date: string
  /** `missed` can still be played, but late; `open` is today, not yet begun. */
  state: 'future' | 'open' | 'missed' | 'unfinished' | DayResult['outcome']
  result?: DayResult
}

export interface DailyRecord {
  today: string
  /** By date. */
  results: Record<string, DayResult>
  isUnfinished: (date: string) => boolean
  /** Its secret was shown before any guess, which leaves no result. */
  isSeen: (date: string) => boolean
}

/** The first day of a date's week. `firstWeekday` is 0 for Sunday. */
export function weekStartOf(date: string, firstWeekday: number): string {
  const start = startOfWeek(parseISO(date), { weekStartsOn: firstWeekday as Day })
  return dateOf(start)
}

/** The month of a date in weeks, with null for the days of its neighbours. */
export function weeksOf(
  date: string,
  record: DailyRecord,
  firstWeekday: number,
): (CalendarDay | null)[][] {
  const first = dayOf(weekStartOf(`${date.slice(0, 7)}-01`, firstWeekday))
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const one = dateOfDay(first + 7 * week + weekday)
      return one.slice(0, 7) === date.slice(0, 7) ? calendarDayOf(one, record) : null
    }),
  )
  return weeks.filter((week) => week.some(Boolean))
}

function calendarDayOf(date: string, record: DailyRecord): CalendarDay {
  const result = record.results[date]
  if (result) return { date, state: result.outcome, result }
  if (record.isUnfinished(date)) return { date, state: 'unfinished' }
  if (record.isSeen(date)) return { date, state: 'ended' }
  if (date > record.today) return { date, state: 'future' }
  return { date, state: date === record.today ? 'open' : 'missed' }
}

/** The day so far away, or the nearest that has a secret. A month on from the 31st may be the 30th. */
export function moveBy(date: string, { days = 0, months = 0 }, today: string): string {
  const moved = dateOf(add(parseISO(date), { days, months }))
  if (moved > today) return today
  return moved < FIRST_DATE ? FIRST_DATE : moved
}
