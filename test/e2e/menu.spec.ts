import { execFileSync } from 'node:child_process'
import { expect, test } from './support/app'
import { expectDraft, guess, history, menu, ready, result, rows } from './support/game'

const THIS = { args: ['--game', 'words-4', '--secret', 'THIS'] }

test('the menu has its entries, with their keys and states', async ({ launch }) => {
  const { app, page } = await launch(THIS)
  await ready(page)
  await menu(app, page, 'Tips')
  await expect(page.locator('main')).toContainText('Tips: off')
  const top = (await menu(app, page)).filter(({ label }) => label)
  expect(top.map(({ label }) => label)).toEqual([
    ...['New game', 'Home', 'Ways to play', 'This game', 'End game', 'Statistics'],
    ...['Export statistics as CSV', 'Player', 'Language', 'Options', 'Help', 'Quit'],
  ])
  const entries = top.flatMap(({ items }) => items ?? [])
  expect(entries.map(({ label }) => label)).toEqual(
    expect.arrayContaining([
      ...['Hint', 'Tips', 'Speech', 'Sounds', 'Settings', 'Challenge a friend', 'Two players'],
      ...['The computer guesses', 'Your own words'],
    ]),
  )
  expect(entries).toContainEqual(
    expect.objectContaining({ label: 'Tips', checked: false, accelerator: 'F3' }),
  )
  await guess(page, 'this')
  expect(await menu(app, page)).toContainEqual(
    expect.objectContaining({ label: 'End game', enabled: false }),
  )
})

for (const opener of ['a right click', 'Shift+F10', 'the Menu key', 'the menu button']) {
  test(`New game from the real native menu, opened by ${opener} (Linux)`, async ({ launch }) => {
    test.skip(process.platform !== 'linux', 'Linux only: xdotool drives the menu')
    const xdotool = (...args) => execFileSync('xdotool', args.map(String))
    const { app, page } = await launch(THIS)
    await guess(page, 'wine')
    await app.evaluate(({ Menu }) => {
      const { popup } = Menu.prototype
      globalThis.menusShown = 0
      Menu.prototype.popup = function (options) {
        this.once('menu-will-show', () => globalThis.menusShown++)
        popup.call(this, options)
      }
    })
    const { x, y } = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getContentBounds(),
    )
    const button = await page.getByRole('button', { name: 'Menu', exact: true }).boundingBox()
    const at = (left, top) => ['mousemove', Math.round(x + left), Math.round(y + top)]
    xdotool(
      ...{
        'a right click': [...at(40, 300), 'click', 3],
        'Shift+F10': [...at(5, 5), 'key', 'shift+F10'],
        'the Menu key': [...at(5, 5), 'key', 'Menu'],
        'the menu button': [...at(button.x + 10, button.y + 10), 'click', 1],
      }[opener],
    )
    await expect.poll(() => app.evaluate(() => globalThis.menusShown)).toBe(1)
    xdotool('key', 'Home', 'Return')
    await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click()
    await expect(rows(page)).toHaveCount(0)
    await expect(page.locator('main')).toContainText('The last secret was THIS.')
    expect(await app.evaluate(() => globalThis.menusShown)).toBe(1)
  })
}

test('End game asks first, then shows the secret and records the round', async ({ launch }) => {
  const { app, page, dataDir } = await launch(THIS)
  await guess(page, 'wine')
  await menu(app, page, 'End game')
  await page.getByRole('button', { name: 'Keep playing' }).click()
  await guess(page, 'pens')
  await menu(app, page, 'End game')
  await page.getByRole('dialog').getByRole('button', { name: 'End game' }).click()
  await expect(result(page)).toContainText(/Game over.*THIS/s)
  await expect
    .poll(() => history(dataDir).map(({ round }) => round.moves.at(-1)))
    .toEqual([{ type: 'end' }])
})

test('New game without a guess neither asks nor records', async ({ launch }) => {
  const { page, dataDir } = await launch({ args: ['--game', 'words-4', '--secret', 'THIS,THAT'] })
  await ready(page)
  await page.keyboard.type('ab')
  await page.keyboard.press('Control+n')
  await expectDraft(page, '____')
  await guess(page, 'that')
  await expect(result(page)).toContainText('1st game')
  await expect.poll(() => history(dataDir).map(({ round }) => round.secret)).toEqual(['THAT'])
})

test('Help explains the game in play, keeps Tab inside, and gives typing back', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'bulls-classic'] })
  await ready(page)
  await page.keyboard.press('F1')
  const help = page.getByRole('dialog', { name: 'Help' })
  await expect(help).toContainText('4 different digits; 10 tries')
  await expect(help.getByRole('img', { name: 'Row 1: 1 5 2 4, 2 bulls, 1 cow' })).toBeVisible()
  await expect(help.getByRole('row', { name: 'F5 Hint' })).toBeAttached()
  for (const key of ['F1', '1', 'Tab', 'Tab', 'Tab', 'Tab', 'Shift+Tab'])
    await page.keyboard.press(key)
  await expect(help.locator(':focus')).toHaveCount(1)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.keyboard.type('5')
  await expectDraft(page, '5___')
})

test('Home opens a variant, and the game left behind waits', async ({ launch }) => {
  const { app, page } = await launch(THIS)
  await guess(page, 'wine')
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await page.keyboard.type('pe')
  await menu(app, page, 'Home')
  await page.getByRole('button', { name: 'Numbers', exact: true }).click()
  await page.clock.runFor(1000)
  await page.clock.resume()
  await page.getByRole('button', { name: 'Play: Level 3, Expert' }).click()
  await expect(page.getByRole('main')).toContainText(
    '4 different digits; 3 lives, with 6 tries in each',
  )
  await expect(page.getByText('Level: 3', { exact: true })).toBeVisible()
  await menu(app, page, 'Home')
  await page.getByRole('button', { name: 'Resume: Words, 4 letters' }).click()
  await expectDraft(page, 'PE__')
  await expect(rows(page)).toHaveCount(1)
})
