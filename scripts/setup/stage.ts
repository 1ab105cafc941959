import { ensureBuild } from './build'
import { startDisplay } from './display'
import { ensureElectron } from './electron'
import { ensureSystemPackages } from './system-packages'

/** The system's packages, Electron and a current build. */
export async function ensureApp(): Promise<void> {
  await ensureSystemPackages('app', 'display')
  ensureElectron()
  ensureBuild()
}

/** All that a script needs to drive the app: the app itself, and a display. */
export async function setStage(): Promise<() => void> {
  await ensureApp()
  return startDisplay()
}
