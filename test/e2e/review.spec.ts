import { expect, test } from './support/app'
import { expectAccessible } from './support/coach'
import { guess } from './support/game'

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
    '94%',
    '30%',
    'red, red, blue, green',
  ])
  await expect(lines.first()).toContainText('leaves 185 on average, yours 205.')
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
