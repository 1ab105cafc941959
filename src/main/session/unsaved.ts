import { dialog, type BrowserWindow } from 'electron'
import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import type { Context } from '../ipc/context'

const [EXPORT, CLOSE, STAY] = [0, 1, 2]

/** Asks before anything that no folder has taken is lost. Gives whether the window may close. */
export async function mayCloseUnsaved(window: BrowserWindow, context: Context): Promise<boolean> {
  const { storage, history } = context
  let detail: string | undefined
  while (!storage.isSafe) {
    const t = await context.translator()
    const count = history.pending.filter(({ kind }) => kind === 'played').length
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t('data.unsaved.message', { count }),
      detail: detail ?? t('data.unsaved.detail'),
      buttons: [t('data.unsaved.export'), t('data.unsaved.close'), t('data.unsaved.stay')],
      defaultId: EXPORT,
      cancelId: STAY,
      noLink: true,
    })
    if (response !== EXPORT) return response === CLOSE
    const rescued = await rescue(context)
    if (rescued.ok && rescued.value) return true
    detail = rescued.ok ? undefined : t(rescued.error.key, rescued.error.values)
  }
  return true
}

/** A CSV file holds only results, so a data folder with everything is put beside it. */
async function rescue(context: Context): Promise<Reply<boolean>> {
  const [{ exportByDialog }, { bring }, { foldersOf }] = await Promise.all([
    import('../stats/transfer'),
    import('../storage/bring'),
    import('../storage/folders'),
  ])
  const exported = await exportByDialog(context, ',')
  if (!exported.ok) return exported
  if (!exported.value) return ok(false)
  const beside = foldersOf(exported.value.path.replace(/(\.csv)?$/i, '-data'))
  const brought = beside.ok ? await bring(context.storage, beside.value) : beside
  return brought.ok ? ok(true) : brought
}
