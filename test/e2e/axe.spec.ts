import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { closeDialogs, openScreen, SCREENS, setStage } from './support/screens'
import { NO_VOICES } from './support/speech'

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice']
const USUAL = { colorScheme: 'light', contrast: 'no-preference', forcedColors: 'none' } as const

/** What the system asks for, and the theme that the window then takes. */
const LOOKS = {
  dark: [{ colorScheme: 'dark' }, 'dark'],
  contrast: [{ contrast: 'more' }, 'contrast'],
  'forced colours': [{ forcedColors: 'active', contrast: 'more' }, 'contrast'],
  light: [{}, 'light'],
} as const

const COLOUR_RULES = ['color-contrast', 'link-in-text-block']
const LAYOUT_RULES = ['color-contrast', 'target-size', 'scrollable-region-focusable']

/** Without `rules`, all those of the standards on the whole page; with them, on the top layer. */
async function findings(page: Page, rules?: string[]) {
  // The builder injects axe anew for each run, which takes longer than the run. Once is enough.
  if (!(await page.evaluate(() => 'axe' in window))) {
    await new AxeBuilder({ page }).setLegacyMode().withRules('html-has-lang').analyze()
    // axe prefers the fill colour, which Chromium reports as it was before colours were forced.
    await page.evaluate(() => {
      const { getPropertyValue } = CSSStyleDeclaration.prototype
      CSSStyleDeclaration.prototype.getPropertyValue = function (name) {
        return getPropertyValue.call(this, name === '-webkit-text-fill-color' ? 'color' : name)
      }
    })
  }
  // The layers under a dialog turn inert a moment after it opens.
  const dialogs = await page.locator('[role=dialog]').count()
  if (!rules) await expect(page.locator('body > [inert]')).toHaveCount(dialogs)
  const runOnly = rules ? { type: 'rule', values: rules } : { type: 'tag', values: STANDARDS }
  return page.evaluate(async (runOnly) => {
    const options = { runOnly, resultTypes: ['violations'], selectors: false, preload: false }
    const dialog = runOnly.type === 'rule' && [...document.querySelectorAll('[role=dialog]')].at(-1)
    const { violations } = await window.axe.run(dialog || document, options)
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 140)} ${failureSummary}`),
    )
  }, runOnly)
}

/** A theme changes nothing but colours, so the other rules run in the light one alone. */
async function checkEveryLook(page: Page, screen: string) {
  for (const [look, [media, theme]] of Object.entries(LOOKS)) {
    await page.emulateMedia({ ...USUAL, ...media, reducedMotion: 'reduce' })
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
    const found = await findings(page, look === 'light' ? undefined : COLOUR_RULES)
    expect.soft(found, `${screen}, ${look}`).toEqual([])
  }
}

/** The screen in the smallest window at 200%, where nothing may need scrolling sideways. */
async function checkZoomed({ app, page }, screen: string) {
  const resize = (width: number, height: number) =>
    app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    )
  const width = () => page.evaluate(() => innerWidth)
  for (let step = 0; step < 5; step++) await page.keyboard.press('Control+=')
  await expect.poll(() => resize(840, 1120).then(width)).toBe(420)
  expect.soft(await findings(page, LAYOUT_RULES), `${screen}, 200%`).toEqual([])
  const tooWide = await page
    .locator('html, main, [role=dialog] > *')
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length)
  expect.soft(tooWide, `${screen}, 200%: parts wider than the window`).toBe(0)
  await page.keyboard.press('Control+0')
  await expect.poll(() => resize(1000, 800).then(width)).toBe(1000)
}

test('axe finds nothing on any screen, in any theme, forced colours or at 200%', async ({
  home,
  launch,
}) => {
  test.slow()
  const stage = await setStage(home, launch)
  for (const [name, screen] of Object.entries(SCREENS)) {
    await test.step(name, async () => {
      await openScreen(stage, screen)
      await checkEveryLook(stage.page, name)
      await checkZoomed(stage, name)
      await closeDialogs(stage)
    })
  }
})

test('nor on the welcome, the menu of speech mode or a notice', async ({ launch }) => {
  const running = await launch({ args: ['--speech'], env: NO_VOICES })
  const { page } = running
  await expect(page.getByRole('dialog', { name: 'Welcome to Pinwise' })).toBeVisible()
  if (process.platform === 'linux') await page.getByRole('button', { name: 'Dismiss' }).waitFor()
  await checkEveryLook(page, 'welcome')
  await checkZoomed(running, 'welcome')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Shift+F10')
  await expect(page.getByRole('menu')).toBeVisible()
  await checkEveryLook(page, 'menu')
  await checkZoomed(running, 'menu')
})
