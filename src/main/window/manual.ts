import { app, BrowserWindow, nativeTheme, screen, type Input } from 'electron'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import icon from '../../../resources/icon-small.png?asset'
import { latinKey } from '../../core/keys'
import { DEFAULT_LANGUAGE } from '../../core/text/languages'
import { SAFE_PREFERENCES } from './hardening'
import { MANUAL } from './pages'

let manual: BrowserWindow | undefined

function pathOf(page: string, language: string): string {
  return language === DEFAULT_LANGUAGE ? page : `${language}/${page}`
}

export function readManual(page: string, language: string): Promise<string> {
  return readFile(join(app.getAppPath(), 'out/manual', pathOf(page, language)), 'utf8')
}

/** The window has no menu, so it answers the keys that a reader expects of a browser. */
function actionFor(window: BrowserWindow, input: Input): (() => void) | undefined {
  const page = window.webContents
  const zoom = (level: number) => () => page.setZoomLevel(Math.max(-2, Math.min(level, 5)))
  const keys: Record<string, () => void> = {
    Escape: () => window.close(),
    'Ctrl+w': () => window.close(),
    'Alt+ArrowLeft': () => page.navigationHistory.goBack(),
    'Alt+ArrowRight': () => page.navigationHistory.goForward(),
    'Ctrl++': zoom(page.getZoomLevel() + 1),
    'Ctrl+=': zoom(page.getZoomLevel() + 1),
    'Ctrl+-': zoom(page.getZoomLevel() - 1),
    'Ctrl+0': zoom(0),
  }
  const modifier = input.control || input.meta ? 'Ctrl+' : input.alt ? 'Alt+' : ''
  return keys[modifier + latinKey(input)]
}

/** Shows the offline manual in a window of its own at the player's zoom, or brings that window to the front. */
export async function openManual(zoom: number, language: string): Promise<void> {
  if (manual) {
    if (manual.isMinimized()) manual.restore()
    return manual.focus()
  }
  const room = screen.getDisplayNearestPoint(screen.getCursorScreenPoint()).workAreaSize
  const window = new BrowserWindow({
    width: Math.min(1080, room.width),
    height: Math.min(820, room.height),
    minWidth: 420,
    minHeight: 400,
    icon,
    // The colour of the page, so that the window does not flash while it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141a17' : '#fbf8f0',
    // No preload: the pages are static and can ask nothing of the app.
    webPreferences: SAFE_PREFERENCES,
  })
  manual = window
  window.removeMenu()
  window.once('closed', () => (manual = undefined))
  window.webContents.on('before-input-event', (event, input) => {
    const action = input.type === 'keyDown' && actionFor(window, input)
    if (!action) return
    event.preventDefault()
    action()
  })
  await window.loadURL(MANUAL + pathOf('index.html', language)).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error
  })
  if (!window.isDestroyed()) window.webContents.setZoomFactor(zoom)
}
