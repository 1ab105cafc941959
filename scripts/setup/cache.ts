import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'

/**
 * Makes `folder` unless it is there. `make` works in a scratch folder and returns the result's
 * path, which is then moved into place, so that an interrupted run leaves no half-made tool.
 */
export function makeOnce(folder: string, make: (scratch: string) => string): string {
  if (existsSync(folder)) return folder
  mkdirSync(dirname(folder), { recursive: true })
  const scratch = mkdtempSync(join(dirname(folder), 'scratch-'))
  try {
    const made = make(scratch)
    if (!existsSync(folder)) renameSync(made, folder)
    return folder
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
