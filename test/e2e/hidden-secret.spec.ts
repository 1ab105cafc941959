import { expect } from './support/app'
import { ready } from './support/game'
import { dialog, openFromChoice } from './support/share'
import { containing, test } from './support/speech'

test('the voice leads two players through a turn, and never says the secret', async ({
  launch,
  speech,
}) => {
  const args = ['--game', 'words-4', '--player', 'Host', '--speech']
  const { page } = await launch({ args, env: speech.env })
  await ready(page)
  await speech.hears(/Words/)
  await openFromChoice(page, 'Two players')
  await page.getByRole('button', { name: 'Start' }).click()
  await speech.hears(containing('look away'))
  const before = speech.texts().length

  for (const letter of 'qxz') {
    speech.forget()
    await page.keyboard.press(letter)
    await speech.hears(/hidden character/)
  }
  await page.keyboard.press('ArrowLeft')
  await dialog(page, 'Host, set a secret').getByRole('button', { name: 'J', exact: true }).click()
  await page.keyboard.press('Enter')
  await speech.hears(containing('not in the dictionary'))
  await page.keyboard.press('Enter')
  await speech.hears(containing('Your turn, Player 2'))
  expect(speech.texts().slice(before).join(' ')).not.toMatch(/\b[qxzj]+\b/i)
})
