// One process writes to a data folder at a time. Electron's lock lies in the local folder.
import { app } from 'electron'
import { readFileSync, readlinkSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Folders } from './folders'

/** After this long, the id in a marker that a kill left behind may be another program's. */
const MARKER_LIFE_MS = 15 * 60_000

type Holder = 'command' | 'window'

const markerOf = ({ local }: Folders, holder: Holder): string => join(local, `${holder}.pid`)

function mark(folders: Folders, holder: Holder): void {
  try {
    writeFileSync(markerOf(folders, holder), String(process.pid))
  } catch {
    // Where no marker can be written no lock can, and so nobody waits for an answer.
  }
}

function isRunning(folders: Folders, holder: Holder, lifeMs = Infinity): boolean {
  const marker = markerOf(folders, holder)
  try {
    const pid = Number(readFileSync(marker, 'utf8'))
    const fresh = Date.now() - statSync(marker).mtimeMs < lifeMs
    return fresh && pid > 0 && pid !== process.pid && process.kill(pid, 0)
  } catch {
    return false
  }
}

/** A command never answers a second start, and Chromium would kill it for that: so ask first. */
export function isCommandRunning(folders: Folders): boolean {
  return isRunning(folders, 'command', MARKER_LIFE_MS)
}

export function isInUse(folders: Folders): boolean {
  return isCommandRunning(folders) || isRunning(folders, 'window')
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
  mark(folders, 'command')
  return () => {
    rmSync(markerOf(folders, 'command'), { force: true })
    app.releaseSingleInstanceLock()
  }
}

/** If a window is open already, that one is handed the request. */
export function lockForWindow(
  folders: Folders,
  request: object,
): 'locked' | 'handedOver' | 'failed' {
  // The second start's own arguments arrive reordered, so they travel parsed.
  if (!takeLock(folders, { request: JSON.stringify(request) })) {
    // Electron says no in both cases.
    return isRunning(folders, 'window') ? 'handedOver' : 'failed'
  }
  mark(folders, 'window')
  return 'locked'
}
