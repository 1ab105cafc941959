import type { progressVerbs } from '../../core/api/progress'
import type { Handlers } from '../../core/api/verb'
import { stampOf } from '../../core/basics/stamp'
import type { Context } from '../ipc/context'

export function createProgressHandlers({
  facts,
  progress,
}: Context): Handlers<typeof progressVerbs> {
  return {
    facts,
    async settle({ playerId, id, settled }) {
      progress.settle(playerId, id, stampOf(new Date()), settled)
      await progress.save()
    },
    kept: ({ playerId, topic }) => Object.fromEntries(progress.list(playerId, topic)),
    async keep({ playerId, topic, key, value }) {
      if (value === null) progress.delete(playerId, topic, key)
      else progress.set(playerId, topic, key, value)
      await progress.save()
    },
  }
}
