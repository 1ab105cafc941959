import { clipboard, type BrowserWindow } from 'electron'
import type { Profile, sessionVerbs } from '../../core/api/session'
import type { Handlers, Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import type { Context } from '../ipc/context'
import type { Storage } from '../storage/storage'
import { showMenu } from '../window/menu'
import type { PageState } from '../window/page-state'

export type SessionHandlers = Handlers<typeof sessionVerbs>

interface Needs {
  window: BrowserWindow
  storage: Storage
  context: Context
  page: PageState
  /** Also gives the window the current player's theme and zoom. */
  applyProfile: () => Profile
}

/** The session answers the other three itself. */
export function createSessionHandlers(
  needs: Needs,
): Omit<SessionHandlers, 'start' | 'logError' | 'readyToClose'> {
  const { window, storage, context, page, applyProfile } = needs
  const { players } = storage
  const withProfile = (done: Reply<void>): Reply<Profile> => (done.ok ? ok(applyProfile()) : done)
  return {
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
    removePlayer: async (id) => withProfile(await players.remove(id)),
    savePlay: ({ playerId, play, record }) => {
      page.playing(play.setup)
      return storage.savePlay(playerId, play, record)
    },
    saveBag: ({ playerId, key, bag }) => storage.saveBag(playerId, key, bag),
    loadWords: ({ language, kind, length }) => context.loadWords(language, kind, length),
    showMenu: ({ items, at }) =>
      showMenu(window, items, at, (id) => context.send('menuChosen', id)),
    fileChosen: async (choice) => (await import('../window/file-dialogs')).fileChosen(choice),
    givenFiles: async () =>
      (await import('../disk/given-files')).readGivenFiles(page.takeFiles(), (cause) =>
        page.notify(cause),
      ),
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
