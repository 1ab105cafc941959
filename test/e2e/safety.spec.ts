import type { Page } from '@playwright/test'
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { lineOf } from '../unit/main/storage/samples'
import { expect, killApp, test } from './support/app'
import { withSmallDisk } from './support/disk'
import { expectDraft, guess, history, ready, result, row, rows } from './support/game'

const THIS = ['--secret', 'THIS']
const RESUME = ['--game', 'words-4']

const told = (page: Page, text: string | RegExp) =>
  expect(page.getByRole('region').getByText(text)).toBeVisible()

const textOf = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : '')
const saved = (dataDir: string) => textOf(join(dataDir, 'playing.json'))

function folderWith(home: string, files: Record<string, string>) {
  const dataDir = join(home, 'data')
  mkdirSync(dataDir)
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dataDir, name), text)
  return dataDir
}

test('after a kill the game resumes with every row', async ({ launch }) => {
  const { app, page, dataDir } = await launch({ args: THIS })
  await guess(page, 'WINE', 'PENS', 'THEM')
  await expect.poll(() => saved(dataDir)).toContain('THEM')
  await killApp(app)
  const next = await launch({ dataDir })
  await expect(rows(next.page)).toHaveCount(3)
  await expect(row(next.page, 'Row 3: THEM, 2 black, 0 white')).toBeVisible()
  await guess(next.page, 'THIS')
  await expect(result(next.page)).toContainText('You won')
})

test('closing keeps the half-typed row', async ({ launch }) => {
  const { app, page, dataDir } = await launch({ args: THIS })
  await ready(page)
  await page.keyboard.type('TH')
  await app.close()
  await expectDraft((await launch({ dataDir })).page, 'TH__')
})

for (const delay of [0, 3, 8, 20, 60]) {
  test(`a kill ${delay} ms after the winning Enter records the game once`, async ({ launch }) => {
    const { app, page, dataDir } = await launch({ args: THIS })
    await guess(page, 'WINE')
    await expect.poll(() => saved(dataDir)).toContain('WINE')
    await page.keyboard.type('THIS')
    void page.keyboard.press('Enter').catch(() => {})
    // The delay is the point: it picks the moment of the kill.
    await new Promise((done) => setTimeout(done, delay))
    await killApp(app)
    const recorded = history(dataDir).length

    const next = await launch({ dataDir, args: RESUME })
    await ready(next.page)
    await expect(rows(next.page)).toHaveCount(recorded ? 0 : 1)
    if (!recorded) await guess(next.page, 'THIS')
    await next.app.close()
    expect(history(dataDir).map(({ round }) => round.moves.length)).toEqual([2])
  })
}

test('a campaign killed between the append and the clearing goes on', async ({ launch }) => {
  const { app, page, dataDir } = await launch({
    args: ['--game', 'campaign-normal', '--secret', '12,345'],
  })
  await guess(page, '34')
  await expect.poll(() => saved(dataDir)).toContain('"code": "34"')
  const beforeClearing = saved(dataDir)
  await guess(page, '12')
  await expect.poll(() => history(dataDir).length).toBe(1)
  await killApp(app)
  writeFileSync(join(dataDir, 'playing.json'), beforeClearing)

  const next = await launch({ dataDir })
  await guess(next.page, '345')
  const games = () => history(dataDir).map(({ round }) => round.setup.game)
  await expect.poll(games).toEqual(['level-1-normal', 'level-2-normal'])
})

test('damaged files are told and kept, and every intact game stays', async ({ launch, home }) => {
  const files = {
    'history.jsonl': `${lineOf('a')}{"oops\n${lineOf('b')}${lineOf('c').slice(0, 50)}`,
    'settings.json': '{"format": 1, "players": [{"id": "gu',
    'playing.json': '',
  }
  const dataDir = folderWith(home, files)
  const { page } = await launch({ dataDir, args: THIS })
  await told(page, 'The settings file was damaged.')
  await told(page, 'The file of games in progress was damaged.')
  await told(page, '2 lines of the history are damaged, the first being line 2.')
  await guess(page, 'THIS')
  await expect
    .poll(() => history(dataDir).map(({ id }) => id))
    .toEqual(['a', 'b', expect.any(String)])
  for (const [name, text] of Object.entries(files)) {
    const copies = readdirSync(dataDir).filter((copy) => copy.startsWith(`${name}.damaged`))
    expect(copies.map((copy) => readFileSync(join(dataDir, copy), 'utf8'))).toEqual([text])
  }
})

