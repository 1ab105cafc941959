import type * as z from 'zod/mini'
import type { DataEvents } from './api/data'
import type { KeptApi } from './api/progress'
import type { SessionEvents } from './api/session'
import type { StatsEvents } from './api/stats'
import type { AnswerOf } from './api/verb'

/** Everything the window can ask of main. A topic's schemas are loaded when it first asks. */
export const TOPICS = {
  session: async () => (await import('./api/session')).sessionVerbs,
  data: async () => (await import('./api/data')).dataVerbs,
  progress: async () => (await import('./api/progress')).progressVerbs,
  stats: async () => (await import('./api/stats')).statsVerbs,
  lists: async () => (await import('./api/lists')).listVerbs,
  class: async () => (await import('./api/class')).classVerbs,
  training: async () => (await import('./api/training')).trainingVerbs,
  sheets: async () => (await import('./api/sheets')).sheetVerbs,
}

export type Topic = keyof typeof TOPICS
export type VerbsOf<Name extends Topic> = Awaited<ReturnType<(typeof TOPICS)[Name]>>

type Verbs = VerbsOf<'session'> &
  Omit<VerbsOf<'progress'>, keyof KeptApi> &
  VerbsOf<'data'> &
  VerbsOf<'stats'> &
  VerbsOf<'lists'> &
  VerbsOf<'class'> &
  VerbsOf<'training'> &
  VerbsOf<'sheets'>

/** Everything main can tell the window unasked, with what it carries. */
export type Events = SessionEvents & DataEvents & StatsEvents

/** `window.pinwise`. `on` returns the function that stops listening. */
export type Api = {
  [Name in keyof Verbs]: (
    argument: z.input<Verbs[Name]['argument']>,
  ) => Promise<AnswerOf<Verbs[Name]>>
} & KeptApi & {
    /** Of a dropped file; empty if it is not on a disk. */
    pathOf: (file: object) => string
    on: <Name extends keyof Events>(
      name: Name,
      listener: (value: Events[Name]) => void,
    ) => () => void
  }
