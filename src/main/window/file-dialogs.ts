import { dialog, type OpenDialogOptions, type SaveDialogOptions } from 'electron'
import { basename, dirname } from 'node:path'
import type { Front } from './front'

// The system draws these, so the built-in voice cannot read them. The window is told, and warns.

/** None if the player cancels. */
export async function chooseFiles(front: Front, options: OpenDialogOptions): Promise<string[]> {
  const window = front.window()
  if (!window) return []
  front.send('fileDialog', { key: 'access.fileDialog.open' })
  const { canceled, filePaths } = await dialog.showOpenDialog(window, options)
  return canceled ? [] : filePaths
}

/** null if the player cancels. */
export async function chooseSavePath(
  front: Front,
  options: SaveDialogOptions & { defaultPath: string },
): Promise<string | null> {
  const window = front.window()
  if (!window) return null
  const values = {
    file: basename(options.defaultPath),
    folder: basename(dirname(options.defaultPath)),
  }
  front.send('fileDialog', { key: 'access.fileDialog.save', values })
  const { canceled, filePath } = await dialog.showSaveDialog(window, options)
  return canceled || !filePath ? null : filePath
}
