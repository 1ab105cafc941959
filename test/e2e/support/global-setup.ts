import { ensureBuild } from '../../../scripts/setup/build'
import { startDisplay } from '../../../scripts/setup/display'
import { ensureElectron } from '../../../scripts/setup/electron'

export default function globalSetup() {
  ensureElectron()
  ensureBuild()
  return startDisplay()
}
