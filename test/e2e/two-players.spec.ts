import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, killApp, test } from './support/app'
import { guess, history, ready, result } from './support/game'
import { dialog, openFromChoice } from './support/share'

test('two players swap hidden secrets, and their score survives a kill', async ({ launch }) => {
  const first = await launch({ args: ['--game', 'words-4', '--player', 'A'] })
  let { page } = first
  const { dataDir } = first
  await ready(page)
  const form = await openFromChoice(page, 'Two players')
  await form.getByLabel('Guesses first').fill('a')
  await page.keyboard.press('Enter')
  await expect(form).toContainText('different names')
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
  await page.keyboard.press('Enter')

  const second = dialog(page, 'B, set a secret')
  for (const name of [...'JAZZ', 'Set the secret']) {
    await second.getByRole('button', { name, exact: true }).click()
  }
  await guess(page, 'JAZZ')
  await expect(page.getByRole('img', { name: 'The score is 1 for A and 0 for B.' })).toBeVisible()
  await expect
    .poll(() => history(dataDir).map(({ playerName, round }) => `${playerName} ${round.secret}`))
    .toEqual(['B QUIZ', 'A JAZZ'])

  await expect
    .poll(() => readFileSync(join(dataDir, 'playing.json'), 'utf8'))
    .toMatch(/"code": ?"JAZZ"/)
  await killApp(first.app)
  ;({ page } = await launch({ dataDir }))
  await result(page).getByRole('button', { name: 'Next round' }).click()
  await expect(dialog(page, 'A, set a secret')).toContainText('The score is 1 for A and 0 for B.')
  await page.getByRole('button', { name: 'End the match' }).click()
  await expect(page.getByRole('main')).toContainText(
    'The match is over. The score is 1 for A and 0 for B.',
  )
  await ready(page)
})
