import type { progressVerbs } from '../../core/api/progress'
import type { Handlers } from '../../core/api/verb'
import { KEPT } from '../../core/kept'
import type { Context } from '../ipc/context'
import { groupOf } from '../storage/state'

export function createProgressHandlers({ storage }: Context): Handlers<typeof progressVerbs> {
  const { state } = storage
  return {
    facts: (playerId) => storage.facts(playerId),
    settle: ({ playerId, id, settled }) => storage.settle(playerId, id, settled),
    kept: ({ playerId, topic }) =>
      Object.fromEntries(
        state
          .values(groupOf(`kept-${topic}`, playerId))
          .filter(([, value]) => KEPT[topic].safeParse(value).success),
      ),
    keep({ playerId, topic, key, value }) {
      state.set(groupOf(`kept-${topic}`, playerId), key, value)
      return storage.saveTheRest()
    },
  }
}
