import type { statsVerbs } from '../../core/api/stats'
import type { Handlers } from '../../core/api/verb'
import type { Context } from '../context'

export function createStatsHandlers(_context: Context): Handlers<typeof statsVerbs> {
  return { bests: () => ({}) }
}
