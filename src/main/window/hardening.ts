import { app, session, type WebPreferences } from 'electron'
import { DEV_SERVER, GAME_PAGE, MANUAL } from './pages'

export const SAFE_PREFERENCES = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // The spell checker downloads its dictionaries.
  spellcheck: false,
} satisfies WebPreferences

/** Pages stay where they are, open nothing, are granted nothing and reach no network. */
export function harden(): void {
  const shared = session.defaultSession
  shared.setPermissionRequestHandler((_page, _permission, answer) => answer(false))
  shared.setPermissionCheckHandler(() => false)
  shared.setSpellCheckerEnabled(false)
  shared.setSpellCheckerLanguages([])
  shared.on('will-download', (event) => event.preventDefault())

  app.on('web-contents-created', (_event, page) => {
    page.setWindowOpenHandler(() => ({ action: 'deny' }))
    page.on('will-attach-webview', (event) => event.preventDefault())
    page.on('will-frame-navigate', (event) => {
      const withinManual = [page.getURL(), event.url].every((url) => url.startsWith(MANUAL))
      const hotReload = DEV_SERVER && event.url === GAME_PAGE
      if (!withinManual && !hotReload) event.preventDefault()
    })
  })
}
