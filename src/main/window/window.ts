import { app, BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron'
import { join } from 'node:path'
import icon from '../../../resources/icon-small.png?asset'
import { CHANNELS } from '../../core/api/channels'
import type { Gate } from '../ipc/gate'
import { SAFE_PREFERENCES } from './hardening'
import { GAME_PAGE } from './pages'
import { USUAL_SIZE } from './placement'

/** Starts the page in a hidden window. What it asks waits until `connect` is given the gate. */
export function createWindow(): { window: BrowserWindow; connect: (gate: Gate) => void } {
  const window = new BrowserWindow({
    ...USUAL_SIZE,
    show: false,
    title: app.getName(),
    icon,
    webPreferences: {
      ...SAFE_PREFERENCES,
      // From the second start on, the page's script comes compiled.
      v8CacheOptions: 'bypassHeatCheckAndEagerCompile',
      preload: join(import.meta.dirname, '../preload/index.cjs'),
    },
  })
  const page = window.webContents
  const { promise: gate, resolve: connect } = Promise.withResolvers<Gate>()
  const isGame = ({ sender, senderFrame }: IpcMainInvokeEvent): boolean =>
    sender === page && senderFrame === page.mainFrame && senderFrame.url.split('#')[0] === GAME_PAGE

  ipcMain.handle(CHANNELS.call, async (event, name: unknown, argument: unknown) => {
    if (!isGame(event)) throw new Error('Only the game’s page may call main')
    const pass = await gate
    // A page that was lost meanwhile must not use up what its successor is to be told.
    return page.isCrashed() ? undefined : pass(name, argument)
  })
  // The manual may still be open.
  window.once('closed', () => app.quit())
  // Loading fails when the window is closed or crashes first, and both are dealt with elsewhere.
  window.loadURL(GAME_PAGE).catch(() => {})
  return { window, connect }
}
