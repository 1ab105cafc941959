/** A moment as the player's own clock and calendar showed it. */
export interface Stamp {
  /** `2026-12-25` */
  date: string
  /** `18:30:05` */
  time: string
  /** Minutes ahead of UTC. */
  offset: number
}

export function stampOf(moment: Date): Stamp {
  const offset = 0 - moment.getTimezoneOffset()
  const local = new Date(moment.getTime() + offset * 60_000).toISOString()
  return { date: local.slice(0, 10), time: local.slice(11, 19), offset }
}
