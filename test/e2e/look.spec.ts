import { expect, test } from './support/app'
import { guess, menu, ready } from './support/game'
import { openFromChoice } from './support/share'

const frame = (app) =>
  app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    return {
      zoom: +window.webContents.getZoomFactor().toFixed(2),
      smallest: window.getMinimumSize()[0],
    }
  })

test('zoom stops at 200%, raises the smallest window, and is remembered', async ({ launch }) => {
  const first = await launch({ args: ['--game', 'words-4'] })
  await ready(first.page)
  const { smallest } = await frame(first.app)
  for (let step = 0; step < 7; step++) await first.page.keyboard.press('Control+=')
  const zoomed = { zoom: 2, smallest: smallest + 420 }
  await expect.poll(() => frame(first.app)).toEqual(zoomed)
  await first.app.close()

  const { app, page } = await launch({ dataDir: first.dataDir })
  await ready(page)
  await expect.poll(() => frame(app)).toEqual(zoomed)
  await page.keyboard.press('Control+-')
  await expect.poll(() => frame(app)).toMatchObject({ zoom: 1.75 })
  await page.keyboard.press('Control+0')
  await expect.poll(() => frame(app)).toEqual({ zoom: 1, smallest })
})

test('pins drop in, unless the system or the player asks for less motion', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--secret', 'THIS'] })
  const pin = page.locator('[data-row] .black').first()
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await guess(page, 'them')
  await expect(pin).toHaveCSS('animation-name', /drop/)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect(pin).toHaveCSS('animation-name', 'none')
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await menu(app, page, 'Settings')
  await page.getByLabel('Reduce motion').check()
  await expect(pin).toHaveCSS('animation-name', 'none')
})

test('pins and pegs differ in shape, so that greyscale tells them apart', async ({ launch }) => {
  const { page } = await launch({ args: ['--secret', 'THIS'] })
  await guess(page, 'thsi')
  const shapeOf = (pin) =>
    page
      .locator(`[data-row] .${pin}`)
      .first()
      .evaluate((one) => getComputedStyle(one).borderRadius)
  expect(await shapeOf('black')).not.toBe(await shapeOf('white'))

  await openFromChoice(page, 'Custom')
  await page.getByRole('radio', { name: '10' }).check()
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  const pegs = page.locator('.keyboard .peg path')
  await expect(pegs).toHaveCount(10)
  const shapes = await pegs.evaluateAll((all) => all.map((path) => path.getAttribute('d')))
  expect(new Set(shapes).size).toBe(10)
})
