import { expect, test } from './support/app'
import { expectAccessible } from './support/coach'
import { guess, history, ready, result, rows } from './support/game'

test("the review of Knuth's example, as a chart and as a table", async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'colours-classic', '--secret', '3632'] })
  await guess(page, '1122', '1344', '3526', '1462', '3632')
  await page.getByRole('button', { name: 'Review' }).click()
  const review = page.getByRole('dialog', { name: 'Review' })
  await expect(review).toContainText('Guesses you needed: 5')
  await expect(review).toContainText('Guesses the computer needs: 5')
  await expect(review.getByRole('img', { name: /^Chart/ })).toBeVisible()

  const lines = review.getByRole('table', { name: 'Your rows' }).locator('tbody').getByRole('row')
  await expect(lines.locator('td:nth-of-type(1)')).toHaveText(['1296', '256', '44', '7', '1'])
  await expect(lines.locator('td:nth-of-type(2)')).toHaveText(['256', '44', '7', '1', '1'])
  await expect(lines.first().getByRole('rowheader')).toHaveAccessibleName(
    'Row 1: red, red, blue, blue, 1 black, 0 white',
  )
  await expect(lines.first().getByRole('cell')).toContainText([
    'cost 0.06 guesses',
    '30%',
    'red, red, blue, green',
  ])
  await expect(lines.nth(3)).toContainText('Still possible')
  await expect(lines.last()).not.toContainText(/Best guess|Better guess/)
  await expectAccessible(page)

  await page.keyboard.press('Escape')
  await expect.poll(() => page.workers().length).toBe(0)
})

test('a word on no list is reviewed as far as it can be', async ({ launch }) => {
  const { page } = await launch({ args: ['--secret', 'QXQZ'] })
  await guess(page, 'QXQA', 'QXQZ')
  await page.keyboard.press('Shift+F4')
  const review = page.getByRole('dialog', { name: 'Review' })
  await expect(review.getByRole('table', { name: 'Your rows' })).toContainText('none known')
  await expect(review.getByRole('rowheader').last()).toHaveAccessibleName(/QXQZ, 4 black/)
  await expect(review).toContainText('Guesses the computer needs')
})

test('easy pins stay on their fields in the review', async ({ launch }) => {
  const { page } = await launch({ args: ['--secret', 'THIS', '--easy-pins'] })
  await guess(page, 'TSAR', 'THIS')
  await page.keyboard.press('Shift+F4')
  const row = page.getByRole('dialog', { name: 'Review' }).getByRole('rowheader').first()
  await expect(row.locator('.tile')).toHaveClass([/black/, /white/, /none/, /none/])
})

test('a game that was given up is tried again, unrecorded, and has its skill', async ({
  launch,
}) => {
  const { page, dataDir } = await launch({
    args: ['--game', 'colours-classic', '--secret', '3632'],
  })
  // Only the secret fits the first four rows.
  await guess(page, '1122', '1344', '3526', '1462', '1111')
  await page.keyboard.press('ControlOrMeta+Shift+E')
  await page.getByRole('dialog').getByRole('button', { name: 'End game' }).click()
  await page.getByRole('button', { name: 'Review' }).click()
  const takeaway = page.getByRole('group', { name: 'To remember' })
  await expect(takeaway).toContainText('Row 5 could not be the secret')
  const skill = /Skill:\s*(\d+%)/.exec(await page.getByRole('dialog').innerText())![1]
  await takeaway.getByRole('button', { name: 'Try again from row 5' }).click()
  await expect(rows(page)).toHaveCount(4)
  await ready(page)
  await guess(page, '3632')
  await expect(result(page)).toContainText('You won')

  await page.keyboard.press('F4')
  await expect(page.getByRole('heading', { name: `Skill: ${skill}` })).toBeVisible()
  expect(history(dataDir)).toHaveLength(1)
})
