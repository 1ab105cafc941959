import { app, type BrowserWindow } from 'electron'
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
      if (process.platform === 'linux') endSurely()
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
 * As it ends, Chromium waits for the speech service, for ever if that hangs. By then no timer of
 * ours runs, so a child watches for two seconds whether it still has this process for a parent.
 */
function endSurely(): void {
  app.releaseSingleInstanceLock()
  const orphaned = `! grep -q "^PPid:.${process.pid}$" /proc/$$/status`
  const watch = `for _ in $(seq 10); do sleep 0.2; ${orphaned} && exit; done; kill -9 ${process.pid}`
  const { spawn } = process.getBuiltinModule('node:child_process')
  spawn('/bin/sh', ['-c', watch], { stdio: 'ignore', cwd: '/' }).on('error', () => {})
}