test('files from a newer version are left untouched', async ({ launch, home }) => {
  const names = ['history.jsonl', 'settings.json', 'playing.json']
  const newer = '{"format":3}\n'
  const dataDir = folderWith(home, Object.fromEntries(names.map((name) => [name, newer])))
  const { app, page } = await launch({ dataDir, args: [...THIS, '--player', 'Ann'] })
  for (const name of names) await told(page, `${name} is from a newer version`)
  await guess(page, 'THIS')
  await expect(result(page)).toContainText('You won')
  await app.close()
  for (const name of names) expect(readFileSync(join(dataDir, name), 'utf8')).toBe(newer)
  expect(readFileSync(join(dataDir, 'unwritten.jsonl'), 'utf8')).toContain('"playerName":"Ann"')
})

test('a result outlasts a read-only folder and a restart (Linux)', ({ launch, home }) =>
  withSmallDisk(home, async (disk) => {
    const dataDir = folderWith(disk.path, { 'history.jsonl': lineOf('old') })
    await disk.setReadOnly(true)
    const { app, page } = await launch({ dataDir, args: THIS })
    await told(page, 'the place is read-only')
    await guess(page, 'THIS')
    await told(page, 'A result could not be saved')
    await killApp(app)

    await disk.setReadOnly(false)
    const next = await launch({ dataDir })
    await expect.poll(() => history(dataDir).length).toBe(2)
    await next.app.close()
  }))

test('a result that a full disk cut off is written later (Linux)', ({ launch, home }) =>
  withSmallDisk(home, async (disk) => {
    const dataDir = folderWith(disk.path, { 'history.jsonl': lineOf('old') })
    // The last block then has room for a part of the next line.
    appendFileSync(join(dataDir, 'history.jsonl'), '\n'.repeat(4000 - lineOf('old').length))
    const { app, page } = await launch({ dataDir, args: THIS })
    await guess(page, 'WINE')
    await expect.poll(() => saved(dataDir)).toContain('WINE')
    disk.fill()
    await guess(page, 'THIS')
    await told(page, 'the disk is full')
    await told(page, 'A result could not be saved')
    expect(history(dataDir)).toHaveLength(1)

    disk.free()
    await told(page, 'Saving works again')
    expect(history(dataDir).map(({ round }) => round.secret)).toEqual(['THIS', 'THIS'])
    await app.close()
  }))

test('a sync tool’s copy and a pulled stick are told (not Windows)', async ({ launch, home }) => {
  test.skip(process.platform === 'win32', 'Windows renames no folder that is in use')
  const copy = 'history (conflicted copy 2026-03-01).jsonl'
  const dataDir = folderWith(home, { 'history.jsonl': lineOf('a'), [copy]: lineOf('b') })
  const { page } = await launch({ dataDir, args: THIS })
  await told(page, `1 game from ${copy} has been added`)
  renameSync(dataDir, `${dataDir}-pulled`)
  await guess(page, 'THIS')
  await told(page, 'If it is on a stick')
  await told(page, 'A result could not be saved')
  expect(existsSync(dataDir)).toBe(false)
  renameSync(`${dataDir}-pulled`, dataDir)
  await told(page, 'Saving works again')
  expect(history(dataDir)).toHaveLength(3)
})

