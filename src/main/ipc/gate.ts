import * as z from 'zod'
import type { Verbs } from '../../core/api'
import { VERB_GROUPS } from '../../core/api/channels'
import { sessionVerbs } from '../../core/api/session'
import type { Handlers } from '../../core/api/verb'
import type { Context } from './context'

export type Gate = (name: unknown, argument: unknown) => Promise<unknown>

/** Verbs, and their handlers under the same names. */
type Group = [verbs: Partial<Verbs>, handlers: object]

function isVerb(name: unknown): name is keyof Verbs {
  return typeof name === 'string' && Object.hasOwn(VERB_GROUPS, name)
}

/** All that the page asks passes here: a known verb, with an argument that its schema accepts. */
export function makeGate(
  session: Handlers<typeof sessionVerbs>,
  context: Context,
  onError: (error: unknown) => void,
): Gate {
  const loaders = {
    session: async (): Promise<Group> => [sessionVerbs, session],
    stats: async (): Promise<Group> => [
      (await import('../../core/api/stats')).statsVerbs,
      (await import('../stats/handlers')).createStatsHandlers(context),
    ],
    lists: async (): Promise<Group> => [
      (await import('../../core/api/lists')).listVerbs,
      (await import('../lists/handlers')).createListHandlers(context),
    ],
    sheets: async (): Promise<Group> => [
      (await import('../../core/api/sheets')).sheetVerbs,
      (await import('../sheets/handlers')).createSheetHandlers(context),
    ],
    class: async (): Promise<Group> => [
      (await import('../../core/api/class')).classVerbs,
      (await import('../class/handlers')).createClassHandlers(context),
    ],
  }
  const loaded: Partial<Record<keyof typeof loaders, Promise<Group>>> = {}

  return async (name, argument) => {
    try {
      if (!isVerb(name)) throw new Error(`Unknown verb: ${String(name)}`)
      const group = VERB_GROUPS[name]
      const [verbs, handlers] = await (loaded[group] ??= loaders[group]())
      const parsed = (verbs as Verbs)[name].argument.safeParse(argument)
      if (!parsed.success) throw new Error(`Refused ${name}: ${z.prettifyError(parsed.error)}`)
      return await (handlers as Record<keyof Verbs, (value: unknown) => unknown>)[name](parsed.data)
    } catch (error) {
      onError(error)
      throw error
    }
  }
}
