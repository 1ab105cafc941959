import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { card, expectAccessible, expectLit, resize, told } from './support/coach'
import { expectDraft, guess, history, ready, result, rows } from './support/game'

const moveTypes = (dataDir: string) =>
  history(dataDir)[0]?.round.moves.map(({ type }: { type: string }) => type)

async function hintUntil(page: Page, text: string) {
  const hint = card(page, 'Hint')
  for (let said = ''; !said.includes(text); said = await hint.innerText()) {
    await page.keyboard.press('F5')
    await expect(hint).not.toHaveText(said, { useInnerText: true })
    await expect(hint).not.toContainText('Thinking')
  }
}

test("the ladder counts, proves and advises, through Knuth's example", async ({ launch }) => {
  const { page, dataDir } = await launch({ args: ['--game=colours-classic', '--secret=3632'] })
  const hint = card(page, 'Hint')
  await ready(page)
  const bulb = page.getByRole('button', { name: 'Hint', exact: true })
  await expect(bulb).toHaveAccessibleDescription(/this round does not count/)
  expect(page.workers()).toHaveLength(0)
  await page.keyboard.press('F5')
  await expect(hint).toContainText('1296 possible')
  expect(page.workers()).toHaveLength(1)
  await page.keyboard.press('F5')
  await expect(hint).toContainText('Nothing new follows from the rows yet.')

  await guess(page, '1122')
  await expect(hint).toBeHidden()
  await bulb.click()
  await expect(hint).toContainText('256 possible')
  await expect(told(page)).toContainText('256 possible secrets. Look at row 1.')
  await expectLit(page, 1)
  await page.keyboard.press('F5')
  await expect(hint).toContainText('So red is in the secret once at most.')
  await hint.getByRole('button', { name: 'Next step' }).click()
  await expect(hint).toContainText('red, green, green, yellow. It leaves at most 51 possible')
  await expectLit(page)

  await hint.getByRole('button', { name: 'Put it in the row' }).click()
  // Knuth's own guess differs in the third field.
  for (const key of ['Backspace', 'Backspace', '4', '4', 'Enter']) await page.keyboard.press(key)
  await expect(rows(page).last()).toHaveAccessibleName(/^Row 2: red, green, yellow, yellow/)

  await guess(page, '3526')
  for (let press = 0; press < 4; press++) await page.keyboard.press('F5')
  await expect(hint).toContainText('That is impossible. So red is not in the secret.')
  await expectLit(page, 3)
  await expect(page.locator('[data-row] [data-mark].supposed').first()).toBeVisible()
  await hint.getByRole('button', { name: 'Note it' }).click()
  await expect(page.locator('[data-row] [data-mark=out]')).toHaveCount(3)
  await hint.getByRole('button', { name: 'Previous step' }).click()
  await expectLit(page, 2)
  await expect(rows(page).nth(1).locator('.place.lit')).toHaveCount(2)
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await page.keyboard.press('ControlOrMeta+Shift+H')
  await expect(told(page)).toContainText('Step 2 of 3.')

  await guess(page, '3632')
  await expect
    .poll(() => moveTypes(dataDir)?.join(' '))
    .toBe('hint hint guess hint hint hint guess guess hint hint hint hint guess')
})

test('quick presses each take a step, and each time round brings a new fact', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--secret', 'THIS'] })
  const hint = card(page, 'Hint')
  await guess(page, 'BOOK', 'BOOT')
  for (let press = 0; press < 3; press++) await page.keyboard.press('F5')
  await expect(hint).toContainText('So T is in the secret.')
  await hintUntil(page, 'So T is not in field 4.')
  await expectLit(page, 2)
  await page.keyboard.press('Escape')
  await expect(hint).toBeHidden()
  await expectLit(page)
})

test('neither a hint nor the last field gives the whole secret without a warning', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game=level-1-normal', '--secret=12'] })
  const hint = card(page, 'Hint')
  await guess(page, '21')
  // Presses that were made before the warning stop at it.
  await page.evaluate(() => {
    for (let press = 0; press < 9; press++)
      document.querySelector<HTMLElement>('[aria-label=Hint]')!.click()
  })
  await expect(hint).toContainText('The next hint gives the whole secret away.')
  for (const text of ['1 is in field 1', 'would give the whole secret away', '2 is in field 2']) {
    await page.keyboard.press('ControlOrMeta+Shift+F')
    await expect(hint).toContainText(text)
  }
})

