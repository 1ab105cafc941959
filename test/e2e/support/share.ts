import type { ElectronApplication, Page } from '@playwright/test'

/** Gives the app a clipboard of its own, since tests run side by side on one display. */
export async function privateClipboard(app: ElectronApplication, text = '') {
  await app.evaluate(({ clipboard }, first) => {
    let held = first
    Object.assign(clipboard, { readText: () => held, writeText: (next: string) => (held = next) })
  }, text)
  return () => app.evaluate(({ clipboard }) => clipboard.readText())
}

export async function pasteOnBoard(page: Page, text: string) {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', pasted)
    const init = { clipboardData, bubbles: true, cancelable: true }
    document.activeElement?.dispatchEvent(new ClipboardEvent('paste', init))
  }, text)
}

export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true })

export async function openChoice(page: Page) {
  await page.getByRole('button', { name: /Home/ }).click()
  return dialog(page, 'Home')
}

/** Opens one of the ways to play that Home shows. */
export async function openFromChoice(page: Page, name: string) {
  await (await openChoice(page)).getByRole('button', { name: new RegExp(`^${name}`) }).click()
  return dialog(page, name)
}
