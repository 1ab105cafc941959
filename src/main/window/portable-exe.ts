// The portable .exe unpacks the program to Temp\ns*.tmp\app at each start, and removes it at the end.
import type { BrowserWindow } from 'electron'
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { readdir, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'

const APP_ID = 'app.pinwise.game'
const LEFTOVER = 'pinwise-leftover'

/** A pin on the taskbar would otherwise point into Temp. */
export function pinTo(window: BrowserWindow, exe: string): void {
  window.setAppDetails({
    appId: APP_ID,
    appIconPath: exe,
    appIconIndex: 0,
    relaunchCommand: `"${exe}"`,
    relaunchDisplayName: 'Pinwise',
  })
}

/** Removes the copies that a forced end has left behind. Other installers use such folders too. */
export async function removeLeftovers(temp: string): Promise<void> {
  const names = await readdir(temp).catch(() => [])
  for (const name of names.filter((one) => /^ns\w+\.tmp$/i.test(one))) {
    const [unpacked, leftover] = [join(temp, name, 'app'), join(temp, name, LEFTOVER)]
    // Windows renames no folder in which a wrapper is working, from unpacking until the end.
    if (existsSync(join(unpacked, 'Pinwise.exe'))) await rename(unpacked, leftover).catch(() => {})
    if (!existsSync(leftover)) continue
    // Electron's own `rm` takes app.asar for a folder. What stays is tried again at the next start.
    const options = { cwd: temp, windowsHide: true }
    await promisify(execFile)('cmd', ['/d', '/c', 'rd', '/s', '/q', name], options).catch(() => {})
  }
}
