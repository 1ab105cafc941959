// This file is loaded before the window opens, so schemas and handlers reach it only through `connect`.
import { ipcMain, type BrowserWindow } from 'electron'
import type { Topic } from '../../core/api'
import { CHANNELS, VERB_NAMES } from '../../core/api/channels'
import type { Verb } from '../../core/api/verb'
import { GAME_PAGE } from '../window/pages'

/** The verbs of one topic, and a handler for each. */
export interface Answers {
  verbs: Record<string, Verb>
  handlers: Record<string, (argument: never) => unknown>
}

export interface Answerer {
  /** Asked once for each topic, when the page first calls one of its verbs. */
  load: (topic: Topic) => Promise<Answers>
  onError: (error: unknown) => void
}

const TOPIC_OF = new Map<unknown, Topic>(
  Object.entries(VERB_NAMES).flatMap(([topic, names]) =>
    names.map((name) => [name, topic as Topic] as const),
  ),
)

/**
 * All that the page asks passes here: a known verb, with an argument that its schema accepts.
 * Calls wait until the function that this gives has been called.
 */
export function answerCalls(window: BrowserWindow): (answerer: Answerer) => void {
  const contents = window.webContents
  const { promise: connected, resolve: connect } = Promise.withResolvers<Answerer>()
  const loaded: Partial<Record<Topic, Promise<Answers>>> = {}

  ipcMain.handle(CHANNELS.call, async ({ senderFrame }, name: string, argument: unknown) => {
    if (senderFrame !== contents.mainFrame || senderFrame.url.split('#')[0] !== GAME_PAGE)
      throw new Error('Only the game’s page may call main')
    const { load, onError } = await connected
    try {
      const topic = TOPIC_OF.get(name)
      if (!topic) throw new Error(`Unknown verb: ${name}`)
      const { verbs, handlers } = await (loaded[topic] ??= load(topic))
      // A page that was lost meanwhile must not use up what its successor is to be told.
      if (!contents.isDestroyed() && contents.isCrashed()) return undefined
      const parsed = verbs[name]!.argument.safeParse(argument)
      if (!parsed.success) throw new Error(`Refused ${name}: ${parsed.error.message}`)
      return await handlers[name]!(parsed.data as never)
    } catch (error) {
      onError(error)
      throw error
    }
  })
  return connect
}
