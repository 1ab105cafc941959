import { dialog, type BrowserWindow } from 'electron'
import type { Context } from '../ipc/context'

const [EXPORT, CLOSE, STAY] = [0, 1, 2]

/** Asks before results that no folder has taken are lost. Gives whether the window may close. */
export async function mayCloseUnsaved(window: BrowserWindow, context: Context): Promise<boolean> {
  const { unwritten } = context.history
  let detail: string | undefined
  while (!unwritten.isSafe) {
    const t = await context.translator()
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t('data.unsaved.message', { count: unwritten.records.length }),
      detail: detail ?? t('data.unsaved.detail'),
      buttons: [t('data.unsaved.export'), t('data.unsaved.close'), t('data.unsaved.stay')],
      defaultId: EXPORT,
      cancelId: STAY,
      noLink: true,
    })
    if (response !== EXPORT) return response === CLOSE
    const { exportByDialog } = await import('../stats/transfer')
    const exported = await exportByDialog(context, ',')
    if (exported.ok && exported.value) return true
    detail = exported.ok ? undefined : t(exported.error.key, exported.error.values)
  }
  return true
}