test('closing asks before a result is lost, and exports it (Linux)', ({ launch, home }) =>
  withSmallDisk(home, async (disk) => {
    disk.fill()
    const env = { XDG_CONFIG_HOME: disk.path }
    const { app, page } = await launch({ dataDir: false, env, args: THIS })
    await guess(page, 'THIS')
    await told(page, 'A result could not be saved')
    const filePath = join(home, 'rescued.csv')
    const closeWith = (label: string) =>
      app.evaluate(
        ({ BrowserWindow, dialog }, [label, filePath]) =>
          new Promise((asked) => {
            dialog.showSaveDialog = async () => ({ canceled: false, filePath })
            dialog.showMessageBox = async (_window, { message, buttons }) => {
              asked(message)
              return { response: buttons.indexOf(label) }
            }
            BrowserWindow.getAllWindows()[0].close()
          }),
        [label, filePath],
      )
    expect(await closeWith('Keep Pinwise open')).toBe('1 result could not be saved.')
    await expect(result(page)).toContainText('You won')
    await Promise.all([app.waitForEvent('close'), closeWith('Export elsewhere…')])
    expect(readFileSync(filePath, 'utf8')).toContain('words-4,won,1')
  }))

test('the game starts when the user’s own disk is full (Linux)', ({ launch, home }) =>
  withSmallDisk(home, async (disk) => {
    disk.fill()
    const env = { XDG_CONFIG_HOME: disk.path }
    const { app, page } = await launch({ dataDir: false, env, args: THIS })
    await guess(page, 'THIS')
    await told(page, 'the disk is full')
    disk.free()
    await app.close()
    expect(history(join(disk.path, 'Pinwise/Pinwise-data'))).toHaveLength(1)
  }))

test('the game starts when the user’s own disk is read-only (Linux)', ({ launch, home }) =>
  withSmallDisk(home, async (disk) => {
    await disk.setReadOnly(true)
    const { app, page, dataDir } = await launch({ env: { XDG_CONFIG_HOME: disk.path }, args: THIS })
    await guess(page, 'THIS')
    await app.close()
    expect(history(dataDir)).toHaveLength(1)
  }))

test('a crashed window comes back with its game', async ({ launch }) => {
  const { app, page, dataDir } = await launch({ args: ['--game=bulls-easy', '--secret=1234'] })
  await guess(page, '1524')
  await expect.poll(() => saved(dataDir)).toContain('1524')
  await app.evaluate(({ webContents }) => {
    const contents = webContents.getAllWebContents()[0]!
    process.kill(contents.getOSProcessId(), 'SIGKILL')
    return new Promise<void>((done) => contents.once('did-finish-load', () => done()))
  })
  // Playwright gives a crashed page up for good, so main is asked what the window shows.
  const shown = () =>
    app.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0]!.executeJavaScript('document.body.innerHTML'),
    )
  await expect.poll(shown).toContain('Your game is safe')
  expect(await shown()).toContain('Row 1: 1 5 2 4, 2 bulls, 1 cow')
  await expect.poll(() => textOf(join(dataDir, 'pinwise.log'))).toContain('process is gone')
})

test('a window that keeps crashing asks before it tries again', async ({ launch }) => {
  const { app, page } = await launch({ args: THIS })
  await ready(page)
  const asked = await app.evaluate(({ webContents, dialog }) => {
    const contents = webContents.getAllWebContents()[0]!
    let crashes = 0
    const crash = () => process.kill(contents.getOSProcessId(), 'SIGKILL') && crashes++
    contents.on('did-finish-load', crash)
    crash()
    return new Promise((resolve) => {
      dialog.showMessageBox = (async (_window: unknown, { message }: { message: string }) => {
        resolve({ message, crashes })
        return new Promise(() => {})
      }) as never
    })
  })
  expect(asked).toEqual({ message: 'The window keeps crashing. Your games are saved.', crashes: 4 })
})

test('an unexpected error is shown and logged', async ({ launch }) => {
  const { app, page, dataDir } = await launch({ args: THIS })
  await ready(page)
  await app.evaluate(() => void Promise.reject(new Error('in main')))
  await told(page, /Something unexpected went wrong.*pinwise\.log/)
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('in page') })))
  const log = () => readFileSync(join(dataDir, 'pinwise.log'), 'utf8')
  await expect.poll(log).toMatch(/in main.*in page/s)
  await guess(page, 'THIS')
})
