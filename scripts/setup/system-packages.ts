import { createInterface } from 'node:readline/promises'
import { findProgram, notice, run, SetupError } from './programs'

const debianPackages = {
  app: ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'],
  display: ['xvfb', 'xauth', 'openbox', 'xdotool'],
  speech: [
    'speech-dispatcher',
    'speech-dispatcher-espeak-ng',
    'libspeechd2',
    'orca',
    'at-spi2-core',
    'dbus-x11',
  ],
  appImage: ['squashfs-tools', 'desktop-file-utils', 'fuse3'],
  wine: ['wine', 'wine64', 'gcc-mingw-w64-x86-64-win32'],
}

export type Need = keyof typeof debianPackages

/** Debian 13 and Ubuntu 24.04 added `t64` to these names. */
const renamed = ['libgtk-3-0', 'libasound2']

/** Which of `wanted` are not among `installed`, by the names that system uses. */
export function missingPackages(wanted: string[], installed: string[]): string[] {
  const hasNewNames = installed.some((name) => name.endsWith('t64'))
  return wanted
    .map((name) => (hasNewNames && renamed.includes(name) ? `${name}t64` : name))
    .filter((name) => !installed.includes(name))
}

function installedPackages(): string[] {
  const listing = run('dpkg-query', ['--show', '--showformat=${db:Status-Status} ${Package}\n'])
  return listing.match(/(?<=^installed ).+/gm) ?? []
}

async function mayUseSudo(): Promise<boolean> {
  if (!findProgram('sudo')) return false
  if (process.env.CI) return true
  if (!process.stdin.isTTY) return false
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await terminal.question('Run that now? [y/N] ').catch(() => '')
  terminal.close()
  return /^y/i.test(answer.trim())
}

/** Installs what is missing on Debian and its relatives. Other systems are left to their owner. */
export async function ensureSystemPackages(...needs: Need[]): Promise<void> {
  if (process.platform !== 'linux' || !findProgram('apt-get') || !findProgram('dpkg-query')) return
  const wanted = needs.flatMap((need) => debianPackages[need])
  const missing = missingPackages(wanted, installedPackages())
  if (missing.length === 0) return

  const update = ['apt-get', 'update']
  const install = ['apt-get', 'install', '-y', '--no-install-recommends', ...missing]
  const isRoot = process.getuid?.() === 0
  if (!isRoot) {
    notice('Some system packages are missing. This installs them:\n')
    notice(`  sudo ${update.join(' ')} && sudo ${install.join(' ')}\n`)
    if (!(await mayUseSudo())) throw new SetupError('Run that command, then try again.')
  }
  notice(`Installing ${missing.join(', ')}…`)
  for (const command of [update, install]) {
    const quiet = ['DEBIAN_FRONTEND=noninteractive', ...command, '-o', 'DPkg::Lock::Timeout=300']
    if (isRoot) run('env', quiet)
    else run('sudo', ['env', ...quiet], { stdio: ['inherit', 'pipe', 'inherit'] })
  }
}
