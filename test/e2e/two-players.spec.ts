import { expect, killApp, test } from './support/app'
import { guess, history, ready, result, saved } from './support/game'
import { dialog, openFromChoice } from './support/share'

test('two players swap hidden secrets, and their score survives a kill', async ({ launch }) => {
  const first = await launch({ args: ['--game', 'words-4', '--player', 'A'] })
  let { page } = first
  const { dataDir } = first
  await ready(page)
  const form = await openFromChoice(page, 'Two players')
  await form.getByLabel('Sets the first secret').fill('')
  await form.getByLabel('Guesses first').fill('guest')
  await page.keyboard.press('Enter')
  await expect(form).toContainText('different names')
  await form.getByLabel('Sets the first secret').fill('A')
  await form.getByLabel('Guesses first').fill('B')
  await page.keyboard.press('Enter')

  const hidden = dialog(page, 'A, set a secret').getByLabel('Hidden secret')
  await expect(hidden).toBeFocused()
  await expect(hidden).toHaveAttribute('type', 'password')
  await page.keyboard.type('quite\n')
  await expect(dialog(page, 'A, set a secret')).toContainText('It takes 4 letters')
  await expect(hidden).toHaveValue('')
  await page.keyboard.type('quiz')
  await expect(dialog(page, 'A, set a secret')).toContainText(/(•\s*){4}/)
  expect(await page.content()).not.toMatch(/quiz/i)
  await page.keyboard.press('Enter')
  await guess(page, 'QUIT')
  expect(await page.content()).not.toMatch(/quiz/i)
  await guess(page, 'QUIZ')
  await expect(result(page).getByRole('button', { name: 'Next round' })).toBeFocused()
  const second = dialog(page, 'B, set a secret')
  // A result ignores Enter at first, and stays on the board behind the dialog.
  await expect(async () => {
    await page.keyboard.press('Enter')
    await expect(second).toBeVisible({ timeout: 500 })
  }).toPass()
  for (const name of [...'JAZZ', 'Set the secret']) {
    await second.getByRole('button', { name, exact: true }).click()
  }
  await guess(page, 'JAZZ')
  await expect(page.getByRole('img', { name: 'The score is 1 for A and 0 for B.' })).toBeVisible()
  await expect
    .poll(() => history(dataDir).map(({ playerName, round }) => `${playerName} ${round.secret}`))
    .toEqual(['B QUIZ', 'A JAZZ'])

  await expect.poll(() => saved(dataDir)).toMatch(/"code": ?"JAZZ"/)
  await killApp(first.app)
  ;({ page } = await launch({ dataDir }))
  await result(page).getByRole('button', { name: 'Next round' }).click()
  await expect(dialog(page, 'A, set a secret')).toContainText('The score is 1 for A and 0 for B.')
  await page.getByRole('button', { name: 'End the match' }).click()
  // A match to 3 points that is ended early has no winner.
  await expect(page.getByRole('main')).toContainText(
    'The match is over. The score is 1 for A and 0 for B.',
  )
  await ready(page)
})

test('a match says who gets the point, ends at its points, and goes on record', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'words-3', '--player', 'A'] })
  await ready(page)
  const form = await openFromChoice(page, 'Two players')
  await form.getByLabel('Guesses first').fill('B')
  await form.getByLabel('Play to').selectOption('1 point')
  await form.getByRole('button', { name: 'Start' }).click()
  async function round(setter: string, ...guesses: string[]) {
    await expect(dialog(page, `${setter}, set a secret`).getByLabel('Hidden secret')).toBeFocused()
    await page.keyboard.type('cat\n')
    await guess(page, ...guesses)
  }
  await round('A', 'DOG', 'CAT')
  await expect(result(page)).toContainText('B needed 2 guesses. A gets the point with fewer.')
  await expect(page.locator('[aria-live]')).toContainText('The score is 0 for A and 0 for B.')
  await result(page).getByRole('button', { name: 'Next round' }).click()
  await round('B', 'DOG', 'ACT', 'CAT')
  await expect(result(page)).toContainText(
    /B wins the match!.*B gets the point, with 2 guesses against 3/s,
  )
  await expect(result(page)).toContainText('Matches won so far: 0 for A and 1 for B.')

  await result(page).getByRole('button', { name: 'Play again' }).click()
  await round('B', 'DOG', 'CAT')
  await result(page).getByRole('button', { name: 'Next round' }).click()
  await round('A', 'CAT')
  await expect(result(page)).toContainText(/B wins the match!.*2 for B and 0 for A/s)
  await page.keyboard.press('F4')
  await page.getByRole('tab', { name: 'Players' }).click()
  await expect(page.getByRole('table', { name: 'Matches played by A' })).toContainText(/B\s*0\s*2/)
})
