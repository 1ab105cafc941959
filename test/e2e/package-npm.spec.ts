import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { noDisplay, runToEnd } from '../../scripts/setup/drive'
import { ensureElectron } from '../../scripts/setup/electron'
import { root } from '../../scripts/setup/paths'
import { run } from '../../scripts/setup/programs'
import { expect } from './support/app'
import {
  importAndPuzzle,
  isWindows,
  test,
  upgradeTrainAndPractise,
  winWithThis,
} from './support/packaged'

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))

// On Windows npm and its commands are batch files, which only a shell can start.
const npm = (cwd: string, ...args: string[]) => run('npm', args, { cwd, shell: isWindows })

const sources = {
  'the tarball of npm pack'(home: string) {
    npm(root, 'pack', '--pack-destination', home)
    return join(home, `pinwise-${version}.tgz`)
  },

  // A repository of the files as they are now, committed or not.
  'the git URL'(home: string) {
    const repository = join(home, 'pinwise.git')
    execFileSync('git', ['init', '--quiet', '--bare', repository])
    const git = (...args: string[]) =>
      run('git', ['--git-dir', repository, '--work-tree=.', ...args])
    git('add', '--all')
    git(
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.org',
      'commit',
      '--no-gpg-sign',
      '-mTest',
    )
    return `git+${pathToFileURL(repository)}`
  },
}

for (const [name, makeSource] of Object.entries(sources))
  test(`installing ${name} gives a pinwise command that plays`, async ({ home, open }) => {
    const folder = join(home, 'empty')
    mkdirSync(folder)
    writeFileSync(join(folder, 'package.json'), '{}')
    npm(folder, 'install', '--prefer-offline', '--no-audit', makeSource(home))
    expect(readdirSync(join(folder, 'node_modules/pinwise'))).not.toContain('src')

    const command = join(folder, 'node_modules/.bin', isWindows ? 'pinwise.cmd' : 'pinwise')
    const env = { ELECTRON_OVERRIDE_DIST_PATH: ensureElectron().folder }
    const options = { env, cwd: folder, shell: isWindows }
    const game = await open(
      command,
      ['--data-dir=data', '--game=words-4', '--secret=THIS'],
      options,
    )
    await winWithThis(game.page)
    await game.quit()
    expect(existsSync(join(folder, 'data/computers'))).toBe(true)
    await importAndPuzzle(open, command, home, options)
    await upgradeTrainAndPractise(open, command, home, options)
  })

test.describe('npm start', () => {
  const start = (home: string, ...flags: string[]) =>
    runToEnd('npm', ['start', '--silent', '--', `--data-dir=${home}`, '--lang=en', ...flags], {
      env: { ...process.env, ...noDisplay },
      cwd: root,
      shell: isWindows,
    })

  test('passes flags on, and prints only what the app prints', async ({ home }) => {
    const { code, stdout, stderr } = await start(home, '--version')
    expect({ code, lines: stdout.trim().split('\n') }).toEqual({
      code: 0,
      lines: [expect.stringContaining(version)],
    })
    expect(stderr).not.toMatch(/Building|Installing|Downloading/)
  })

  test('says so when there is no display (Linux only)', async ({ home }) => {
    test.skip(process.platform !== 'linux')
    const { code, stderr } = await start(home)
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/display/i) })
  })
})
