import type { Page } from '@playwright/test'
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesIn, writeLog } from '../../scripts/setup/logs'
import { wonRecord } from '../unit/main/storage/samples'
import { expect, killApp, runCli, test } from './support/app'
import { withSmallDisk } from './support/disk'
import { expectDraft, guess, history, ready, result, row, rows, saved } from './support/game'

const THIS = ['--secret', 'THIS']
const RESUME = ['--game', 'words-4']

const told = (page: Page, text: string | RegExp) =>
  expect(page.getByRole('region').getByText(text)).toBeVisible()

const textOf = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : '')

function folderWith(home: string, ...ids: string[]) {
  const dataDir = join(home, 'data')
  writeLog(
    dataDir,
    ids.map((id) => wonRecord(id)),
  )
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

for (const delay of [0, 8]) {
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

test('damaged files and a newer version’s are told, and every intact game stays', async ({
  launch,
  home,
}) => {
  const dataDir = folderWith(home, 'a')
  const other = join(dataDir, 'computers', 'other')
  appendFileSync(join(other, 'results.jsonl'), '{"oops\n{"format":4}\n')
  writeLog(dataDir, [wonRecord('b')])
  writeFileSync(join(other, 'state.json'), '{"format":3,"sta')
  const { page } = await launch({ dataDir, args: THIS })
  await told(page, 'A file of settings and open games is damaged.')
  await told(page, /Line 2 of .*results.jsonl is damaged/)
  await told(page, '1 result cannot be read by this version')
  await guess(page, 'THIS')
  expect((await runCli(['--export-csv', join(home, 'all.csv')], { dataDir })).stdout).toContain(
    'Exported 3 games',
  )
})

test('a result outlasts a read-only folder and a restart (Linux)', ({ launch, home }) =>
  withSmallDisk(home, async (disk) => {
    const dataDir = folderWith(disk.path, 'old')
    await disk.setReadOnly(true)
    const { app, page } = await launch({ dataDir, args: THIS })
    await told(page, 'the drive or folder is read-only')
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
    const dataDir = folderWith(disk.path, 'old')
    const { app, page } = await launch({ dataDir, args: THIS })
    await guess(page, 'WINE')
    await expect.poll(() => saved(dataDir)).toContain('WINE')
    // The last block then has room for a part of the next line.
    writeFileSync(join(filesIn(dataDir, 'state.json')[0], '../results.jsonl'), '\n'.repeat(4000))
    disk.fill()
    await guess(page, 'THIS')
    await told(page, 'the disk is full')
    await told(page, 'A result could not be saved')
    expect([history(dataDir).length, saved(dataDir)]).toEqual([1, expect.stringContaining('WINE')])

    disk.free()
    await told(page, 'Saving works again')
    expect(history(dataDir).map(({ round }) => round.secret)).toEqual(['THIS', 'THIS'])
    await app.close()
  }))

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
    expect(history(join(home, 'rescued-data'))).toHaveLength(1)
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
