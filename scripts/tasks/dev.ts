import { ensureBuild } from '../setup/build'
import { ensureElectron, sandboxFlags } from '../setup/electron'
import { commandOf, runAttached } from '../setup/programs'
import { ensureSystemPackages } from '../setup/system-packages'

export default async function dev(flags: string[]): Promise<number> {
  await ensureSystemPackages('app')
  const env = { ...process.env, ELECTRON_EXEC_PATH: ensureElectron().executable }
  // Only a full build renders the manual.
  ensureBuild()
  const args = [commandOf('electron-vite'), 'dev', '--watch', '--', ...sandboxFlags(), ...flags]
  return runAttached(process.execPath, args, { env })
}
