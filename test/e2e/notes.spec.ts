import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { card, expectAccessible, resize, told } from './support/coach'
import { expectDraft, guess, history, ready, rows } from './support/game'

const key = (page: Page, name: string) =>
  page.getByRole('toolbar').getByRole('button', { name, exact: true })
const place = (page: Page, row: number, field: number) =>
  rows(page)
    .nth(row - 1)
    .locator(`[data-field="${field - 1}"]`)
const mark = (page: Page, row: number, field: number) =>
  place(page, row, field).locator('[data-mark]')

test('notes by keyboard are spoken, survive a restart, and are no hint', async ({ launch }) => {
  const first = await launch({ args: ['--secret', 'THIS'] })
  const { dataDir } = first
  let { page } = first
  await guess(page, 'WINE', 'PENS')
  await page.keyboard.press('Shift+F5')
  await page.keyboard.type('eiisss')
  await expect(told(page)).toContainText('S: in the right place')
  for (const name of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'Space']) await page.keyboard.press(name)
  await expect(told(page)).toContainText('Row 1, field 2, I: in the right place')
  await expectDraft(page, '____')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await page.keyboard.type('t')
  await expectDraft(page, 'T___')
  await first.app.close()

  ;({ page } = await launch({ dataDir, args: ['--game', 'words-4'] }))
  await expect(key(page, 'E')).toHaveAccessibleDescription('E: not in the secret')
  await expect(key(page, 'I')).toHaveAccessibleDescription('I: in the right place')
  await expect(key(page, 'S')).toHaveAccessibleDescription('S: in the right place')
  await expect(mark(page, 1, 2)).toHaveAttribute('data-mark', 'placed')
  await expect(mark(page, 2, 2)).toHaveAttribute('data-mark', 'out')
  await guess(page, 'HIS')
  await expect.poll(() => history(dataDir)[0]?.round.moves).toHaveLength(3)
})

test('notes by mouse', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--game', 'colours-classic', '--secret', '3632'] })
  await guess(page, '1122')
  await resize(app, 420, 560)
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(420)
  await page.getByRole('button', { name: 'Notes' }).click()
  await key(page, 'red').click()
  await expect(key(page, 'red')).toHaveAccessibleDescription('not in the secret')
  for (const next of ['out', 'in', 'placed']) {
    await place(page, 1, 4).click()
    await expect(mark(page, 1, 4)).toHaveAttribute('data-mark', next)
  }
  await page.getByRole('button', { name: 'Clear all marks' }).click()
  await expect(page.locator('[data-row] [data-mark], [role=toolbar] [data-mark]')).toHaveCount(0)
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(card(page, 'Notes')).toBeHidden()
  await ready(page)
})
