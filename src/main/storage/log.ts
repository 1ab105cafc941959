import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Folders } from './folders'

/** The logger would make a data folder anew that has gone away. */
export function logFileOf({ data, local }: Folders): string {
  return join(existsSync(data) ? data : local, 'pinwise.log')
}

/** Never fails: a log that cannot be written must not cause the next error. */
export async function logError(folders: Folders, error: unknown): Promise<void> {
  try {
    // The Node build, because the Electron one opens channels to the page.
    const { default: log } = await import('electron-log/node')
    log.transports.file.resolvePathFn = () => logFileOf(folders)
    log.transports.console.level = false
    log.error(error)
  } catch {
    console.error(error)
  }
}
