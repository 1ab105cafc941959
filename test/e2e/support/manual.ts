import type { Page } from '@playwright/test'

/** Opens the manual from Help, and gives its page. */
export async function openManual(game: Page) {
  await game.keyboard.press('F1')
  const opened = game.context().waitForEvent('page')
  await game.getByRole('button', { name: 'Open the manual' }).click()
  const manual = await opened
  await manual.getByRole('main').waitFor()
  return manual
}
