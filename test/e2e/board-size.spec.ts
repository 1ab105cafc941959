import { expect, test } from './support/app'
import { guess, ready, result } from './support/game'
import { handOver, inView, resize, SIZES } from './support/board'

/** Different guesses that miss a secret of A's. */
const words = (count: number, length: number, from = 0) =>
  Array.from({ length: count }, (_, at) => 'A'.padEnd(length, String.fromCharCode(66 + from + at)))

test('every clue is in view, with the row in play and the keyboard', async ({ home, launch }) => {
  const running = await launch({ args: ['--secret', 'AAAA'] })
  const { page } = running
  const shows = async (count: number) => {
    await expect.poll(() => inView(page, '[data-row]')).toBeGreaterThanOrEqual(count)
    for (const part of ['.draft', '.keyboard']) expect(await inView(page, part), part).toBe(1)
  }

  for (const length of [4, 8, 12]) {
    await resize(running, SIZES.usual)
    if (length > 4)
      await handOver(home, running, '--game', `words-${length}`, '--secret', 'A'.repeat(length))
    await guess(page, ...words(12, length))
    await shows(12)
    const tile = await page.locator('[data-row] .tile').first().boundingBox()
    expect(tile!.width, `a tile among ${length}`).toBeGreaterThan(28)
    if (length === 4) {
      // Big pieces, as a child's start sets them.
      for (let step = 0; step < 2; step++) await page.keyboard.press('Control+=')
      await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeGreaterThanOrEqual(1.25)
      await shows(12)
      await page.keyboard.press('Control+0')
    }
    await resize(running, SIZES.fullHd)
    await guess(page, ...words(12, length, 12))
    await shows(24)
    await resize(running, SIZES.laptopZoomed)
    await shows(3)
    await resize(running, SIZES.smallest)
    await page.keyboard.press('F5')
    await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible()
    if (length === 4) await expect(page.getByText('Thinking')).toBeHidden()
    await shows(4)
  }
})

test('a row for every try, to the last', async ({ home, launch }) => {
  const running = await launch({ args: ['--game', 'level-1-expert', '--secret', '12'] })
  const { page } = running
  const empty = () => inView(page, '.spare .board-row')
  await resize(running, SIZES.usual)
  await ready(page)
  // Two tries a life: the row in play, and one more.
  await expect.poll(empty).toBe(1)

  for (const [game, secret, tries, code] of [
    ['colours-classic', '6666', 10, (at) => `11${1 + (at % 5)}${1 + Math.floor(at / 5)}`],
    ['colours-super', '88888', 12, (at) => `111${1 + (at % 5)}${1 + Math.floor(at / 5)}`],
    ['bulls-classic', '9876', 10, (at) => `12${3 + (at % 5)}${8 + Math.floor(at / 5)}`],
  ] as const) {
    await handOver(home, running, '--game', game, '--secret', secret)
    for (let played = 0; played < tries; played++) {
      await expect.poll(empty, game).toBe(tries - played - 1)
      expect(await inView(page, '[data-row], .draft, .keyboard'), game).toBe(played + 2)
      if (game === 'colours-classic')
        await expect(page.locator('main').getByText('Par 5')).toBeInViewport({ ratio: 1 })
      await guess(page, code(played))
    }
    await expect(result(page)).toContainText('Game over')
    await expect.poll(() => inView(page, '[data-row]'), game).toBe(tries)
  }

  await handOver(home, running, '--game', 'higher-lower-easy', '--secret', '7')
  await expect(page.locator('.cover > *')).toHaveCount(2)
})
