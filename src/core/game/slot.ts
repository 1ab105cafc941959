import type { Play } from './play'
import type { Setup } from './setup'

/** The day whose secret a play has; null if it is no daily. */
export function dailyDateOf({ round, began }: Pick<Play, 'round' | 'began'>): string | null {
  return round.day ?? (round.origin === 'daily' ? (began?.date ?? null) : null)
}

export function dailySlot({ game, language = '' }: Setup, date: string): string {
  return [game, language, date].join('|')
}

/** The key under which a play is saved: its game's id, but each daily has a place of its own. */
export function slotOf(play: Play): string {
  const date = dailyDateOf(play)
  return date === null ? play.setup.game : dailySlot(play.setup, date)
}
