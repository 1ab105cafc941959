// Days are counted on the calendar alone, so daylight saving cannot stretch or skip one.
import { addDays } from 'date-fns/addDays'
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays'
import { formatISO } from 'date-fns/formatISO'
import { isExists } from 'date-fns/isExists'
import { parseISO } from 'date-fns/parseISO'
import { startOfISOWeek } from 'date-fns/startOfISOWeek'

/** The time of a result from a file that has only dates. */
export const NO_TIME = '00:00:00'

const FIRST = '1970-01-01'

export const dateOf = (day: Date): string => formatISO(day, { representation: 'date' })

/** Days since 1970-01-01. */
export function dayOf(date: string): number {
  return differenceInCalendarDays(parseISO(date), parseISO(FIRST))
}

export function dateOfDay(day: number): string {
  return dateOf(addDays(parseISO(FIRST), day))
}

/** null if the calendar has no such day. */
export function makeDate(year: number, month: number, day: number): string | null {
  return isExists(year, month - 1, day) ? dateOf(new Date(year, month - 1, day)) : null
}

/** The first of the 7 × n days that end with today. */
export function weeksBack(today: string, weeks: number): string {
  return dateOf(addDays(parseISO(today), 1 - 7 * weeks))
}

export function mondayOf(date: string): string {
  return dateOf(startOfISOWeek(parseISO(date)))
}

export function twoDigits(number: number): string {
  return String(number).padStart(2, '0')
}
