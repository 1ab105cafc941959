import { protocol } from 'electron'
import { join, sep } from 'node:path'
import { NEVER_ANSWERED } from '../../core/api/channels'

const SCHEME = 'pinwise'
/** Chromium's code. */
const FILE_NOT_FOUND = -6

/** The folder beside `out/main` that each host serves. */
const FOLDERS = new Map([
  ['app', 'renderer'],
  ['manual', 'manual'],
])

const POLICY = [
  "default-src 'none'",
  // The solver's scorer is WebAssembly. This allows no `eval` of JavaScript.
  "script-src 'self' 'wasm-unsafe-eval'",
  // The silence with which the sound device is opened.
  'media-src data:',
  ...['style', 'font', 'img', 'worker'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ')

/** Under `npm run dev` the page comes from Vite, for hot reload. */
export const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined
export const GAME_PAGE = `${DEV_SERVER ?? `${SCHEME}://app`}/index.html`
export const MANUAL = `${SCHEME}://manual/`

/** Must come before Electron is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
}

/** The file that an address names; null for anything outside the pages' folders in `out`. */
export function fileOf(address: string, out: string): string | null {
  try {
    const { host, pathname } = new URL(address)
    const folder = FOLDERS.get(host)
    if (!folder) return null
    const file = join(out, folder, decodeURIComponent(pathname))
    return file.startsWith(join(out, folder) + sep) ? file : null
  } catch {
    return null
  }
}

/**
 * `protocol.handle` is the newer way, but it loads all of `fetch` into main and streams each file
 * through it, which slows the start. Here Chromium reads the files itself.
 *
 * `onServed` hears when a page has been given its style sheet, the last file that its HTML names.
 */
export function servePages(onServed: () => void): void {
  const headers = { 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' }
  // A request fails once its callback is collected as garbage. Each load of the page leaves one.
  const unanswered: unknown[] = []
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    if (url === NEVER_ANSWERED) return void unanswered.push(answer)
    const path = fileOf(url, join(import.meta.dirname, '..'))
    answer(path ? { path, headers } : { error: FILE_NOT_FOUND })
    if (url.endsWith('.css')) setImmediate(onServed)
  })
}
