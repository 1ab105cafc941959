// One process writes to a data folder at a time. Electron's lock lies in the local folder.
import { app } from 'electron'
import { readFileSync, readlinkSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Request } from '../cli/launch'
import type { Folders } from './folders'

/** After this long, the id in a marker that a kill left behind may be another program's. */
const MARKER_LIFE_MS = 15 * 60_000

const markerOf = ({ local }: Folders): string => join(local, 'command.pid')

/** A command never answers a second start, and Chromium would kill it for that: so ask first. */
export function isCommandRunning(folders: Folders): boolean {
  const marker = markerOf(folders)
  try {
    const pid = Number(readFileSync(marker, 'utf8'))
    const fresh = Date.now() - statSync(marker).mtimeMs < MARKER_LIFE_MS
    return fresh && pid > 0 && pid !== process.pid && process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Electron also says no when a full or read-only disk takes no lock, which must not stop the game. */
function takeLock({ local }: Folders, message: object): boolean {
  if (app.requestSingleInstanceLock(message)) return true
  if (process.platform === 'win32') return false
  try {
    return readlinkSync(join(local, 'SingletonLock')).endsWith(`-${process.pid}`)
  } catch {
    return true
  }
}

/** Gives the function that unlocks, or null if the folder is in use. */
export function lockForCommand(folders: Folders): (() => void) | null {
  if (isCommandRunning(folders) || !takeLock(folders, {})) return null
  try {
    writeFileSync(markerOf(folders), String(process.pid))
  } catch {
    // Where no marker can be written no lock can, and so nobody waits for an answer.
  }
  return () => {
    rmSync(markerOf(folders), { force: true })
    app.releaseSingleInstanceLock()
  }
}

/** False if a window is open already: that one has then been handed the request. */
export function lockForWindow(folders: Folders, request: Request): boolean {
  // The second start's own arguments arrive reordered, so they travel parsed.
  return takeLock(folders, { request: JSON.stringify(request) })
}
