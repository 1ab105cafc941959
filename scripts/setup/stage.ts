import { ensureBuild } from './build'
import { startDisplay } from './display'
import { ensureElectron } from './electron'
import { ensureSystemPackages } from './system-packages'

/** All that a script needs to drive the app: Electron, a current build and a display. */
export async function setStage(): Promise<() => void> {
  await ensureSystemPackages('app', 'display')
  ensureElectron()
  ensureBuild()
  return startDisplay()
}
