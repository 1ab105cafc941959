import { app, BrowserWindow } from 'electron'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import icon from '../../../resources/icon-small.png?asset'
import { SAFE_PREFERENCES } from './hardening'
import { GAME_PAGE } from './pages'
import { USUAL_SIZE } from './placement'

/** The disk belongs to the start until then. */
const TIDY_AFTER_MS = 3000

/** Starts the page in a hidden window. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    ...USUAL_SIZE,
    show: false,
    title: app.getName(),
    icon,
    // As on the other systems: `Frame` keeps the window on the screen, and tests choose any size.
    enableLargerThanScreen: true,
    webPreferences: {
      ...SAFE_PREFERENCES,
      // From the second start on, the page's script comes compiled.
      v8CacheOptions: 'bypassHeatCheckAndEagerCompile',
      preload: join(import.meta.dirname, '../preload/index.cjs'),
    },
  })
  void tendPortableExe(window)
  // The manual may still be open.
  window.once('closed', () => app.quit())
  // Loading fails when the window is closed or crashes first, and both are dealt with elsewhere.
  window.loadURL(GAME_PAGE).catch(() => {})
  return window
}

async function tendPortableExe(window: BrowserWindow): Promise<void> {
  const exe = process.env.PORTABLE_EXECUTABLE_FILE
  if (process.platform !== 'win32' || !exe) return
  const { pinTo, removeLeftovers } = await import('./portable-exe')
  pinTo(window, exe)
  await pause(TIDY_AFTER_MS)
  await removeLeftovers(dirname(dirname(dirname(process.execPath))))
}
