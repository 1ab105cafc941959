const DAY_MS = 86_400_000
const EPOCH = Date.UTC(2026, 0, 1)

/** Calendar days since 2026-01-01, negative before it. Counted in UTC, where no day is shorter. */
export function dayNumber(date: string): number {
  return (Date.parse(`${date}T00:00:00Z`) - EPOCH) / DAY_MS
}

export function dateOfDay(day: number): string {
  return new Date(EPOCH + day * DAY_MS).toISOString().slice(0, 10)
}

/** `25 December 2026` */
export function dateName(date: string, language: string): string {
  const format = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' })
  return format.format(Date.parse(`${date}T00:00:00Z`))
}
