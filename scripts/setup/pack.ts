import { build, type Configuration } from 'electron-builder'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { electronVersion, ensureElectron, type Electron } from './electron'
import { fallbackTools } from './fallback-appimage'
import { root } from './paths'
import { notice } from './programs'
import { ensureSystemPackages } from './system-packages'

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

/** Makes this system's packages as electron-builder.yml has them, with these changes. */
export async function pack(changes: Configuration = {}): Promise<void> {
  await ensureSystemPackages('appImage')
  const electron = ensureElectron()
  const official = electron.source === 'official'
  // Where Electron's download is out of reach, so are electron-builder's tools.
  if (!official && process.platform === 'linux' && process.arch === 'x64') {
    notice(
      'This is a test build, with stand-ins for Electron and the AppImage tools. Do not publish it.',
    )
    process.env.APPIMAGE_TOOLS_PATH ??= fallbackTools()
  }
  await build({
    projectDir: root,
    publish: 'never',
    effectiveOptionComputed: showOnlySplash,
    // Every dependency is bundled: `false` keeps electron-builder away from node_modules.
    config: { beforeBuild: () => false, ...(!official && basedOn(electron)), ...changes },
  })
}
