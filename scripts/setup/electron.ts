import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  canInstallFallback,
  fallbackFolder,
  fallbackVersion,
  installFallback,
} from './fallback-electron'
import { commandOf, notice, packageFolder, SetupError } from './programs'

export interface Electron {
  source: 'override' | 'official' | 'fallback'
  folder: string
  executable: string
}

const executableNames: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'electron.exe',
  darwin: 'Electron.app/Contents/MacOS/Electron',
}

function electronIn(folder: string, source: Electron['source']): Electron | undefined {
  const executable = join(folder, executableNames[process.platform] ?? 'electron')
  return existsSync(executable) ? { source, folder, executable } : undefined
}

function installedElectron(): Electron | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const electron = electronIn(override, 'override')
    if (electron) return electron
    notice(`ELECTRON_OVERRIDE_DIST_PATH is ignored: there is no Electron in ${override}.`)
  }
  // Electron's installer writes path.txt last, so a half-unpacked download does not count.
  const official = packageFolder('electron')
  return (
    (existsSync(join(official, 'path.txt')) && electronIn(join(official, 'dist'), 'official')) ||
    electronIn(fallbackFolder, 'fallback')
  )
}

/** The Electron to run, downloaded first if there is none. */
export function ensureElectron(): Electron {
  const installed = installedElectron()
  if (installed) return installed

  notice('Downloading Electron…')
  const installer = commandOf('electron', 'install-electron')
  const download = spawnSync(process.execPath, [installer], { encoding: 'utf8' })
  if (download.status !== 0 && canInstallFallback()) {
    notice(`Electron's download is out of reach: using ${fallbackVersion} from conda-forge.`)
    installFallback()
  }
  const electron = installedElectron()
  if (electron) return electron
  throw new SetupError(
    `${download.stderr.trim()}\n\nElectron could not be downloaded. Check the network, or set ` +
      'ELECTRON_OVERRIDE_DIST_PATH to a folder with Electron 41 or later. ' +
      'On 64-bit Linux, installing micromamba also helps.',
  )
}

export function electronVersion({ folder }: Electron): string {
  return readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '')
}

/** Chromium's sandbox cannot start as root, nor where the system denies user namespaces. */
export function sandboxFlags(): string[] {
  if (process.platform !== 'linux') return []
  const probe = spawnSync('unshare', ['-Ur', 'true'])
  const denied = !probe.error && probe.status !== 0
  return process.getuid?.() === 0 || denied ? ['--no-sandbox'] : []
}
