import { app } from 'electron'
import { createHash } from 'node:crypto'
import { existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { Message } from '../../core/text/translator'
import { codeOf } from '../disk/files'
import { LocalStore } from './local-store'

export const DATA_FOLDER = 'Pinwise-data'

export interface Folders {
  /** The player's data. It may not exist yet. */
  data: string
  /** On this computer, one for each data folder: the lock, and the caches. */
  local: string
  /** On this computer, for all data folders: its id, and what waits to be written. */
  home: string
  /** The data folder if the player had chosen none. There is none with `--data-dir`. */
  usual?: string
  /** Why the data is not where the player would look for it. */
  notice?: Message
}

type Place = Pick<Folders, 'data' | 'usual' | 'notice'>

const homeFolder = (): string => join(app.getPath('appData'), 'Pinwise')

/** Chooses the data folder without creating it, and points Electron at the local one. */
export function findFolders(dataDir: string | undefined): Reply<Folders> {
  const place = dataDir ? { data: dataDir } : chosenOr(portableOr(join(homeFolder(), DATA_FOLDER)))
  const found = foldersOf(place.data)
  if (!found.ok) return found
  app.setPath('userData', found.value.local)
  return ok({ ...found.value, ...place })
}

export function foldersOf(data: string): Reply<Folders> {
  const existing = nearestExisting(data)
  if (!existsSync(existing)) return fail({ key: 'data.noDrive', values: { path: existing } })
  if (!statSync(existing).isDirectory()) {
    return fail({ key: 'cli.notAFolder', values: { path: existing } })
  }
  // By the real path, so that two ways to one folder meet at one lock.
  const real = join(realPath(existing), relative(existing, data))
  const name = createHash('sha256').update(real).digest('hex').slice(0, 12)
  return ok({ data, home: homeFolder(), local: join(homeFolder(), 'local', name) })
}

/** For each usual folder apart, so that a Pinwise on someone's stick keeps to its own. */
export function rememberChoice(usual: string, chosen: string): Promise<boolean> {
  return new LocalStore(homeFolder()).set(`instead of ${usual}`, chosen)
}

function chosenOr(place: Place): Place {
  const usual = place.data
  const chosen = new LocalStore(homeFolder()).get(`instead of ${usual}`)
  if (typeof chosen !== 'string' || chosen === usual) return { ...place, usual }
  if (existsSync(chosen)) return { data: chosen, usual }
  return {
    data: usual,
    usual,
    notice: { key: 'data.folder.away', values: { chosen, folder: usual } },
  }
}

function portableOr(usual: string): Place {
  const place = portablePlace()
  if (!place) return { data: usual }
  const beside = join(place, DATA_FOLDER)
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
