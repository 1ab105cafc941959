import type * as z from 'zod'
import { classVerbs } from './api/class'
import { listVerbs } from './api/lists'
import { sessionVerbs, type SessionEvents } from './api/session'
import { sheetVerbs } from './api/sheets'
import { statsVerbs, type StatsEvents } from './api/stats'
import type { AnswerOf } from './api/verb'

/** Everything the window can ask of main. */
export const verbs = { ...sessionVerbs, ...statsVerbs, ...listVerbs, ...classVerbs, ...sheetVerbs }

export type Verbs = typeof verbs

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
