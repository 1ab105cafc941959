import type { Play } from './play'
import { statusOf } from './round'
import { slotsInTime } from './slot'

/** What a hint would take from the player now; null if the round does not count as it is. */
export function hintCostOf(play: Play): 'bests' | 'streak' | null {
  const { round, unrecorded, practice } = play
  if (unrecorded || practice || round.origin === 'person' || statusOf(round).hinted) return null
  if (round.origin !== 'daily') return 'bests'
  return slotsInTime([play]).size > 0 ? 'streak' : null
}
