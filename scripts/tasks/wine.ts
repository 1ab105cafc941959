import { closeSync, cpSync, openSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { makeOnce } from '../setup/cache'
import { cacheFolder, root } from '../setup/paths'
import { findProgram, notice, run, runAttached, SetupError, sha256 } from '../setup/programs'
import { ensureSystemPackages } from '../setup/system-packages'

const folder = join(cacheFolder, 'wine')
const env = {
  ...process.env,
  WINEPREFIX: join(folder, 'prefix'),
  WINEDEBUG: '-all',
  // Where Node and the stand-in library are found.
  WINEPATH: `Z:${join(folder, 'node')}`,
  // Wine would offer to download .NET and a browser engine.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  NO_COLOR: '1',
}

function ensureWindowsNode(): void {
  makeOnce(join(folder, 'node'), (scratch) => {
    notice('Fetching Node.js for Windows…')
    const prefix = join(scratch, 'env')
    const source = ['--platform', 'win-64', '-c', 'conda-forge', 'nodejs=22']
    run('micromamba', ['create', '--yes', '--prefix', prefix, ...source])
    const library = ['-shared', '-o', join(prefix, 'bcryptprimitives.dll')]
    run('x86_64-w64-mingw32-gcc', [...library, 'scripts/setup/process-prng.c', '-ladvapi32'])
    return prefix
  })
}

/** A copy of the project beside the Windows builds of its npm packages. */
function windowsProject(): string {
  const lock = sha256(join(root, 'package-lock.json')).slice(0, 12)
  const packages = makeOnce(join(folder, `packages-${lock}`), (scratch) => {
    notice('Installing the npm packages for Windows…')
    const cwd = join(scratch, 'packages')
    for (const file of ['package.json', 'package-lock.json', '.npmrc'])
      cpSync(join(root, file), join(cwd, file))
    run('npm', ['ci', '--include=dev', '--os=win32', '--cpu=x64', '--ignore-scripts'], { cwd })
    return cwd
  })
  const project = join(packages, 'project')
  rmSync(project, { recursive: true, force: true })
  const skipped = ['.git', 'node_modules', 'dist', 'out', 'test-results'].map((name) =>
    join(root, name),
  )
  cpSync(root, project, { recursive: true, filter: (path) => !skipped.includes(path) })
  return project
}

/** Runs the named unit tests, or main's, in a Windows Node under Wine. */
export default async function wine(tests: string[]): Promise<number> {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !findProgram('micromamba'))
    throw new SetupError('This needs x86-64 Linux, and micromamba to fetch Node.js for Windows.')
  await ensureSystemPackages('wine')
  ensureWindowsNode()
  const cwd = windowsProject()
  run('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' })

  notice('Running the tests…')
  const vitest = ['../node_modules/vitest/vitest.mjs', 'run', '--maxWorkers=1', '--pool=threads']
  const chosen = tests.length > 0 ? tests : ['test/unit/main']
  // Under Wine, Node cannot write to a pipe.
  const log = join(cwd, 'wine.log')
  const file = openSync(log, 'w')
  // Through cmd, Node has a parent that Windows knows, as a test of the lock needs.
  const code = await runAttached('wine', ['cmd', '/c', 'node.exe', ...vitest, ...chosen], {
    cwd,
    env,
    stdio: ['ignore', file, file],
  })
  closeSync(file)
  console.log(readFileSync(log, 'utf8'))
  return code
}
