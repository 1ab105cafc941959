import type * as z from 'zod'
import type { classVerbs } from './api/class'
import type { listVerbs } from './api/lists'
import type { SessionEvents, sessionVerbs } from './api/session'
import type { sheetVerbs } from './api/sheets'
import type { StatsEvents, statsVerbs } from './api/stats'
import type { AnswerOf } from './api/verb'

/** Everything the window can ask of main. */
export type Verbs = typeof sessionVerbs &
  typeof statsVerbs &
  typeof listVerbs &
  typeof classVerbs &
  typeof sheetVerbs

/** Main loads a group's schemas and handlers when one of its verbs is first asked. */
export type VerbGroups = Record<keyof typeof sessionVerbs, 'session'> &
  Record<keyof typeof statsVerbs, 'stats'> &
  Record<keyof typeof listVerbs, 'lists'> &
  Record<keyof typeof classVerbs, 'class'> &
  Record<keyof typeof sheetVerbs, 'sheets'>

/** Everything main can tell the window unasked, with what it carries. */
export type Events = SessionEvents & StatsEvents

/** `window.pinwise`. `on` returns the function that stops listening. */
export type Api = {
  [Name in keyof Verbs]: (
    argument: z.input<Verbs[Name]['argument']>,
  ) => Promise<AnswerOf<Verbs[Name]>>
} & {
  on: <Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void) => () => void
}
