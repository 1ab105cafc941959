import type { Play } from './play'
import type { Round } from './round'
import type { Setup } from './setup'

/** As much of a play as is known before its secret is. */
type Planned = Pick<Play, 'setup' | 'began' | 'practice'> & { round: Pick<Round, 'origin' | 'day'> }

/** The day whose secret a play has; null if it is no daily. */
export function dailyDateOf({ round, began }: Omit<Planned, 'setup'>): string | null {
  return round.day ?? (round.origin === 'daily' ? (began?.date ?? null) : null)
}

export function dailySlot({ game, language = '' }: Setup, date: string): string {
  return [game, language, date].join('|')
}

export function practiceSlot(list: string): string {
  return `list|${list}`
}

/** The key under which a play is saved: its game's id, but a daily or a list played through has its own. */
export function slotOf(play: Planned): string {
  if (play.practice) return practiceSlot(play.setup.list ?? '')
  const date = dailyDateOf(play)
  return date === null ? play.setup.game : dailySlot(play.setup, date)
}

/** A daily that was begun after its day. */
export function isLatePlay({ round, began }: Play): boolean {
  return round.day !== undefined && round.day < (began?.date ?? '')
}

/** The places of those saved dailies that were begun in time, and so still count for a streak. */
export function slotsInTime(plays: readonly Play[]): Set<string> {
  const inTime = ({ round, began }: Play): boolean =>
    round.origin === 'daily' && (round.day === undefined || round.day > (began?.date ?? ''))
  return new Set(plays.filter(inTime).map(slotOf))
}
