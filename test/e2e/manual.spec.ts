import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './support/app'
import { ready } from './support/game'
import { openManual } from './support/manual'

async function start(launch) {
  const { app, page } = await launch({ args: ['--game=words-4'] })
  await ready(page)
  return { app, page, manual: await openManual(page) }
}

/** Playwright's own key presses bypass the window's key handler in main. */
function press(app, keyCode: string, ...modifiers: string[]) {
  return app.evaluate(
    ({ webContents }, key) => {
      const manual = webContents.getAllWebContents().find((w) => w.getURL().includes('//manual/'))
      manual.sendInputEvent({ type: 'keyDown', ...key })
    },
    { keyCode, modifiers },
  )
}

async function violations(page) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ preload: false, resultTypes: ['violations'] })
  return (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
}

test('Help opens one manual, which works by its links and keys', async ({ launch }) => {
  const { app, page, manual } = await start(launch)
  const heading = manual.getByRole('heading', { level: 1 })
  await expect(heading).toHaveText('How to play')
  const verb = () => typeof window.pinwise?.openManual
  expect([await page.evaluate(verb), await manual.evaluate(verb)]).toEqual([
    'function',
    'undefined',
  ])

  await manual.getByRole('navigation').getByRole('link', { name: 'Installing' }).click()
  await manual.getByRole('main').getByRole('link', { name: 'your data' }).click()
  await expect(manual).toHaveTitle('Your data – Pinwise manual')
  await press(app, 'Left', 'alt')
  await expect(heading).toHaveText('Installing')

  const scale = await manual.evaluate(() => devicePixelRatio)
  await press(app, '=', 'control')
  await expect.poll(() => manual.evaluate(() => devicePixelRatio)).toBeGreaterThan(scale)

  await page.getByRole('button', { name: 'Open the manual' }).click()
  await manual.getByRole('navigation').getByRole('link', { name: 'Licences' }).click()
  for (const name of [
    'svelte',
    'zod',
    'electron-store',
    'conf',
    'csv-parse',
    'lucide-static',
    '@fontsource-variable/atkinson-hyperlegible-next',
  ])
    await expect(manual.getByText(new RegExp(`^${name} \\d`))).toBeVisible()
  expect(app.windows()).toHaveLength(2)

  await press(app, 'Escape')
  await expect.poll(() => app.windows().length).toBe(1)
})

test('every page loads whole, fits a narrow window and passes axe', async ({ launch }) => {
  test.slow()
  const { manual } = await start(launch)
  const errors: string[] = []
  manual.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  const links = manual.getByRole('navigation').getByRole('listitem').getByRole('link')
  const addresses = await links.evaluateAll((all) => all.map((link) => link.href))
  expect(addresses.length).toBeGreaterThan(4)

  await manual.setViewportSize({ width: 420, height: 700 })
  for (const address of addresses) {
    await manual.goto(address)
    expect(errors.splice(0), address).toEqual([])
    const overflow = await manual.evaluate(() => document.documentElement.scrollWidth - innerWidth)
    expect.soft(overflow, address).toBeLessThanOrEqual(0)
    expect.soft(await violations(manual), address).toEqual([])
  }

  // The colours are the same on every page, and this one has text, links, code and a table.
  await manual.setViewportSize({ width: 1080, height: 700 })
  await manual.emulateMedia({ colorScheme: 'dark' })
  await manual.goto(addresses.find((address) => address.endsWith('/rules.html')))
  expect(await violations(manual)).toEqual([])
})

test('the manual opens at the player’s zoom', async ({ launch }) => {
  const { page } = await launch({ args: ['--game=words-4'] })
  await ready(page)
  const plain = await page.evaluate(() => devicePixelRatio)
  for (let step = 0; step < 3; step++) await page.keyboard.press('Control+=')
  const manual = await openManual(page)
  await expect.poll(() => manual.evaluate(() => devicePixelRatio)).toBeCloseTo(plain * 1.5)
})

test('the manual opens in the window’s language', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--game=words-4'], lang: 'de' })
  await page.locator('input:focus').waitFor()
  await page.keyboard.press('F1')
  const opened = app.waitForEvent('window')
  await page.getByRole('button', { name: 'Handbuch öffnen' }).click()
  const manual = await opened
  await expect(manual.getByRole('heading', { level: 1 })).toHaveText('So wird gespielt')
  expect(await violations(manual)).toEqual([])
})
