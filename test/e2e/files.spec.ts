import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runApp } from '../../scripts/setup/drive'
import { expect } from './support/app'
import { expectAccessible } from './support/coach'
import { guess, ready } from './support/game'
import { containing, test } from './support/speech'

const STATISTICS = 'test/cases/statistics/older-german.csv'

test('a file opens the game, or the one that is running, and a bad one is named', async ({
  home,
  launch,
}) => {
  const file = (name: string, content: string) => {
    writeFileSync(join(home, name), content)
    return join(home, name)
  }
  const { app, page, dataDir } = await launch({ args: [file('My pets.txt', 'fish\nhorse\n')] })
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText(/horse/i)
  await page.keyboard.press('Escape')
  await expect(dialog).toHaveCount(0)

  const again = (...args: string[]) =>
    runApp(home, { dataDir, args, env: { DISPLAY: process.env.DISPLAY } })
  await again(join(process.cwd(), STATISTICS))
  await expect(dialog).toContainText('older-german.csv')
  await dialog.getByRole('button', { name: /^Add \d/ }).click()
  await expect(dialog).toHaveCount(0)

  await again(join(home, 'gone.pinwise'), file('odd.pinwise', '{}'))
  await expect(page.locator('.notices')).toContainText(/gone\.pinwise: there is no such file/)
  await expect(page.locator('.notices')).toContainText('odd.pinwise')

  await app.evaluate(
    ({ app }, path) => app.emit('open-file', { preventDefault() {} }, path),
    file('From the Finder.txt', 'apple\n'),
  )
  await expect(dialog).toContainText(/apple/i)
})

test('with the built-in voice, files are saved and opened in the window', async ({
  home,
  launch,
  speech,
}) => {
  for (const folder of ['Documents', 'Downloads']) mkdirSync(join(home, folder))
  copyFileSync(STATISTICS, join(home, 'Downloads/from school.csv'))
  const { page } = await launch({ args: ['--speech', '--secret', 'THIS'], env: speech.env })
  await guess(page, 'THIS')
  const run = async (command: string) => {
    await page.keyboard.press('Control+K')
    await page.getByRole('combobox').fill(command)
    await page.keyboard.press('Enter')
  }

  await run('export stat')
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).press('Enter')
  await speech.hears(/^Press Enter to save pinwise-.* in Documents/)
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  const { text } = await speech.hears(containing(join(home, 'Documents')))
  expect(readFileSync(/\/.*\.csv/.exec(text)[0], 'utf8')).toContain(',won,')

  await run('import stat')
  await speech.hears('1 file in Documents.')
  await expectAccessible(page)
  await page.keyboard.press('Shift+Tab')
  await page.keyboard.press('ArrowDown')
  await speech.hears(/Downloads/)
  await page.keyboard.press('Tab')
  await speech.hears(/^from school\.csv/)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: /^Add \d/ })).toBeFocused()
})

test('it ends although the speech service hangs', async ({ launch, speech }) => {
  const { app, page } = await launch({ args: ['--speech', '--secret', 'THIS'], env: speech.env })
  await ready(page)
  await speech.hears(/letters/)
  speech.server.kill('SIGSTOP')
  await guess(page, 'THEM')
  const child = app.process()
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close())
  await expect.poll(() => child.exitCode ?? child.signalCode).toBe(0)
})
