// Days are counted on the calendar alone, so daylight saving cannot stretch or skip one.

const DAY_MS = 86_400_000

/** The time of a result from a file that has only dates. */
export const NO_TIME = '00:00:00'

/** Days since 1970-01-01. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY_MS
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10)
}

/** null if the calendar has no such day. */
export function makeDate(year: number, month: number, day: number): string | null {
  const date = `${String(year).padStart(4, '0')}-${twoDigits(month)}-${twoDigits(day)}`
  const found = dayOf(date)
  return !Number.isNaN(found) && dateOfDay(found) === date ? date : null
}

export function twoDigits(number: number): string {
  return String(number).padStart(2, '0')
}
