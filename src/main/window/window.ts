import { app, BrowserWindow } from 'electron'
import { join } from 'node:path'
import icon from '../../../resources/icon-small.png?asset'
import { SAFE_PREFERENCES } from './hardening'
import { GAME_PAGE } from './pages'
import { USUAL_SIZE } from './placement'

/** Starts the page in a hidden window. */
export function createWindow(): BrowserWindow {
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
  // The manual may still be open.
  window.once('closed', () => app.quit())
  // Loading fails when the window is closed or crashes first, and both are dealt with elsewhere.
  window.loadURL(GAME_PAGE).catch(() => {})
  return window
}
