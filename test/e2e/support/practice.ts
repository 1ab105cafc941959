import { expect, type Page } from '@playwright/test'
import { ready, result } from './game'

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** The meaning whose word is asked. */
export async function askedMeaning(page: Page) {
  await ready(page)
  const clue = page.locator('main p').filter({ hasText: /^Meaning: / })
  return (await clue.textContent())!.replace('Meaning: ', '').trim()
}

/** Leaves a word's result, for the next word or the list's page. */
export async function nextWord(page: Page) {
  await expect(result(page).getByRole('button')).toBeFocused()
  await page.keyboard.press('Space')
  await expect(page.locator('input[data-home], [role=dialog]')).toBeVisible()
}
