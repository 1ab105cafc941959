import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { runApp } from '../../scripts/setup/drive'
import { expect, runCli, test } from './support/app'
import { withSmallDisk } from './support/disk'
import { goOn, guess, history, ready, result, row } from './support/game'

const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
const display = () => ({ DISPLAY: process.env.DISPLAY })

test('--help and --version need no display, and create nothing', async ({ home }) => {
  const dataDir = join(home, 'new')
  const help = await runCli(['--help'], { dataDir })
  expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining('--export-csv FILE') })
  const printed = await runCli(['--version'], { dataDir })
  expect([printed.code, printed.stdout.trim()]).toEqual([0, version])
  expect(existsSync(dataDir)).toBe(false)
})

for (const [line, cause] of [
  ['--game chess', 'no game “chess”'],
  ['--lang xx', 'no language “xx”'],
  ['--player Ann --secret THESE', 'It takes 4'],
  ['--secret', '--secret needs a value'],
  ['--game words-3 --daily', 'no secret of the day'],
  ['--daily --secret THESE', 'cannot be combined'],
  ['--exprot-csv a.csv', 'Did you mean --export-csv?'],
  ['--words nowhere', 'nowhere'],
] as const) {
  test(`${line} names its cause and changes nothing`, async ({ home }) => {
    const dataDir = join(home, 'new')
    const refused = await runCli(line.split(' '), { dataDir })
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) })
    expect([refused.stdout.trim(), existsSync(dataDir)]).toEqual(['', false])
  })
}

test('--output takes the answer or the refusal, and nothing is printed', async ({ home }) => {
  const file = join(home, 'answer.txt')
  for (const [flag, code, text] of [
    ['--version', 0, version],
    ['--game=chess', 1, 'no game “chess”'],
  ]) {
    const done = await runCli([flag, '--output', file])
    expect([done.code, done.stdout, done.stderr.includes(text)]).toEqual([code, '', false])
    expect(readFileSync(file, 'utf8')).toContain(text)
  }
})

test('a file cannot be the data folder', async ({ home }) => {
  writeFileSync(join(home, 'file'), '')
  const refused = await runCli([], { dataDir: join(home, 'file', 'data') })
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('not a folder') })
})

test('a --data-dir that cannot be made names the cause (Linux)', ({ home }) =>
  withSmallDisk(home, async (disk) => {
    await disk.setReadOnly(true)
    const refused = await runCli([], { dataDir: join(disk.path, 'data'), env: display() })
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('is read-only') })
  }))

test('a window without a display says so (Linux)', async () => {
  test.skip(process.platform !== 'linux', 'Linux only')
  expect(await runCli([])).toMatchObject({ code: 1, stderr: expect.stringContaining('display') })
})

test('--player, --game and a list of secrets set up the rounds', async ({ launch, home }) => {
  const dataDir = join(home, 'néw földer', 'data')
  const args = ['--player', '__proto__', '--game=words-3', '--secret', 'été,sun']
  const { page } = await launch({ dataDir, args })
  await guess(page, 'ETE')
  await expect(result(page)).toContainText('__proto__')
  await goOn(page)
  await guess(page, 'SUN')
  const records = () => history(dataDir).map((one) => `${one.playerName} ${one.round.origin}`)
  await expect.poll(records).toEqual(['__proto__ person', '__proto__ person'])
})

test('a second start hands its flags to the first, by any path', async ({ launch, home }) => {
  const { app, page, dataDir } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.minimize())
  const link = join(home, 'link')
  symlinkSync(dataDir, link, 'junction')
  const args = ['--game', 'bulls-easy', '--secret', '1234', '--player', 'Bo']
  expect((await runApp(home, { dataDir: link, args, env: display() })).code).toBe(0)
  await expect(page.getByRole('banner')).toContainText('Bulls and cows')
  const focused = () => app.evaluate(({ BrowserWindow }) => !!BrowserWindow.getFocusedWindow())
  await expect.poll(focused).toBe(true)
  await guess(page, '1524')
  await expect(row(page, 'Row 1: 1 5 2 4, 2 bulls, 1 cow')).toBeVisible()
  await guess(page, '1234')
  await expect.poll(() => history(dataDir)[0]?.playerName).toBe('Bo')
})

test('windows with different data folders run side by side', async ({ launch }) => {
  const first = await launch({ args: ['--secret', 'THIS'] })
  const second = await launch({ args: ['--secret', 'THAT'] })
  await guess(second.page, 'THAT')
  await expect.poll(() => history(second.dataDir).length).toBe(1)
  expect([first.page.isClosed(), history(first.dataDir)]).toEqual([false, []])
})

test('beside an open window commands may read, but not write', async ({ launch, home }) => {
  const { page, dataDir } = await launch({ args: ['--secret', 'THIS'] })
  await guess(page, 'THIS')
  await expect.poll(() => history(dataDir).length).toBe(1)
  const file = join(home, 'games.csv')
  expect((await runApp(home, { dataDir, args: ['--export-csv', file] })).code).toBe(0)
  expect(readFileSync(file, 'utf8')).toContain('words-4,won,1')
  for (const flag of ['--import-csv', '--import-words']) {
    const refused = await runApp(home, { dataDir, args: [flag, file] })
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('in use') })
  }
})

for (const variable of ['APPIMAGE', 'PORTABLE_EXECUTABLE_DIR']) {
  test(`with ${variable} the data lies beside the file, without caches`, async ({
    launch,
    home,
  }) => {
    const stick = join(home, 'my stïck')
    mkdirSync(stick)
    const env = { [variable]: variable === 'APPIMAGE' ? join(stick, 'Pinwise.AppImage') : stick }
    const { app, page } = await launch({ dataDir: false, env, args: ['--secret', 'THIS'] })
    await guess(page, 'THIS')
    await app.close()
    expect(readdirSync(stick)).toEqual(['Pinwise-data'])
    const names = readdirSync(join(stick, 'Pinwise-data'), { recursive: true, encoding: 'utf8' })
    expect(names.map((name) => name.replace(/\W[0-9a-f]{12}\W?/, ' ')).sort()).toEqual([
      'computers',
      'computers ',
      'computers results.jsonl',
      'computers state.json',
    ])
  })
}

test('from a read-only place the data goes to the user’s folder (Linux)', ({ launch, home }) =>
  withSmallDisk(home, async (disk) => {
    await disk.setReadOnly(true)
    const env = { APPIMAGE: join(disk.path, 'Pinwise.AppImage') }
    const { page } = await launch({ dataDir: false, env, args: ['--secret', 'THIS'] })
    const usual = join(home, '.config/Pinwise/Pinwise-data')
    await expect(page.getByRole('region').getByText(`kept in ${usual} instead`)).toBeVisible()
    await guess(page, 'THIS')
    await expect.poll(() => history(usual).length).toBe(1)
  }))
