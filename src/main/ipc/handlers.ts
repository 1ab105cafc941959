// This file is loaded before the window opens, so zod and the storage reach it only through `Parts`.
import { clipboard, ipcMain, type BrowserWindow } from 'electron'
import type { Verbs } from '../../core/api'
import { CHANNELS } from '../../core/api/channels'
import type { Profile, sessionVerbs } from '../../core/api/session'
import type { Handlers, Reply } from '../../core/api/verb'
import { ok } from '../../core/result'
import type { Context } from './context'
import type { PageState } from '../window/page-state'
import type { Storage } from '../storage/storage'
import { showMenu } from '../window/menu'
import { GAME_PAGE } from '../window/pages'

/** The verbs that are answered in another file. */
type Given = Exclude<keyof Verbs, keyof typeof sessionVerbs> | 'start' | 'logError' | 'readyToClose'

export interface Parts {
  verbs: Verbs
  given: Pick<Handlers<Verbs>, Given>
  storage: Storage
  context: Context
  page: PageState
  /** Also gives the window the current player's theme and zoom. */
  applyProfile: () => Profile
  onError: (error: unknown) => void
}

/**
 * All that the page asks passes here: a known verb, with an argument that its schema accepts.
 * Calls wait until the function that this gives has been called.
 */
export function answerCalls(window: BrowserWindow): (parts: Parts) => void {
  const contents = window.webContents
  const { promise, resolve: connect } = Promise.withResolvers<Parts>()
  const ready = promise.then((parts) => ({ ...parts, handlers: handlersOf(window, parts) }))

  ipcMain.handle(CHANNELS.call, async ({ senderFrame }, name: keyof Verbs, argument: unknown) => {
    if (senderFrame !== contents.mainFrame || senderFrame.url.split('#')[0] !== GAME_PAGE)
      throw new Error('Only the game’s page may call main')
    const { verbs, handlers, onError } = await ready
    // A page that was lost meanwhile must not use up what its successor is to be told.
    if (contents.isCrashed()) return undefined
    try {
      if (!Object.hasOwn(verbs, name)) throw new Error(`Unknown verb: ${name}`)
      const parsed = verbs[name].argument.safeParse(argument)
      if (!parsed.success) throw new Error(`Refused ${name}: ${parsed.error.message}`)
      return await (handlers[name] as (value: unknown) => unknown)(parsed.data)
    } catch (error) {
      onError(error)
      throw error
    }
  })
  return connect
}

function handlersOf(window: BrowserWindow, parts: Parts): Handlers<Verbs> {
  const { given, storage, context, page, applyProfile } = parts
  const { players } = storage
  const withProfile = (done: Reply<void>): Reply<Profile> => (done.ok ? ok(applyProfile()) : done)
  return {
    ...given,
    saveSettings: ({ playerId, changes }) => {
      page.settingsChanged(changes)
      const saved = players.changeSettings(playerId, changes)
      applyProfile()
      return saved
    },
    enterPlayer: async (name) => withProfile(await players.enter(name)),
    addPlayer: async (name) => {
      const player = players.named(name)
      if (player.ok) await players.add([player.value])
      return player
    },
    switchPlayer: async (id) => withProfile(await players.switchTo(id)),
    renamePlayer: async ({ playerId, name }) => withProfile(await players.rename(playerId, name)),
    removePlayer: async (id) => withProfile(await storage.removePlayer(id)),
    savePlay: ({ playerId, play, record }) => {
      page.playing(play.setup)
      return storage.savePlay(playerId, play, record)
    },
    saveBag: ({ playerId, key, bag }) => storage.saveBag(playerId, key, bag),
    loadProgress: (playerId) => storage.progress.of(playerId),
    saveProgress: ({ playerId, change }) => storage.saveProgress(playerId, change),
    loadWords: ({ language, kind, length }) => context.loadWords(language, kind, length),
    showMenu: ({ items, at }) =>
      showMenu(window, items, at, (id) => context.send('menuChosen', id)),
    copyText: (text) => clipboard.writeText(text),
    readClipboard: () => clipboard.readText(),
    openManual: async () =>
      (await import('../window/manual')).openManual(
        storage.profile().settings.zoom,
        (await context.translator()).language,
      ),
    readManual: async (page) =>
      (await import('../window/manual')).readManual(page, (await context.translator()).language),
    quit: () => window.close(),
  }
}
