import { build, type Configuration } from 'electron-builder'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { fallbackTools } from '../setup/fallback-appimage'
import { ensureBuild } from '../setup/build'
import { electronVersion, ensureElectron, type Electron } from '../setup/electron'
import { root } from '../setup/paths'
import { notice, SetupError } from '../setup/programs'
import { ensureSystemPackages } from '../setup/system-packages'

/** Builds on an Electron that is already unpacked, less the files that only a bare one needs. */
function basedOn(electron: Electron): Configuration {
  return {
    electronDist: electron.folder,
    electronVersion: electronVersion(electron),
    afterExtract({ appOutDir }) {
      for (const file of ['resources/default_app.asar', 'version'])
        rmSync(join(appOutDir, file), { force: true })
    },
  }
}

/** Each target tells its options here. Those of NSIS are its defines and its first commands. */
async function showOnlySplash(options: unknown): Promise<false> {
  if (Array.isArray(options) && options[0].SPLASH_IMAGE)
    options[1]['!include'] = `"${join(root, 'resources/windows/only-splash.nsh')}"`
  return false
}

/** Builds this system's package into dist/. With `--release`, only from official downloads. */
export default async function makePackage(flags: string[]): Promise<void> {
  await ensureSystemPackages('appImage')
  const electron = ensureElectron()
  const official = electron.source === 'official'
  if (!official && flags.includes('--release'))
    throw new SetupError(`A release needs the official Electron, not ${electron.folder}.`)
  // Where Electron's download is out of reach, so are electron-builder's tools.
  if (!official && process.platform === 'linux' && process.arch === 'x64') {
    notice(
      'This is a test build, with stand-ins for Electron and the AppImage tools. Do not publish it.',
    )
    process.env.APPIMAGE_TOOLS_PATH ??= fallbackTools()
  }
  ensureBuild()
  rmSync(join(root, 'dist'), { recursive: true, force: true })
  await build({
    projectDir: root,
    publish: 'never',
    effectiveOptionComputed: showOnlySplash,
    // Every dependency is bundled: `false` keeps electron-builder away from node_modules.
    config: { beforeBuild: () => false, ...(!official && basedOn(electron)) },
  })
}
