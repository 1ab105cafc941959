import { expect, test } from './support/app'
import { guess, ready } from './support/game'
import { NO_VOICES } from './support/speech'

test('one live region carries each clue, and an identical message is a change', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'bulls-classic', '--secret', '1234'] })
  const live = page.locator('[aria-live], [role=status], [role=alert]')
  await expect(live).toContainText('4 different digits')
  await guess(page, '1524')
  await expect(live).toHaveText('Row 1: 1 5 2 4, 2 bulls, 1 cow. Tries left: 9')

  const clue = 'Row 1: 1 5 2 4, 2 bulls, 1 cow'
  for (const text of [clue, `${clue}\u00a0`, clue]) {
    await page.keyboard.press('F8')
    await expect.poll(() => live.textContent()).toBe(text)
  }
})

test('with no voice, the window says how to get one, also to a screen reader (Linux)', async ({
  launch,
}) => {
  test.skip(process.platform !== 'linux', 'Linux only: Windows and macOS come with voices')
  const { page } = await launch({ args: ['--speech', '--secret', 'THIS'], env: NO_VOICES })
  await ready(page)
  const advice = page.getByRole('region', { name: 'Notices' })
  await expect(advice).toContainText('speech-dispatcher-espeak-ng')
  await expect(page.locator('[aria-live]')).toContainText('No voice is installed')
  await guess(page, 'THEM')
  await expect(page.locator('[aria-live]')).toContainText('Row 1: THEM, 2 black, 0 white')
  await page.keyboard.press('F6')
  await expect(advice).toBeHidden()
})
