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

/** The choice on Home behind which a way to play lies, unless it is on Home itself. */
export const BEHIND: Record<string, string> = {
  'Two players': 'Play with someone',
  'Challenge a friend': 'Play with someone',
  'Enter a challenge code': 'Play with someone',
  'The computer guesses': 'Play with someone',
  Custom: 'Colours',
  Lessons: 'Lessons and puzzles',
  Puzzles: 'Lessons and puzzles',
}

/** Goes through Home to a way to play, and gives the dialog of that name. */
export async function openFromChoice(page: Page, name: string) {
  await openChoice(page)
  for (const step of [BEHIND[name] ?? [], name].flat()) {
    await page.getByRole('dialog').last().getByRole('button', { name: step, exact: true }).click()
  }
  return dialog(page, name)
}
