import { expect, test } from './support/app'
import { expectDraft, guess, history, keys, menu, ready, result, rows } from './support/game'

const ODD_NAME = '<b>"Q&A". 李 🎲'

async function addPlayer(app, page, name) {
  await menu(app, page, 'Player', 'Manage players')
  await page.getByLabel('Name of a new player').fill(name)
  await page.keyboard.press('Enter')
}

test('the first start offers a name and a game, and Enter accepts them', async ({ launch }) => {
  const { app, page, dataDir } = await launch()
  await expect(page.getByLabel('Your name')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.locator('main')).toContainText('Hello, Guest!')
  await expectDraft(page, '____')
  await app.close()
  await ready((await launch({ dataDir })).page)
})

test('the first start greets by name and opens the chosen game', async ({ launch }) => {
  const { page } = await launch()
  await page.getByLabel('Your name').fill(ODD_NAME)
  await page.getByRole('radio', { name: 'Colours' }).check()
  await page.getByRole('button', { name: 'Start playing' }).click()
  await expect(page.locator('main')).toContainText(`Hello, ${ODD_NAME}!`)
  await expect(page.getByRole('textbox')).toHaveCount(4)
  await expect(page.locator('.keyboard .peg')).toHaveCount(6)
})

test('each player keeps their own game and settings', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--player', 'Player A', '--secret', 'THIS'] })
  await guess(page, 'wine')
  await page.keyboard.type('pe')
  await addPlayer(app, page, ODD_NAME)
  await expect(page.locator('main')).toContainText(`Hello, ${ODD_NAME}!`)
  await expect(rows(page)).toHaveCount(0)
  await ready(page)
  await page.keyboard.press('F2')
  await expect(keys(page)).toHaveCount(0)

  await addPlayer(app, page, '  PLAYER a ')
  await expect(page.locator('main')).toContainText('Hello, Player A!')
  await expectDraft(page, 'PE__')
  await expect(keys(page)).toBeVisible()
  await menu(app, page, 'Player', ODD_NAME.replace('&', '&&'))
  await expect(keys(page)).toHaveCount(0)
})

test('renaming keeps the bests, and removing asks first', async ({ launch }) => {
  const { app, page, dataDir } = await launch({
    args: ['--player', 'A', '--game', 'level-1-amateur'],
  })
  // Trying each digit twice shows where it is, which needs 11 of the 18 tries at most.
  const found = []
  for (let digit = 0; digit < 10 && found.length < 2; digit++) {
    await guess(page, `${digit}${digit}`)
    if ((await rows(page).last().getAttribute('aria-label')).includes('1 bull')) found.push(digit)
  }
  await guess(page, found.join(''))
  if (!(await result(page).isVisible())) await guess(page, found.reverse().join(''))
  await expect(result(page)).toContainText(/Best score: \d+/)

  await menu(app, page, 'Player', 'Manage players')
  await page.getByRole('button', { name: 'Rename A' }).click()
  await page.getByLabel('Name', { exact: true }).fill('x'.repeat(41))
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('at most 40 characters')
  await page.getByLabel('Name', { exact: true }).fill('B')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Play as B' })).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(result(page)).toContainText(/B\s·\sLevel 1.*Best score: \d+/s)

  await menu(app, page, 'Player', 'Manage players')
  await page.getByRole('button', { name: 'Remove B' }).click()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('button', { name: 'Remove B' })).toBeFocused()
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Remove', exact: true }).click()
  await expect(page.getByRole('button', { name: /^Play as/ })).toHaveText([/^\s*Guest/])
  expect(history(dataDir)).toHaveLength(1)
})
