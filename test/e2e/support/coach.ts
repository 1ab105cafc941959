import AxeBuilder from '@axe-core/playwright'
import { expect, type ElectronApplication, type Page } from '@playwright/test'

export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true })

export const resize = (app: ElectronApplication, width: number, height: number) =>
  app.evaluate(
    ({ BrowserWindow }, size) =>
      BrowserWindow.getAllWindows()[0]!.setContentSize(size.width, size.height),
    { width, height },
  )

/** What a screen reader was told last. */
export const told = (page: Page) => page.locator('[aria-live]')

/** The rows that the coach points to, from 1. */
export async function expectLit(page: Page, ...rows: number[]) {
  const lit = () =>
    page
      .locator('[data-row].lit')
      .evaluateAll((all) => all.map((row) => Number((row as HTMLElement).dataset.row) + 1))
  await expect.poll(lit).toEqual(rows)
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([])
}
