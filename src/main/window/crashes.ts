import { dialog, type BrowserWindow } from 'electron'
import type { Translator } from '../../core/text/translator'

const MOST_CRASHES = 3
const WITHIN_MS = 60_000

/** Brings a crashed page back. After several crashes in a row, the player decides. */
export function reviveAfterCrashes(
  window: BrowserWindow,
  translator: () => Promise<Translator>,
  onCrash: (reason: string) => void,
): void {
  let crashes: number[] = []
  const revive = async (cause: string): Promise<void> => {
    if (window.isDestroyed()) return
    onCrash(`The window's process is gone: ${cause}`)
    crashes = [...crashes.filter((time) => Date.now() - time < WITHIN_MS), Date.now()]
    const t = await translator()
    if (crashes.length > MOST_CRASHES) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'error',
        message: t('error.keepsCrashing'),
        buttons: [t('error.tryAgain'), t('error.quit')],
        cancelId: 1,
      })
      if (response === 1) return window.close()
    }
    // Reloading from within the event would take main down too.
    setImmediate(() => window.isDestroyed() || window.webContents.reload())
  }
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) =>
    revive(`${reason} (${exitCode})`),
  )
  // The page has a head start on the session.
  if (window.webContents.isCrashed()) void revive('lost during the start')
}
