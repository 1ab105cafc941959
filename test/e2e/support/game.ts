import { expect, type ElectronApplication, type Page } from '@playwright/test'
import { textIn } from '../../../scripts/setup/logs'

/** The played rows. */
export const rows = (page: Page) => page.locator('main [data-row]')

export const row = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

export const field = (page: Page, number: number) =>
  page.getByRole('textbox', { name: new RegExp(`^Field ${number}`) })

/** The on-screen keyboard, in any language. */
export const keys = (page: Page) => page.locator('main .keyboard')

export const result = (page: Page) => page.locator('[aria-labelledby="result-title"]')

/** Waits until typing goes to the row in play. */
export async function ready(page: Page) {
  await expect(page.locator('input[data-home]')).toBeFocused()
}

const playedCodes = (page: Page) =>
  rows(page).evaluateAll((all) =>
    all.map((row) =>
      [...row.querySelectorAll<HTMLElement>('[data-symbol], .wide')]
        .map((tile) => tile.dataset.symbol ?? tile.textContent)
        .join(''),
    ),
  )

/** Types each guess, presses Enter, again if it is a repeat, and waits for its row. */
export async function guess(page: Page, ...guesses: string[]) {
  for (const text of guesses) {
    await ready(page)
    const before = await rows(page).count()
    const repeated = (await playedCodes(page)).includes(text.toUpperCase())
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
    if (repeated) await page.keyboard.press('Enter')
    await expect(rows(page)).toHaveCount(before + 1)
  }
}

/** Leaves a result by Enter, which it ignores for its first half second. */
export async function goOn(page: Page) {
  await expect(result(page)).toBeVisible()
  const gone = async () => {
    await page.keyboard.press('Enter')
    await expect(result(page)).toBeHidden({ timeout: 500 })
  }
  await expect(gone).toPass()
}

/** Expects the row in play to hold this, with `_` for an empty field. */
export async function expectDraft(page: Page, text: string) {
  const values = () =>
    page
      .locator('main input')
      .evaluateAll((inputs) => inputs.map((i) => (i as HTMLInputElement).value || '_').join(''))
  await expect.poll(values).toBe(text)
}

type MenuEntry = { label: string; enabled: boolean; checked: boolean; items?: MenuEntry[] }

/**
 * Opens the right-click menu and clicks the entry at this path of labels, if one is given.
 * Playwright cannot see a native menu, so it is caught as it pops up. Gives its entries.
 */
export async function menu(app: ElectronApplication, page: Page, ...path: string[]) {
  await app.evaluate(({ Menu }) => {
    const shared = globalThis as Record<string, unknown>
    shared.caughtMenu = new Promise((resolve) => {
      const { popup } = Menu.prototype
      Menu.prototype.popup = function (options) {
        Menu.prototype.popup = popup
        options?.callback?.()
        resolve(this)
      }
    })
  })
  await page.mouse.click(4, 90, { button: 'right' })
  return app.evaluate(async (_, labels) => {
    const caught = await ((globalThis as Record<string, unknown>)
      .caughtMenu as Promise<Electron.Menu>)
    let item: Electron.MenuItem | undefined
    for (const label of labels) {
      const { items } = item?.submenu ?? caught
      const nested = items.flatMap((entry) => entry.submenu?.items ?? [])
      item = [...items, ...nested].find((entry) => entry.label === label)
      if (!item?.enabled) throw new Error(`No enabled menu entry "${label}"`)
    }
    item?.click()
    const kept = ['label', 'enabled', 'checked', 'accelerator', 'items']
    const plain = JSON.stringify(
      caught.items.map((entry) => ({ ...entry, items: entry.submenu?.items })),
      kept,
    )
    return JSON.parse(plain) as MenuEntry[]
  }, path)
}

/** The rounds in a data folder's logs. */
export function history(dataDir: string) {
  const lines = textIn(dataDir, '.jsonl').split('\n').filter(Boolean)
  return lines
    .map((line) => JSON.parse(line))
    .filter(({ kind }) => ['played', 'summary'].includes(kind))
}

/** The text of its players, settings and games in progress. */
export const saved = (dataDir: string) => textIn(dataDir, 'state.json')
