import { textIn } from '../../scripts/setup/logs'
import { expect, killApp, test } from './support/app'
import { expectDraft, goOn, guess, history, ready, result, row, rows } from './support/game'
import { openFromChoice } from './support/share'

const game = (id, secret) => ({ args: ['--game', id, '--secret', secret] })
const times = (count, text) => Array(count).fill(text)

async function expectFigures(page, ...figures) {
  for (const text of figures) {
    await expect(page.locator('main').getByText(text, { exact: true })).toBeVisible()
  }
}

test('bulls and cows: a refusal costs nothing; a win, then a loss', async ({ launch }) => {
  const { page } = await launch(game('bulls-classic', '1234,5678'))
  await ready(page)
  await page.keyboard.type('1 5 2 2\n')
  await expect(page.locator('main')).toContainText('The digits must all be different.')
  await expectDraft(page, '1522')
  await expectFigures(page, 'Tries left: 10')
  await page.keyboard.press('Backspace')
  await guess(page, '4')
  await expect(row(page, 'Row 1: 1 5 2 4, 2 bulls, 1 cow')).toContainText('+2 -1')
  await guess(page, '1234')
  await expect(result(page)).toContainText(/You won.*1 2 3 4/s)
  await expectFigures(page, 'Score: 8')

  await goOn(page)
  await expectFigures(page, 'Tries left: 10')
  await guess(page, ...times(10, '0123'))
  await expect(result(page)).toContainText(/Game over.*5 6 7 8.*2nd game/s)
  await expectFigures(page, 'Score: 0', 'Guesses: 10', 'Guesses in 2 games: 12')
})

test('colours: pegs by key and click, a held peg; a win, then a loss', async ({ launch }) => {
  const { page } = await launch(game('colours-classic', '1444,6666'))
  await ready(page)
  await page.keyboard.type('1')
  for (const key of ['ArrowLeft', 'Space', '7']) await page.keyboard.press(key)
  await expect(page.locator('main')).toContainText('Colours are typed with the keys 1 to 6.')
  for (const name of ['red', 'blue', 'green', 'OK']) {
    await page.getByRole('button', { name, exact: true }).click()
  }
  await expect(row(page, 'Row 1: red, red, blue, green, 1 black, 0 white')).toBeVisible()
  await expect(page.getByRole('textbox', { name: 'Field 1, red' })).toBeVisible()
  await guess(page, '444')
  await expect(result(page)).toContainText(/You won.*red, yellow, yellow, yellow/s)
  await goOn(page)
  await expectFigures(page, 'Tries left: 10')
  await guess(page, ...times(10, '1234'))
  await expect(result(page)).toContainText('Game over')
})

test('higher/lower: bad entries cost nothing, and the score outlasts a loss', async ({
  launch,
}) => {
  const { page } = await launch(game('higher-lower-normal', '42,7,9'))
  await ready(page)
  await expect(page.getByRole('button', { name: 'OK', exact: true })).toBeDisabled()
  for (const entry of ['1000', '0', '4.2', '-4', 'ten']) {
    await page.keyboard.type(`${entry}\n`)
    await expect(page.locator('main')).toContainText('not a whole number from 1 to 100')
    await expectDraft(page, entry)
    await page.keyboard.press('Control+Backspace')
  }
  await expectFigures(page, 'Tries left: 7')
  await guess(page, '40', '60')
  await expect(row(page, 'Row 1: 40, too low')).toBeVisible()
  await expect(row(page, 'Row 2: 60, too high')).toBeVisible()
  await expectFigures(page, 'Still possible: 41 to 59')
  await guess(page, '42')
  await expect(result(page)).toContainText(/You won.*Score: 1/s)
  await goOn(page)
  await expectFigures(page, 'Tries left: 7')
  await guess(page, ...times(7, '1'))
  await expect(result(page)).toContainText(/Game over.*Score: 1/s)
  await goOn(page)
  await expectFigures(page, 'Tries left: 7')
  await guess(page, '9')
  await expect(result(page)).toContainText(/You won.*Score: 2/s)
})

