import { guess } from './support/game'
import { containing, test } from './support/speech'
import { openFromChoice } from './support/share'

test('the built-in voice speaks hints, notes, the review and the computer', async ({
  launch,
  speech,
}) => {
  const args = ['--speech', '--game', 'colours-classic', '--secret', '3632']
  const { page } = await launch({ args, env: speech.env })
  await guess(page, '1122')
  for (const text of ['256 possible', 'red is in the secret once at most', 'at most 51 possible']) {
    await page.keyboard.press('F5')
    await speech.hears(containing(text))
  }
  await page.keyboard.press('Shift+F5')
  await page.keyboard.press('1')
  await speech.hears(containing('red: not in the secret'))
  await page.keyboard.press('Escape')

  await guess(page, '3632')
  await page.keyboard.press('Shift+F4')
  await speech.hears(containing('Guesses the computer needs: 5'))
  await speech.hears('Press F8 to hear more.')
  await page.keyboard.press('Escape')

  await openFromChoice(page, 'The computer guesses')
  await speech.hears(containing('The computer guesses red, red, blue, green'))
  await page.keyboard.type('30\n')
  await speech.hears(containing('20 possible'))
})
