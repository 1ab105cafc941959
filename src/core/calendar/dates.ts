import { dayOf, makeDate } from '../basics/days'

/** The day of the first daily secrets. */
export const FIRST_DATE = '2026-01-01'

/** Why a typed date has no daily secret that can be opened; null if it has one. */
export function dateFault(date: string, today: string): 'form' | 'early' | 'future' | null {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number)
  if (makeDate(year, month, day) !== date) return 'form'
  if (date < FIRST_DATE) return 'early'
  return date > today ? 'future' : null
}

/** Whether a day has begun somewhere on Earth: clocks there differ by up to 26 hours. */
export function hasBegunSomewhere(date: string, today: string): boolean {
  return date >= FIRST_DATE && dayOf(date) <= dayOf(today) + 2
}

/** Until the next local midnight, also on the days when the clocks change. */
export function msToNextSecret(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime()
}
