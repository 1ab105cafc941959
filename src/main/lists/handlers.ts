import type { listVerbs } from '../../core/api/lists'
import type { Handlers } from '../../core/api/verb'
import type { Context } from '../context'

export function createListHandlers(_context: Context): Handlers<typeof listVerbs> {
  return {
    loadOwnList: () => {
      throw new Error('loadOwnList is not built yet')
    },
  }
}
