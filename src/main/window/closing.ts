import { app, type BrowserWindow } from 'electron'
import { readFileSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'

const PAGE_LIMIT_MS = 2000

/**
 * Holds the window open until the page has saved, or its time is up, and `finish` has written the
 * rest and says that it may close; an error leaves it open. Gives the function that the page's answer calls.
 */
export function saveBeforeClosing(
  window: BrowserWindow,
  askPage: () => boolean,
  finish: () => Promise<boolean>,
): () => void {
  let answer: PromiseWithResolvers<void> | undefined
  window.on('close', async (event) => {
    event.preventDefault()
    if (answer) return
    answer = Promise.withResolvers()
    try {
      if (askPage()) await Promise.race([answer.promise, pause(PAGE_LIMIT_MS)])
      if (!(await finish())) return
      if (process.platform === 'linux') app.once('quit', endSurely)
      window.destroy()
    } finally {
      answer = undefined
    }
  })
  // Windows gives no `close` when it shuts down, and ends the process right after `session-end`.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    window.close()
  })
  return () => answer?.resolve()
}

/**
 * As it ends, Chromium waits for the speech service, for ever if that hangs, and by then no timer of
 * ours runs. All is saved, so a process that has used the service leaves before that.
 */
function endSurely(): void {
  if (!readFileSync('/proc/self/maps', 'latin1').includes('libspeechd')) return
  app.releaseSingleInstanceLock()
  // Electron's `process.exit` would take Chromium's way out.
  ;(process as unknown as { reallyExit: (code: number) => never }).reallyExit(0)
}
