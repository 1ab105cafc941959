import { runApp } from '../../scripts/setup/drive'
import { expect, test } from './support/app'
import { expectDraft, guess, history, menu, ready, result, rows } from './support/game'
import { openFromChoice } from './support/share'

test('typing on past the end of a timed run leaves its result up', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'higher-lower-timed', '--secret', '5'] })
  await ready(page)
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await page.keyboard.type('1')
  await page.clock.runFor(59_800)
  await page.keyboard.type('2')
  await page.clock.runFor(400)
  await page.keyboard.type('3\n')
  await expect(result(page)).toContainText('time is up')
  await page.clock.runFor(1000)
  await page.keyboard.press('Enter')
  await expect(page.getByText('Seconds left: 60', { exact: true })).toBeVisible()
})

test('a later launch wins over one that is still asking', async ({ launch, home }) => {
  const { page, dataDir } = await launch({ args: ['--secret', 'THIS'] })
  const handOver = (...args) =>
    runApp(home, { args, dataDir, env: { DISPLAY: process.env.DISPLAY } })
  await guess(page, 'wine')
  await handOver('--secret', 'WORD')
  await expect(page.getByRole('dialog', { name: 'Start a new game?' })).toBeVisible()
  await handOver('--player', 'B', '--secret', 'ABCD')
  await expect(page.locator('main')).toContainText('Hello, B!')
  await guess(page, 'abcd')
  await expect(result(page)).toContainText('You won')
})

test('a result that is returned to keeps its place in the count of games', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--game', 'campaign-expert', '--secret', '12'] })
  await guess(page, ...Array(6).fill('99'))
  await menu(app, page, 'Home')
  await page.getByRole('button', { name: 'Words', exact: true }).click()
  await page.getByRole('button', { name: 'Play: Words, 4 letters' }).click()
  await guess(page, 'qqqq')
  await menu(app, page, 'End game')
  await page.getByRole('dialog').getByRole('button', { name: 'End game' }).click()
  await expect(result(page)).toContainText(/1st game.*in 1 game: 1/s)
  await menu(app, page, 'Home')
  await page.getByRole('button', { name: 'Resume: Campaign, Expert' }).click()
  await expect(result(page)).toContainText('1st game')
})

test('a match ends when one of its players is removed', async ({ launch }) => {
  const { app, page, dataDir } = await launch({ args: ['--player', 'A', '--game', 'words-4'] })
  await ready(page)
  await openFromChoice(page, 'Two players')
  await page.getByLabel('Guesses first').fill('B')
  await page.getByRole('button', { name: 'Start', exact: true }).click()
  await page.getByLabel('Hidden secret').pressSequentially('this\n')
  await guess(page, 'wine')
  await menu(app, page, 'Player', 'Manage players')
  await page.getByRole('button', { name: 'Remove B' }).click()
  await page.getByRole('button', { name: 'Remove', exact: true }).click()
  await expect(rows(page)).toHaveCount(0)
  await page.keyboard.press('Escape')
  await guess(page, 'this')
  await expect(result(page)).toHaveCount(0)
  expect(history(dataDir)).toEqual([])
})

test('a toggle leaves a dialog open, and the name Guest means the guest', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--player', 'A', '--game', 'words-4'] })
  await ready(page)
  await menu(app, page, 'Player', 'Manage players')
  await page.getByLabel('Name of a new player').fill('guest')
  await menu(app, page, 'Tips')
  await page.getByRole('button', { name: 'Add player' }).click()
  await expect(page.locator('main')).toContainText('Hello, Guest!')
  const { items } = (await menu(app, page)).find(({ label }) => label === 'Player')
  expect(items.map(({ label }) => label)).toEqual(['Guest', 'A', '', 'Manage players'])
})

test('an AZERTY digit goes to the caret of the number field', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'higher-lower-hard'] })
  await ready(page)
  await page.keyboard.type('5')
  await page.keyboard.press('ArrowLeft')
  const input = await page.context().newCDPSession(page)
  await input.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'é',
    text: 'é',
    code: 'Digit2',
  })
  await expectDraft(page, '25')
})
