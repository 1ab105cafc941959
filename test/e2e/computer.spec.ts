import type { Page } from '@playwright/test'
import { scoreGuess } from '../../src/core/game/clue'
import { expect, test } from './support/app'
import { resize, SIZES } from './support/board'
import { expectAccessible, expectLit, told } from './support/coach'
import { ready } from './support/game'
import { openFromChoice } from './support/share'

async function open(page: Page) {
  await ready(page)
  await openFromChoice(page, 'The computer guesses')
  return page.getByRole('dialog', { name: 'The computer guesses' })
}

/** Answers by keyboard until the computer stops guessing, with a lie in one row if asked. */
async function answer(page: Page, secret: string, lieIn?: number) {
  const dialog = page.getByRole('dialog', { name: 'The computer guesses' })
  const played = dialog.locator('[data-row]')
  const speech = dialog.getByText(/computer (guesses [A-Z\d]|found|knows)|correct it, or/)
  for (;;) {
    const guess = /(?:guesses|letters) ([A-Z\d ]+)/.exec(await speech.innerText())?.[1]
    if (!guess) return
    const row = (await played.count()) + 1
    const pins = scoreGuess(secret, guess.replaceAll(' ', ''))
    await expect(dialog.getByRole('textbox')).toBeFocused()
    await page.keyboard.type(row === lieIn ? '00\n' : `${pins.black}${pins.white}\n`)
    await expect(played).toHaveCount(row)
  }
}

test('it finds a word, by keyboard, also for a player with easy pins', async ({ launch }) => {
  const running = await launch({ args: ['--game', 'words-4', '--easy-pins'] })
  const { page } = running
  const dialog = await open(page)
  await expect(dialog).toHaveAccessibleDescription('Think of a word of 4 letters.')
  await expect(told(page)).toContainText('The computer guesses')
  await expectAccessible(page)
  await page.keyboard.press('Shift+F8')
  await expect(told(page)).toHaveText(/^\w, \w, \w, \w\s?$/)
  await page.keyboard.type('211\n')
  await expect(dialog).toContainText('Type two numbers')
  await dialog.getByRole('textbox').clear()
  await resize(running, SIZES.laptopZoomed)
  for (const part of [dialog.getByRole('button', { name: 'Answer' }), dialog.locator('.tray')])
    await expect(part).toBeInViewport({ ratio: 1 })
  await answer(page, 'WINE')
  await expect(dialog).toContainText('The computer found your secret')
  await expect(dialog.locator('[data-row]').last()).toHaveAccessibleName(/WINE, 4 black/)
  await expect(dialog.getByRole('button', { name: 'Play again' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(dialog.locator('[data-row]')).toHaveCount(0)
  await expect(dialog.getByRole('textbox')).toBeFocused()
})

test('told the secret, it points to the wrong row and goes on', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'bulls-classic'] })
  const dialog = await open(page)
  await answer(page, '3210', 1)
  await expect(dialog).toContainText('contradict each other')
  await expectAccessible(page)
  await expect(dialog.getByRole('button', { name: /^Reveal my secret/ })).toBeFocused()
  await page.keyboard.press('Enter')
  const asking = page.getByRole('dialog', { name: 'Your secret' })
  const secret = asking.getByRole('textbox')
  await expect(secret).toBeFocused()
  await page.keyboard.type('0321\n')
  await expect(asking).toContainText('must not start with 0')
  await secret.fill('3210')
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText('Row 1 is wrong: it should be')
  await expectLit(page, 1)
  await expect(dialog.getByRole('button', { name: 'Correct and continue' })).toBeFocused()
  await page.keyboard.press('Enter')
  await answer(page, '3210')
  await expect(dialog).toContainText('The computer found your secret')
})

test('an answer is mended by mouse', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'colours-classic'] })
  const dialog = await open(page)
  const pins = async (black: number, white: number) => {
    await dialog.getByRole('group', { name: 'Black' }).getByRole('radio').nth(black).check()
    await dialog.getByRole('group', { name: 'White' }).getByRole('radio').nth(white).check()
  }
  await expect(dialog).toContainText('1296 possible')
  await pins(3, 2)
  await expect(dialog).toContainText('4 pins at most')
  await pins(3, 1)
  await dialog.getByRole('button', { name: 'Answer' }).click()
  await expect(dialog).toContainText('No secret fits your answer in row 1.')
  await dialog.getByRole('button', { name: /^Row 1/ }).click()
  await pins(3, 0)
  await dialog.getByRole('button', { name: 'Answer' }).click()
  await expect(dialog).toContainText('There are 20 possible')
  await expectLit(page)
})

test('another game can be chosen, such as higher/lower', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'words-4'] })
  const dialog = await open(page)
  await dialog.getByRole('combobox').selectOption({ label: 'Higher/lower, Easy' })
  for (const [guess, clue] of [
    ['25', 'too low'],
    ['38', 'too high'],
    ['31', 'correct'],
  ]) {
    await expect(dialog).toContainText(`guesses ${guess}.`)
    await dialog.getByRole('button', { name: clue, exact: true }).click()
  }
  await expect(dialog).toContainText('in 3 guesses')
})
