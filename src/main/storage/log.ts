import { join } from 'node:path'

export function logFileOf(dataFolder: string): string {
  return join(dataFolder, 'pinwise.log')
}

/** Never fails: a log that cannot be written must not cause the next error. */
export async function logError(dataFolder: string, error: unknown): Promise<void> {
  try {
    // The Node build, because the Electron one opens channels to the page.
    const { default: log } = await import('electron-log/node')
    log.transports.file.resolvePathFn = () => logFileOf(dataFolder)
    log.transports.console.level = false
    log.error(error)
  } catch {
    console.error(error)
  }
}
