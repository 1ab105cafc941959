// The built-in voice cannot read the system's dialogs, and on Linux their Enter does nothing. So
// whoever plays by ear gets the window's own chooser, and the system's only on request.
import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import { existsSync } from 'node:fs'
import { dirname, extname, join, parse } from 'node:path'
import type { FileChoice, FileOffer } from '../../core/api/files'
import type { Front } from './front'
import { firstFolder, foldersWith, usualFolders, withInner, type Folder } from './usual-folders'

interface Asked {
  title: string
  /** The first is what is wanted, unless the player chooses another. */
  filters: FileFilter[]
}

let recentFolder: string | undefined
let answer: ((choice: FileChoice) => void) | undefined

/** None if the player cancels. */
export async function chooseFiles(
  front: Front,
  { title, filters, several = false }: Asked & { several?: boolean },
): Promise<string[]> {
  const window = front.window()
  if (!window) return []
  if (front.playsByEar?.()) {
    const found = await foldersWith(filters[0]?.extensions ?? [], await nearFolders(front))
    const folders = found.map(({ name, files }) => ({ name, files }))
    const choice = await askPage(front, window, { does: 'open', title, several, folders })
    if (choice !== 'systemDialog') {
      if (choice === 'cancelled' || !('files' in choice)) return []
      const { path = '', files = [] } = found[choice.folder] ?? {}
      return files.filter((_, at) => choice.files.includes(at)).map((name) => join(path, name))
    }
    front.send('fileDialog', { key: 'access.fileDialog.open' })
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    filters,
    defaultPath: await firstFolder(recentFolder),
    properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
  })
  if (canceled || !filePaths[0]) return []
  recentFolder = dirname(filePaths[0])
  return filePaths
}

/** null if the player cancels. `stem` is the name to propose, without its ending. */
export async function chooseSavePath(
  front: Front,
  { title, filters, stem }: Asked & { stem: string },
): Promise<string | null> {
  const window = front.window()
  if (!window) return null
  const endings = filters.map(({ extensions }) => `.${extensions[0]}`)
  if (front.playsByEar?.()) {
    const usual = await usualFolders(await front.translator(), recentFolder)
    const folders = usual.map(({ name }) => ({ name, files: [] }))
    const kinds = filters.map(({ name }) => name)
    const choice = await askPage(front, window, { does: 'save', title, stem, kinds, folders })
    if (choice !== 'systemDialog') {
      if (choice === 'cancelled' || !('stem' in choice)) return null
      const [folder, ending] = [usual[choice.folder], endings[choice.kind]]
      if (!folder || !ending) return null
      recentFolder = folder.path
      const typed = choice.stem.trim() || stem
      const bare = typed.toLowerCase().endsWith(ending) ? typed.slice(0, -ending.length) : typed
      return freePath(join(folder.path, safeName(bare) + ending))
    }
    front.send('fileDialog', { key: 'access.fileDialog.open' })
  }
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    filters,
    defaultPath: join(await firstFolder(recentFolder), safeName(stem) + endings[0]),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) return null
  recentFolder = dirname(filePath)
  // Linux adds no ending, and so has not asked about replacing the file that has one.
  const hasEnding = endings.includes(extname(filePath).toLowerCase())
  return hasEnding ? filePath : freePath(filePath + endings[0])
}

/** null if the player cancels. */
export async function chooseFolder(front: Front, title: string): Promise<string | null> {
  const window = front.window()
  if (!window) return null
  if (front.playsByEar?.()) {
    const near = await nearFolders(front)
    const folders = near.map(({ name }) => ({ name, files: [] }))
    const choice = await askPage(front, window, { does: 'folder', title, folders })
    if (choice !== 'systemDialog') {
      return choice === 'cancelled' ? null : (near[choice.folder]?.path ?? null)
    }
    front.send('fileDialog', { key: 'access.fileDialog.open' })
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: await firstFolder(recentFolder),
    properties: ['openDirectory', 'createDirectory'],
  })
  return canceled ? null : (filePaths[0] ?? null)
}

/** What the page answers to `chooseFile`. */
export function fileChosen(choice: FileChoice): void {
  answer?.(choice)
}

async function nearFolders(front: Front): Promise<Folder[]> {
  const t = await front.translator()
  return withInner(await usualFolders(t, recentFolder), t)
}

function askPage(front: Front, window: BrowserWindow, offer: FileOffer): Promise<FileChoice> {
  const page = window.webContents
  const cancel = (): void => fileChosen('cancelled')
  cancel()
  return new Promise((resolve) => {
    answer = (choice) => {
      answer = undefined
      page.off('render-process-gone', cancel)
      resolve(choice)
    }
    page.on('render-process-gone', cancel)
    if (page.isCrashed()) resolve('systemDialog')
    else front.send('chooseFile', offer)
  })
}

/** As close to the name as every system allows, since import names a list after its file. */
function safeName(stem: string): string {
  const plain = stem.replace(/[<>:"/\\|?*\p{Cc}]|^\.|^$/gu, '_')
  // Windows takes these for devices, whatever their ending.
  return /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i.test(plain) ? `_${plain}` : plain
}

/** Nothing is replaced unasked. */
function freePath(wanted: string): string {
  const { dir, name, ext } = parse(wanted)
  let path = wanted
  for (let copy = 2; existsSync(path); copy++) path = join(dir, `${name} (${copy})${ext}`)
  return path
}