test('in a long word that it does not know, the coach still reads the easy pins', async ({
  launch,
}) => {
  const { page } = await launch({
    args: ['--game=words-12', '--secret=CHAMPIONSHIP', '--easy-pins'],
  })
  const hint = card(page, 'Hint')
  await guess(page, 'CHAMPIONSHOP')
  await page.keyboard.press('F5')
  await expect(hint).toContainText('does not know a word')
  await expect(page.locator('.refusal')).toBeHidden()
  await page.keyboard.press('F5')
  await expect(hint).toContainText('each have a black pin')
  await hint.getByRole('button', { name: 'Show field 11' }).click()
  await expect(hint).toContainText('would give the whole secret away')
})

test('higher/lower has hints too', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'higher-lower-normal', '--secret', '47'] })
  await guess(page, '10', '60', '40')
  for (const text of [
    '19 possible',
    'Rows 2 and 3 show that the secret is a number from 41 to 59',
    'is 50',
  ]) {
    await page.keyboard.press('F5')
    await expect(card(page, 'Hint')).toContainText(text)
  }
  await page.getByRole('button', { name: 'Put it in the row' }).click()
  await expectDraft(page, '50')
})

test('typing goes on while the solver works, and playing a row cancels it', async ({ launch }) => {
  const { page, dataDir } = await launch({ args: ['--game=level-1-normal', '--secret=12'] })
  await ready(page)
  // A solver that never hears its question stands for one that takes long.
  await page.evaluate('Worker.prototype.postMessage = () => {}; undefined')
  await page.keyboard.press('F5')
  await expect(card(page, 'Hint')).toContainText('Thinking')
  await expect.poll(() => page.workers().length).toBe(1)
  await guess(page, '34')
  await expect(card(page, 'Hint')).toBeHidden()
  await expect.poll(() => page.workers().length).toBe(0)
  await guess(page, '12')
  await expect.poll(() => moveTypes(dataDir)).toEqual(['guess', 'guess'])
})

test('the clue check says why, and warns once as a hint or refuses as a rule', async ({
  launch,
}) => {
  const { page, dataDir } = await launch({ args: ['--secret', 'THIS'] })
  const warning = card(page, 'Clue check')
  await guess(page, 'PENS', 'WINE')
  async function choose(name: string) {
    await page.keyboard.press('ControlOrMeta+,')
    await page.getByRole('radio', { name }).check()
    await page.keyboard.press('Escape')
    await ready(page)
  }
  await choose('Warn')

  await page.keyboard.type('THUS\n')
  await expect(warning).toContainText('contradicts row 2')
  await expect(told(page)).toContainText('0 black, 0 white')
  await expectLit(page, 2)
  await expect(rows(page)).toHaveCount(2)
  await page.keyboard.press('Backspace')
  await expect(warning).toBeHidden()
  await page.keyboard.type('S\n')
  await expect(rows(page)).toHaveCount(3)

  await choose('Refuse')
  await page.keyboard.type('THUD\n')
  await expect(warning).toContainText('If it were the secret')
  await expect(warning).toContainText('Change it so that it fits every clue.')
  await page.keyboard.press('Enter')
  await page.keyboard.press('ControlOrMeta+Backspace')
  await expect(rows(page)).toHaveCount(3)

  await guess(page, 'THIS')
  await expect(result(page)).toContainText('You won')
  await expect.poll(() => moveTypes(dataDir)).toEqual(['guess', 'guess', 'hint', 'guess', 'guess'])
})

test('a guess of six letters fits in the narrowest card beside the board', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--game', 'words-6'] })
  await ready(page)
  await resize(app, 780, 700)
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(780)
  await hintUntil(page, 'Put it in the row')
  const hint = card(page, 'Hint')
  expect(await hint.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)
})

test('the board says what a hint costs before it is taken, and once it is', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--game', 'colours-classic'] })
  const warning = page
    .getByRole('main')
    .getByText('With a hint, this round cannot')
    .filter({ visible: true })
  await expect(warning).toBeInViewport()
  await resize(app, 420, 560)
  await expect(warning).toBeInViewport()
  await page.keyboard.press('F5')
  await expect(card(page, 'Hint')).toContainText('1296 possible')
  await expect(page.locator('.remark')).toHaveText('This round can no longer set a record.')
  await expect(told(page)).toContainText(/1296 possible.*no longer set a record/)
  await expect(warning).toHaveCount(0)
})
