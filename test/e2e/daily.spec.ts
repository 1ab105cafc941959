import type { Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { expect, test } from './support/app'
import { guess, history, ready, result } from './support/game'
import { openChoice } from './support/share'

async function card(page: Page, now: string) {
  await page.clock.setFixedTime(new Date(now))
  const today = (await openChoice(page)).getByRole('region', { name: /^Today/ })
  return today.getByRole('button', { name: /Bulls and cows/ })
}

test('the daily secret counts once, for the day on which it began', async ({ launch }) => {
  const { page, dataDir } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  let daily = await card(page, '2026-12-25T23:59:00')
  await expect(daily).toContainText('No streak yet')
  await expect(daily).toHaveAccessibleName(/^Play the daily secret:/)
  await daily.click()
  await guess(page, '1234')
  await page.clock.setFixedTime(new Date('2026-12-26T00:05:00'))
  await guess(page, '8630')
  await expect(result(page)).toContainText('You won')
  await expect
    .poll(() => history(dataDir))
    .toMatchObject([{ date: '2026-12-25', round: { origin: 'daily' } }])

  daily = await card(page, '2026-12-26T00:06:00')
  await expect(daily).toContainText(/Not played yet.*Streak: 1 day/s)
  await page.keyboard.press('Escape')

  daily = await card(page, '2026-12-25T23:59:30')
  await expect(daily).toContainText('Solved')
  await expect(daily).toHaveAccessibleName(/^Play the daily secret again/)
  await daily.click()
  await expect(page.getByRole('main')).toContainText('does not count')
  await guess(page, '8630')
  await expect(await card(page, '2026-12-25T23:59:50')).toContainText('Streak: 1 day')
})

test('--daily plays the word of the local date', async ({ launch }) => {
  const { page, dataDir } = await launch({ args: ['--game', 'words-5', '--daily'] })
  await guess(page, 'QQQQQ')
  await page.keyboard.press('ControlOrMeta+Shift+E')
  await page.getByRole('dialog').getByRole('button', { name: 'End game' }).click()
  await expect.poll(() => history(dataDir)).toHaveLength(1)
  const [{ date, round }] = history(dataDir)
  const { words } = JSON.parse(readFileSync('wordlists/en/daily.json', 'utf8'))
  const day = (Date.parse(date) - Date.parse('2026-01-01')) / 86_400_000
  expect(round).toMatchObject({ origin: 'daily', secret: words.at(day % words.length) })
})

test('a daily secret seen before any guess cannot be won for the streak', async ({ launch }) => {
  const first = await launch({ args: ['--game', 'words-4'] })
  await ready(first.page)
  const fresh = await card(first.page, '2026-12-25T12:00:00')
  await expect(fresh).toHaveAccessibleName(/^Play the daily secret:/)
  await fresh.click()
  await ready(first.page)
  await first.page.keyboard.press('ControlOrMeta+Shift+E')
  await first.page.getByRole('dialog').getByRole('button', { name: 'End game' }).click()
  await expect(result(first.page)).toContainText('8 6 3 0')
  await first.app.close()

  const { page } = await launch({ dataDir: first.dataDir, args: ['--game', 'words-4'] })
  await ready(page)
  const seen = await card(page, '2026-12-25T13:00:00')
  await expect(seen).toHaveAccessibleName(/^Play the daily secret again/)
  await seen.click()
  await expect(page.getByRole('main')).toContainText('does not count')
  await guess(page, '8630')
  await expect(await card(page, '2026-12-25T14:00:00')).toContainText(/Played.*No streak/s)
})
