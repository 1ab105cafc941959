// One player's data on several computers, sticks and versions.
import type { ElectronApplication, Page } from '@playwright/test'
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, runCli, test } from './support/app'
import { goOn, guess, history, menu, ready, result, row, rows, saved } from './support/game'
import { dialog } from './support/share'

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })
const told = (page: Page, text: string) =>
  expect(page.getByRole('region').getByText(text)).toBeVisible()
const focus = (app: ElectronApplication) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('focus'))

test('a window that was left open follows the other computer (Linux)', async ({ launch, home }) => {
  test.skip(
    process.platform !== 'linux',
    'Linux only: elsewhere a test cannot pose as two computers',
  )
  const dataDir = join(home, 'data')
  const laptop = (...args: string[]) =>
    launch({ dataDir, args, env: { XDG_CONFIG_HOME: join(home, 'laptop') } })
  const desk = await launch({
    dataDir,
    args: ['--game', 'campaign-normal', '--secret', '12,345,1234,12345,123456'],
  })
  await guess(desk.page, '12')
  await goOn(desk.page)
  await guess(desk.page, '123')
  await expect.poll(() => saved(dataDir)).toContain('"code":"123"')

  let { app, page } = await laptop()
  await guess(page, '543')
  await page.keyboard.press('Control+=')
  await app.close()
  await focus(desk.app)
  await expect(rows(desk.page)).toHaveCount(2)
  await expect(desk.page.getByRole('main')).toContainText('Your game was brought up to date')
  await expect.poll(() => desk.page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.1)
  ;({ app, page } = await laptop())
  for (const secret of ['345', '1234', '12345']) {
    await guess(page, secret)
    await goOn(page)
  }
  await guess(page, '123456')
  await app.close()
  await focus(desk.app)
  await expect(rows(desk.page)).toHaveCount(0)
  await expect(desk.page.getByRole('textbox', { name: /^Field/ })).toHaveCount(2)
  await desk.app.close()
  expect(history(dataDir)).toHaveLength(5)
})

test('a pulled stick gets all that was played, under another letter (not Windows)', async ({
  launch,
  home,
}) => {
  test.skip(process.platform === 'win32', 'Not Windows, which renames no folder that is in use')
  const [dataDir, returned, copy] = ['E', 'F', 'copy'].map((name) => join(home, name))
  writeFileSync(join(home, 'Pets.txt'), 'bird\nfish\n')
  await runCli(['--import-words', join(home, 'Pets.txt')], { dataDir })
  cpSync(dataDir, copy, { recursive: true })
  const args = ['--player', 'Ann', '--game', 'words-4', '--words', 'Pets']
  const { app, page } = await launch({ dataDir, args })
  await guess(page, 'WINE')
  await expect.poll(() => saved(dataDir)).toContain('WINE')
  renameSync(dataDir, returned)
  await guess(page, /"secret":"(\w+)"/.exec(saved(returned))[1])
  await told(page, 'If it is on a USB stick')
  await goOn(page)
  await guess(page, 'PENS')
  await told(page, 'Words from “Pets”')
  await app.close()
  expect([existsSync(dataDir), history(returned)]).toEqual([false, []])

  const other = await launch({ dataDir: copy, args: ['--game', 'words-4'] })
  await expect(dialog(other.page, 'Does this belong here?')).toContainText(
    'with 1 finished game. It belongs to Ann.',
  )
  await button(other.page, 'Not here').click()
  await other.app.close()
  expect(history(copy)).toEqual([])

  const next = await launch({ dataDir: returned })
  await expect(rows(next.page)).toHaveCount(1)
  await expect(
    row(next.page, 'Row 1: PENS, 0 black, 0 white').or(
      row(next.page, 'Row 1: PENS, 0 black, 1 white'),
    ),
  ).toBeVisible()
  await expect.poll(() => history(returned)).toMatchObject([{ playerName: 'Ann' }])
})

test('a folder of version 1 opens, has its cleared games restored, and moves', async ({
  launch,
  home,
}) => {
  const [dataDir, picked] = [join(home, 'data'), join(home, 'Documents')]
  cpSync('test/data-folders/format-2/data', dataDir, { recursive: true })
  const { app, page } = await launch({ dataDir, args: ['--game', 'words-6'] })
  await expect(rows(page)).toHaveCount(1)
  await menu(app, page, 'Restore cleared games')
  await expect(dialog(page, 'Restore cleared games')).toContainText('2 games played by Cleo')
  await expect(page.getByRole('button', { name: /^Restore: / })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main')).toContainText('2 games are back.')

  mkdirSync(picked)
  writeFileSync(join(picked, 'letter.txt'), '')
  await app.evaluate(({ app, dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    app.relaunch = ({ args }) =>
      process
        .getBuiltinModule('fs')
        .writeFileSync(`${path}/${args.at(-1).split(/[\\/]/).at(-1)}.started`, '')
  }, picked)
  await ready(page)
  await page.keyboard.press('Control+,')
  await button(page, 'Use another data folder').click()
  await Promise.all([
    app.waitForEvent('close'),
    button(page, 'Use this folder')
      .click()
      .catch(() => {}),
  ])
  expect(readdirSync(picked).sort()).toEqual(['Pinwise-data', 'Pinwise-data.started', 'letter.txt'])

  const moved = join(picked, 'Pinwise-data')
  expect(history(moved)).toHaveLength(history(dataDir).length)
  rmSync(dataDir, { recursive: true })
  const next = await launch({ dataDir: moved, args: ['--game', 'words-6'] })
  await guess(next.page, 'PLANET'.slice(2))
  await expect(result(next.page)).toContainText('You won')
  expect(readdirSync(join(moved, 'wordlists'))).toHaveLength(1)
})
