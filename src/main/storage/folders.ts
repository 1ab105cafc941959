import { app } from 'electron'
import { createHash } from 'node:crypto'
import { existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { Message } from '../../core/text/translator'
import { codeOf } from './files'

const NAME = 'Pinwise-data'

export interface Folders {
  /** The player's data. It may not exist yet. */
  data: string
  /** On this computer, one for each data folder: the lock, and Chromium's caches. */
  local: string
  /** Why the data is not where the player would look for it. */
  notice?: Message
}

/** Chooses the data folder without creating it, and points Electron at the local one. */
export function findFolders(dataDir: string | undefined): Reply<Folders> {
  const home = join(app.getPath('appData'), 'Pinwise')
  const chosen = dataDir ? { data: dataDir } : portableOr(join(home, NAME))
  const existing = nearestExisting(chosen.data)
  if (!existsSync(existing)) return fail({ key: 'data.noDrive', values: { path: existing } })
  if (!statSync(existing).isDirectory()) {
    return fail({ key: 'cli.notAFolder', values: { path: existing } })
  }
  // By the real path, so that two ways to one folder meet at one lock.
  const real = join(realPath(existing), relative(existing, chosen.data))
  const local = join(home, 'local', createHash('sha256').update(real).digest('hex').slice(0, 12))
  app.setPath('userData', local)
  return ok({ ...chosen, local })
}

function portableOr(usual: string): Omit<Folders, 'local'> {
  const place = portablePlace()
  if (!place) return { data: usual }
  const beside = join(place, NAME)
  if (!isReadOnly(nearestExisting(beside))) return { data: beside }
  return { data: usual, notice: { key: 'data.notPortable', values: { beside, folder: usual } } }
}

/** The folder of the file that the player started, if that is a portable package. */
function portablePlace(): string | undefined {
  const { APPIMAGE, APPDIR } = process.env
  // The terminal of another AppImage, such as an editor, hands down that one's variables.
  const foreign = APPDIR && !app.isPackaged
  return APPIMAGE && !foreign ? dirname(APPIMAGE) : (portableExeFolder() ?? unzippedFolder())
}

/** 7-Zip and WinRAR start a program in a zip from a folder in Temp, which they then delete. */
function unzippedFolder(): string | undefined {
  const unzipped = process.platform === 'win32' && app.isPackaged
  const fleeting = /\\Temp\\(7zO\w+|Rar\$EX[^\\]*)\\/i.test(process.execPath)
  return unzipped && !fleeting ? dirname(process.execPath) : undefined
}

/** At a drive's root the launcher gives `E:`, which Windows takes for that drive's current folder. */
export function portableExeFolder(): string | undefined {
  return process.env.PORTABLE_EXECUTABLE_DIR?.replace(/^[a-z]:$/i, '$&\\')
}

/** Some drives, such as RAM disks on Windows, cannot give one. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return path
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) || basename(path) === '' ? path : nearestExisting(dirname(path))
}

/** Only trying tells, above all on Windows. A full disk is no reason to leave the data behind. */
function isReadOnly(folder: string): boolean {
  const probe = join(folder, `.pinwise-probe-${process.pid}`)
  try {
    writeFileSync(probe, '')
    rmSync(probe)
    return false
  } catch (error) {
    return !['ENOSPC', 'EDQUOT'].includes(codeOf(error))
  }
}
