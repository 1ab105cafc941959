import { formatISO } from 'date-fns/formatISO'
import { parseISO } from 'date-fns/parseISO'
import { startOfISOWeek } from 'date-fns/startOfISOWeek'
import { subDays } from 'date-fns/subDays'

const dateOf = (day: Date): string => formatISO(day, { representation: 'date' })

/** The first of the 7 × n days that end with today. */
export function weeksBack(today: string, weeks: number): string {
  return dateOf(subDays(parseISO(today), 7 * weeks - 1))
}

export function mondayOf(date: string): string {
  return dateOf(startOfISOWeek(parseISO(date)))
}
