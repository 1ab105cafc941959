import type { BrowserWindow } from 'electron'
import type { Storage } from '../storage/storage'

/** The first look comes this long after the page has started, to leave it the processor. */
const FIRST_AFTER_MS = 1000
const EVERY_MS = 5000
/** Where looking is slow, as on a network drive, it takes at most this share of the time. */
const SHARE = 1 / 50
const LONGEST_MS = 60_000

/** Takes in other computers' data now and then, and whenever the window gets the focus. */
export function watchForArrivals(window: BrowserWindow, storage: Storage): void {
  let timer = setTimeout(() => {
    window.on('focus', look)
    void look()
  }, FIRST_AFTER_MS)
  window.once('closed', () => clearTimeout(timer))

  async function look(): Promise<void> {
    clearTimeout(timer)
    const began = performance.now()
    try {
      await storage.look()
    } finally {
      const pause = Math.min(LONGEST_MS, Math.max(EVERY_MS, (performance.now() - began) / SHARE))
      clearTimeout(timer)
      if (!window.isDestroyed()) timer = setTimeout(look, pause)
    }
  }
}
