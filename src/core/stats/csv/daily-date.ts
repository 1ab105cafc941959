// The column `daily_date`, which scripts rely on.
import type { ModeOf, RecordedMode } from '../../game/mode'

/**
 * A daily's mode where its standing is not given, as in the files of version 1. They name the day
 * only if the round was not played in the ordinary way, and its own date then means "seen before".
 */
export function dailyModeOf(date: string, day?: string): Omit<ModeOf<'daily'>, 'sender'> {
  if (day === undefined || day > date)
    return { kind: 'daily', day: day ?? date, standing: 'onTime' }
  return { kind: 'daily', day, standing: day < date ? 'late' : 'again' }
}

export function dailyDateCell(mode: RecordedMode, date: string): string | undefined {
  if (mode.kind !== 'daily') return undefined
  return mode.day === date && mode.standing === 'onTime' ? undefined : mode.day
}
