import { protocol } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'

const SCHEME = 'pinwise'

/** The folder beside `out/main` that each host serves. */
const FOLDERS = new Map([
  ['app', 'renderer'],
  ['manual', 'manual'],
])

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'worker'].map((kind) => `${kind}-src 'self'`),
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

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = fileOf(url, join(import.meta.dirname, '..'))
    const body = file && (await readFile(file).catch(() => null))
    if (!body) return new Response(null, { status: 404 })
    const headers = {
      'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Security-Policy': POLICY,
      'X-Content-Type-Options': 'nosniff',
    }
    return new Response(body, { headers })
  })
}
