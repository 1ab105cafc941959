import { ensureElectron, sandboxFlags } from './electron'
import { root } from './paths'
import { runAttached } from './programs'
import { ensureSystemPackages } from './system-packages'

/** Starts the built app for a player. Paths among the flags are relative to `cwd`. */
export async function launch(flags: string[], cwd: string): Promise<number> {
  await ensureSystemPackages('app')
  // Some editors set this in their terminal, and it turns Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  return runAttached(ensureElectron().executable, [root, ...sandboxFlags(), ...flags], { cwd, env })
}
