import { execFileSync, spawnSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { noDisplay, privateEnv, runToEnd } from '../../scripts/setup/drive'
import { root } from '../../scripts/setup/paths'
import { expect, runCli } from './support/app'
import {
  importAndPuzzle,
  install,
  isLinux,
  isMac,
  isWindows,
  test,
  upgradeTrainAndPractise,
  winWithThis,
} from './support/packaged'
import { NO_VOICES } from './support/speech'

const thisGame = ['--game=words-4', '--secret=THIS']

/** Runs a flag that opens no window. */
function runFlags(program: string, flags: string[], home: string, env) {
  const options = { cwd: home, env: privateEnv(home, { ...noDisplay, ...env }) }
  return runToEnd(program, ['--lang=en', ...flags], options)
}

test('a won game moves with the file, and outlives the file (not macOS)', async ({
  artifact,
  packageEnv: env,
  home,
  open,
}) => {
  test.skip(isMac, 'On macOS the data is in the user’s folder')
  const stick = join(home, 'Clé USB de Zoë')
  const game = await open(install(artifact, stick), [...thisGame, '--player=Zoë'], { env })
  await winWithThis(game.page)
  await game.quit()
  expect(readdirSync(join(stick, 'Pinwise-data'))).toContain('computers')
  expect(readdirSync(join(stick, 'Pinwise-data')).join()).not.toMatch(/cache/i)

  // Another computer: a new place, a new user's folder, and a newer file under another name.
  const moved = join(home, 'Spiele für später')
  const otherHome = join(home, 'other user')
  renameSync(stick, moved)
  for (const file of readdirSync(moved))
    if (file !== 'Pinwise-data') rmSync(join(moved, file), { recursive: true })
  const newer = install(artifact, moved, isWindows ? 'Pinwise 2.exe' : 'Pinwise 2.AppImage')
  const csv = join(home, 'parties jouées.csv')
  expect(await runFlags(newer, ['--export-csv', csv], otherHome, env)).toMatchObject({ code: 0 })
  const [header, ...games] = readFileSync(csv, 'utf8').trim().split('\r\n')
  expect(header).toContain('id,date,time,player,game,result,guesses')
  expect(games).toEqual([expect.stringContaining(',Zoë,words-4,won,2,')])
})

test('the flags without a window give their files, text and exit codes', async ({
  artifact,
  packageEnv: env,
  home,
}) => {
  const folder = join(home, 'Jeux à emporter')
  const program = install(artifact, folder)
  const cases = join(root, 'test/cases')
  const run = (...flags: string[]) =>
    runFlags(program, [`--data-dir=${join(home, 'data')}`, ...flags], home, env)

  // The portable .exe has no console, and would show a refusal in a dialog.
  const answer = join(home, 'answer.txt')
  const output = isWindows ? ['--output', answer] : []

  const expectations: [string[], number, RegExp][] = [
    [['--version'], 0, /\d+\.\d+\.\d+/],
    [['--help'], 0, /--export-csv/],
    [['--check-words', join(root, 'wordlists/en/secrets.json')], 0, /\d/],
    [['--check-words', join(cases, 'word-lists/broken.json')], 1, /broken\.json/],
    [['--import-words', join(cases, 'word-lists/german-1252.txt')], 0, /\d/],
    [['--import-csv', join(cases, 'statistics/older-german.csv')], 0, /\d/],
    [['--export-csv', 'relative.csv'], 0, /relative\.csv/],
    [['--print-code', ...thisGame], 0, /\w{4}/],
    [['--solve', ...thisGame], 0, /THIS\r?\n/],
    [['--solve', '--game', 'colours-classic'], 0, /5625/],
    [['--game=chess'], 1, /chess/],
  ]
  for (const [flags, code, text] of expectations) {
    const done = await run(...flags, ...output)
    expect.soft(done.code, `${flags.join(' ')}: ${done.stderr}`).toBe(code)
    const printed = code === 0 ? done.stdout : done.stderr
    expect.soft(isWindows ? readFileSync(answer, 'utf8') : printed, flags[0]).toMatch(text)
  }
  expect(
    readFileSync(join(artifact.endsWith('.exe') ? folder : home, 'relative.csv'), 'utf8'),
  ).toContain(',won,')
})

test('the flags that open a game do so', async ({ artifact, packageEnv: env, home, open }) => {
  const program = install(artifact, join(home, 'games'))
  const data = `--data-dir=${join(home, 'data')}`
  const start = (...flags: string[]) => open(program, [data, ...flags], { env })

  const challenge = await start(
    '--code',
    (await runCli(['--print-code', ...thisGame])).stdout.trim(),
  )
  await winWithThis(challenge.page)
  await challenge.quit()

  writeFileSync(join(home, 'Single.txt'), 'this\n')
  await runFlags(program, [data, '--import-words', join(home, 'Single.txt')], home, env)
  const own = await start('--words=Single')
  await winWithThis(own.page)
  await own.quit()

  const { page, quit } = await open(program, [data, '--daily', '--speech'], {
    env: { ...env, ...NO_VOICES },
  })
  await expect(page.locator('main')).toContainText('Daily secret')
  await page.keyboard.press('Control+,')
  await expect(page.getByRole('checkbox', { name: 'Speech', exact: true })).toBeChecked()
  await quit()
})

test('it imports a workbook and plays a puzzle', async ({
  artifact,
  packageEnv: env,
  home,
  open,
}) => {
  await importAndPuzzle(open, install(artifact, join(home, 'games')), home, { env })
})

test('it opens a folder of each released format, trains and practises', async ({
  artifact,
  packageEnv: env,
  home,
  open,
}) => {
  await upgradeTrainAndPractise(open, install(artifact, join(home, 'games')), home, { env })
})

test('the .exe tidies up after a forced end; the zip has the manual (Windows only)', async ({
  artifact,
  home,
  open,
}) => {
  test.skip(!isWindows)
  const program = install(artifact, join(home, 'games'))
  if (artifact.endsWith('.zip'))
    return expect(readdirSync(join(home, 'games/Manual'))).toContain('index.html')

  const temp = join(home, 'Temp')
  mkdirSync(temp)
  const copies = () =>
    readdirSync(temp).filter(
      (name) => /^ns\w+\.tmp$/.test(name) && statSync(join(temp, name)).isDirectory(),
    )
  const start = (data: string) =>
    open(program, [...thisGame, `--data-dir=${join(home, data)}`], {
      env: { TEMP: temp, TMP: temp },
    })
  const running = await start('one')
  const [kept] = copies()
  await (await start('two')).kill()
  const left = copies().find((name) => name !== kept)
  expect(left).toBeDefined()
  await start('two')
  await expect.poll(copies).not.toContain(left)
  expect(copies()).toContain(kept)
  await winWithThis(running.page)
})

test.describe('for a user who is not root (Linux only)', () => {
  test.skip(!isLinux)

  /** Root may write anywhere and never gets a sandbox, so as root these tests run as nobody. */
  function asUser(home: string, env = {}) {
    const unpacked = { ...env, APPIMAGE_EXTRACT_AND_RUN: '1', TMPDIR: home }
    if (process.getuid!() !== 0) return { env: unpacked }
    privateEnv(home)
    execFileSync('chown', ['-R', '65534:65534', home])
    return { env: unpacked, uid: 65534, gid: 65534 }
  }

  /** A sandboxed page runs in a process namespace of its own, and so has more ids than we do. */
  async function hasSandbox(page) {
    const session = await page.context().browser().newBrowserCDPSession()
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    const renderer = processInfo.find(({ type }) => type === 'renderer').id
    const ids = (pid) =>
      readFileSync(`/proc/${pid}/status`, 'utf8')
        .match(/^NSpid:.*/m)[0]
        .split('\t').length
    return ids(renderer) > ids('self')
  }

  test('a read-only place falls back to the user’s folder, and says so', async ({
    artifact,
    home,
    open,
  }) => {
    const disc = join(home, 'disc')
    const program = install(artifact, disc)
    chmodSync(disc, 0o555)
    try {
      const game = await open(program, thisGame, asUser(home))
      await expect(game.page.getByText(join(home, '.config')).first()).toBeVisible()
      await winWithThis(game.page)
      await game.quit()
    } finally {
      chmodSync(disc, 0o755)
    }
    expect(existsSync(join(disc, 'Pinwise-data'))).toBe(false)
    expect(readdirSync(join(home, '.config'), { recursive: true })).toContainEqual(
      expect.stringMatching(/results\.jsonl$/),
    )
  })

  test('the sandbox is on where the system allows user namespaces', async ({
    artifact,
    home,
    open,
  }) => {
    const program = install(artifact, join(home, 'games'))
    const user = asUser(home)
    test.skip(
      spawnSync('unshare', ['-Ur', 'true'], { uid: user.uid, gid: user.gid }).status !== 0,
      'This system denies them',
    )
    const game = await open(program, thisGame, user)
    await winWithThis(game.page)
    expect(await hasSandbox(game.page)).toBe(true)
  })

  test('it starts where the system denies user namespaces', async ({ artifact, home, open }) => {
    const program = install(artifact, join(home, 'games'))
    mkdirSync(join(home, 'bin'))
    writeFileSync(join(home, 'bin/unshare'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
    const game = await open(
      program,
      thisGame,
      asUser(home, { PATH: `${home}/bin:${process.env.PATH}` }),
    )
    await winWithThis(game.page)
    expect(await hasSandbox(game.page)).toBe(false)
  })
})
