import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBuild } from '../setup/build'
import { ensureElectron } from '../setup/electron'
import { pack } from '../setup/pack'
import { root } from '../setup/paths'
import { SetupError } from '../setup/programs'

/** Builds this system's packages into dist/. With `--release`, only from official downloads. */
export default async function makePackage(flags: string[]): Promise<void> {
  const { source, folder } = ensureElectron()
  if (source !== 'official' && flags.includes('--release'))
    throw new SetupError(`A release needs the official Electron, not ${folder}.`)
  ensureBuild()
  rmSync(join(root, 'dist'), { recursive: true, force: true })
  await pack()
}
