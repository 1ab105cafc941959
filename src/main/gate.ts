import * as z from 'zod'
import { VERBS, type Verbs } from '../core/api'
import { listVerbs } from '../core/api/lists'
import type { sessionVerbs } from '../core/api/session'
import { statsVerbs } from '../core/api/stats'
import type { Handlers } from '../core/api/verb'
import type { Context } from './context'

export type Gate = (name: unknown, argument: unknown) => Promise<unknown>

function isVerb(name: unknown): name is keyof Verbs {
  return typeof name === 'string' && Object.hasOwn(VERBS, name)
}

/** All that the page asks passes here: a known verb, with an argument that its schema accepts. */
export function makeGate(
  session: Handlers<typeof sessionVerbs>,
  context: Context,
  onError: (error: unknown) => void,
): Gate {
  let stats: Promise<object> | undefined
  let lists: Promise<object> | undefined
  const handlersOf = (name: string): Promise<object> | object => {
    if (name in statsVerbs) {
      return (stats ??= import('./stats/handlers').then((it) => it.createStatsHandlers(context)))
    }
    if (name in listVerbs) {
      return (lists ??= import('./lists/handlers').then((it) => it.createListHandlers(context)))
    }
    return session
  }
  return async (name, argument) => {
    try {
      if (!isVerb(name)) throw new Error(`Unknown verb: ${String(name)}`)
      const parsed = VERBS[name].argument.safeParse(argument)
      if (!parsed.success) throw new Error(`Refused ${name}: ${z.prettifyError(parsed.error)}`)
      const handlers = (await handlersOf(name)) as Record<keyof Verbs, (value: unknown) => unknown>
      return await handlers[name](parsed.data)
    } catch (error) {
      onError(error)
      throw error
    }
  }
}
