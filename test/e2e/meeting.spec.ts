// Where two features meet.
import { expect, test } from './support/app'
import { card } from './support/coach'
import { expectDraft, field, guess, keys, ready, result, rows } from './support/game'
import { dialog, openFromChoice, privateClipboard } from './support/share'

test('under Use every clue the coach, the board, the review and Copy result agree', async ({
  launch,
}) => {
  const { app, page } = await launch({ args: ['--game', 'colours-classic', '--secret', '1116'] })
  const copied = await privateClipboard(app)
  const chooseCheck = async (name: string) => {
    await page.keyboard.press('ControlOrMeta+,')
    await page.getByRole('radio', { name, exact: true }).check()
    await page.keyboard.press('Escape')
  }
  await ready(page)
  await chooseCheck('Refuse')
  await guess(page, '1112')
  await page.keyboard.type('1112\n\n')
  await expect(page.getByRole('main')).toContainText('This guess contradicts row 1')
  await expect(rows(page)).toHaveCount(1)

  const put = card(page, 'Hint').getByRole('button', { name: 'Put it in the row' })
  await expect(async () => {
    await page.keyboard.press('F5')
    await expect(put).toBeVisible({ timeout: 1000 })
  }).toPass()
  await put.click()
  await ready(page)
  await page.keyboard.press('Enter')
  await expect(rows(page)).toHaveCount(2)
  await guess(page, '1116')

  await chooseCheck('Off')
  await result(page).getByRole('button', { name: 'Copy result' }).click()
  await expect.poll(copied).toContain('Every guess used every clue')
  await page.keyboard.press('Shift+F4')
  await expect(page.getByRole('dialog')).toContainText(/cost nothing.*cost nothing/s)
})

test('in a match an odd secret is queried unseen, and no hint beats a hint', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'words-4', '--player', 'A'] })
  await ready(page)
  await (await openFromChoice(page, 'Two players')).getByLabel('Guesses first').fill('B')
  await page.keyboard.press('Enter')
  const first = dialog(page, 'A, set a secret')
  await expect(first.getByLabel('Hidden secret')).toBeFocused()
  await page.keyboard.type('zqxj\n')
  await expect(first).toContainText('That word is not in the dictionary')
  expect(await page.content()).not.toMatch(/zqxj/i)
  await page.keyboard.type('quiz\n')
  await ready(page)
  await page.keyboard.press('F5')
  await expect(page.getByRole('main')).toContainText('a win without a hint beats yours')
  await guess(page, 'QUIZ')
  await expect(result(page)).toContainText('B needed 1 guess and a hint')

  await result(page).getByRole('button', { name: 'Next round' }).click()
  const second = dialog(page, 'B, set a secret')
  await expect(second.getByLabel('Hidden secret')).toBeFocused()
  await page.keyboard.type('zqxj\n')
  await expect(second).toContainText('That word is not in the dictionary')
  await page.keyboard.press('Enter')
  await guess(page, 'WORD', 'ZQXJ')
  await expect(result(page)).toContainText('A gets the point, as B took a hint.')
})

test('a number typed just after the time is up leaves the result', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'higher-lower-timed', '--secret', '5,6'] })
  await ready(page)
  await page.clock.install()
  await page.keyboard.type('5\n')
  await expect(page.getByRole('main')).toContainText('Score: 1')
  await page.clock.runFor(62_000)
  await expect(result(page)).toContainText('Score: 1')
  await page.keyboard.type('25\n')
  await page.clock.runFor(1000)
  await expect(result(page)).toContainText('Score: 1')
})

test('a right-click cancels a drag', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--game', 'colours-classic'] })
  await app.evaluate(({ Menu }) => void (Menu.prototype.popup = (options) => options?.callback?.()))
  await ready(page)
  await keys(page).getByRole('button', { name: 'red', exact: true }).hover()
  await page.mouse.down()
  await field(page, 2).hover({ force: true })
  await expect(page.locator('[data-lifted]')).toHaveCount(1)
  await page.mouse.down({ button: 'right' })
  await expect(page.locator('[data-lifted]')).toHaveCount(0)
  await page.mouse.up({ button: 'right' })
  await page.mouse.up()
  await expectDraft(page, '____')
})