test('the timed run counts only time at the board, and drops the cut round', async ({ launch }) => {
  const first = await launch(game('higher-lower-timed', '5,6,7'))
  const { app, dataDir } = first
  let { page } = first
  await ready(page)
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await page.clock.runFor(90_000)
  await expectFigures(page, 'Seconds left: 60')
  await page.keyboard.type('5\n')
  await expectFigures(page, 'Score: 1')
  await page.clock.runFor(10_000)
  await expectFigures(page, 'Seconds left: 50')

  await page.keyboard.press('F1')
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.clock.runFor(90_000)
  await page.keyboard.press('Escape')
  await page.evaluate(() => window.dispatchEvent(new Event('blur')))
  await page.clock.runFor(90_000)
  await expectFigures(page, 'Seconds left: 50')

  await page.keyboard.type('6\n')
  await expectFigures(page, 'Score: 2')
  await guess(page, '50')
  await page.clock.runFor(5_000)
  await app.close()
  ;({ page } = await launch({ dataDir }))
  await expectFigures(page, 'Score: 2', 'Seconds left: 45')
  await page.clock.install()
  await page.clock.runFor(90_000)
  await page.keyboard.press('Control+n')
  await page.getByRole('button', { name: 'Keep playing' }).click()
  await ready(page)
  await page.keyboard.type('1')
  await page.clock.runFor(46_000)
  await expect(result(page)).toContainText(/Game over: time is up.*was 7.*Score: 2/s)
  expect(history(dataDir).map(({ round }) => round.secret)).toEqual(['5', '6'])
})

test('a whole campaign, with a Retry and a kill in it', async ({ launch }) => {
  const first = await launch(game('campaign-expert', '12,123,321,1234,12345,123456'))
  let { page } = first
  const next = async (level) => {
    await expect(result(page).getByRole('toolbar').getByRole('button').first()).toBeFocused()
    await goOn(page)
    await expectFigures(page, `Level: ${level}`, 'Lives: 3', 'Guesses: 0')
  }
  await guess(page, '12')
  await next(2)
  await guess(page, ...times(12, '999'))
  await page.getByRole('button', { name: 'Retry' }).click()
  await expectFigures(page, 'Level: 2', 'Lives: 3', 'Score: 1000')
  await guess(page, ...times(5, '999'))
  const saved = () => textIn(first.dataDir, 'state.json')
  await expect.poll(() => saved().match(/"999"/g)).toHaveLength(5)
  await killApp(first.app)
  ;({ page } = await launch({ dataDir: first.dataDir }))
  await expectFigures(page, 'Level: 2', 'Lives: 2', 'Score: 1000', 'Points in this level: 1170')
  await guess(page, '321')
  for (const secret of ['1234', '12345', '123456']) {
    await next(secret.length - 1)
    await guess(page, secret)
  }
  await expectFigures(page, 'Total score: 14170', 'Total guesses: 22', 'Campaign completed')
  await expect.poll(() => history(first.dataDir)).toHaveLength(6)
  const records = history(first.dataDir)
  expect(records.map(({ round }) => round.setup.game[6]).join('')).toBe('122345')
  expect(new Set(records.map(({ series }) => series.id)).size).toBe(1)
})

test('after a lost level, also after a restart, Quit gives the totals', async ({ launch }) => {
  const first = await launch(game('campaign-expert', '12'))
  await guess(first.page, ...times(6, '99'))
  await first.app.close()
  const { page } = await launch({ dataDir: first.dataDir })
  await result(page).getByRole('button', { name: 'Quit' }).click()
  await expectFigures(page, 'Total score: 0', 'Total guesses: 6', 'Campaign not completed')
  expect(history(first.dataDir)).toHaveLength(1)
})

test('custom: an impossible game is explained; a loss, then a win', async ({ launch }) => {
  const { app, page, dataDir } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  await openFromChoice(page, 'Custom')
  const form = page.getByRole('dialog', { name: 'Custom game' })
  const choose = (group, name) =>
    form.getByRole('group', { name: group, exact: true }).getByRole('radio', { name }).check()
  await choose('Symbols', 'Digits')
  await choose('Number of symbols', '2')
  await form.getByLabel('The secret may repeat a symbol').uncheck()
  await expect(form).toContainText('2 symbols cannot fill 4 places without repeats.')
  await expect(form.getByRole('button', { name: 'Play' })).toBeDisabled()
  await choose('Places', '2')
  await form.getByLabel('Tries', { exact: true }).fill('31')
  await expect(form).toContainText('from 1 to 30')
  await form.getByLabel('Tries', { exact: true }).fill('1')
  await form.getByRole('button', { name: 'Play' }).click()
  await guess(page, '11')
  await expect(result(page)).toContainText('Game over')
  await app.close()

  const again = await launch({ dataDir, ...game('custom', '21') })
  await guess(again.page, '21')
  await expect(result(again.page)).toContainText('You won')
  await expect(rows(again.page)).toHaveCount(1)
})
