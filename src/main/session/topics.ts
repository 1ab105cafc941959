import { TOPICS, type Topic, type VerbsOf } from '../../core/api'
import type { Handlers } from '../../core/api/verb'
import type { Context } from '../ipc/context'
import type { Answers } from '../ipc/gate'

type Later = Exclude<Topic, 'session'>

/** What the first board does not need is loaded when the page first asks for it. */
const HANDLERS: { [Name in Later]: (context: Context) => Promise<Handlers<VerbsOf<Name>>> } = {
  data: async (context) => (await import('./data')).createDataHandlers(context),
  progress: async (context) => (await import('./progress')).createProgressHandlers(context),
  stats: async (context) => (await import('../stats/handlers')).createStatsHandlers(context),
  lists: async (context) => (await import('../lists/handlers')).createListHandlers(context),
  class: async (context) => (await import('../class/handlers')).createClassHandlers(context),
  training: async (context) =>
    (await import('../training/handlers')).createTrainingHandlers(context),
  sheets: async (context) => (await import('../sheets/handlers')).createSheetHandlers(context),
}

export async function loadTopic(topic: Later, context: Context): Promise<Answers> {
  return { verbs: await TOPICS[topic](), handlers: await HANDLERS[topic](context) }
}
