import type { Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { dailySecret } from '../../src/core/calendar/secrets'
import { expect, test } from './support/app'
import { guess, history, menu, ready, result, rows } from './support/game'
import { dialog, openChoice, pasteOnBoard, privateClipboard } from './support/share'

const secretOf = (date: string) => dailySecret({ game: 'bulls-classic' }, date, [])

async function card(page: Page, now: string) {
  await page.clock.setFixedTime(new Date(now))
  const today = (await openChoice(page)).getByRole('region', { name: /^Today/ })
  return today.getByRole('button', { name: /Bulls and cows/ })
}

test('the daily secret counts once, for the day on which it began', async ({ launch }) => {
  const { page, dataDir } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  let daily = await card(page, '2026-12-25T23:59:00')
  await expect(daily).toHaveAccessibleDescription('Not played yet')
  await expect(daily).toHaveAccessibleName(/^Play the daily secret:/)
  await daily.click()
  await guess(page, '1234')
  await page.clock.setFixedTime(new Date('2026-12-26T00:05:00'))
  await expect(page.getByRole('main')).toContainText('Dec 25, 2026')
  await guess(page, '8630')
  await expect(result(page)).toContainText(/You won.*Streak: 1 day.*Today’s secret is waiting/s)
  await expect
    .poll(() => history(dataDir))
    .toMatchObject([{ date: '2026-12-25', round: { origin: 'daily' } }])

  daily = await card(page, '2026-12-26T00:06:00')
  await expect(daily).toContainText(/Not played yet.*Streak: 1 day/s)
  await page.keyboard.press('Escape')

  daily = await card(page, '2026-12-25T23:59:30')
  await expect(daily).toContainText('Solved')
  await expect(daily).toHaveAccessibleName(/^Show the result of the daily secret/)
  await daily.click()
  await expect(result(page).getByRole('button', { name: 'Copy result' })).toBeEnabled()

  // A replay is a choice, and takes nothing's place even with the clock set back.
  await page.clock.setFixedTime(new Date('2026-12-25T22:59:00'))
  await result(page).getByRole('button', { name: 'Replay this secret' }).click()
  await expect(page.getByRole('main')).toContainText('does not count')
  await guess(page, '1235', '1236')
  await expect(await card(page, '2026-12-25T23:00:00')).toContainText('Solved')
  await page.keyboard.press('Escape')
  await guess(page, '8630')
  daily = await card(page, '2026-12-25T23:59:50')
  await expect(daily).toContainText('Streak: 1 day')
  await daily.click()
  await expect(rows(page)).toHaveCount(2)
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
  const { page } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  const fresh = await card(page, '2026-12-25T12:00:00')
  await expect(fresh).toHaveAccessibleName(/^Play the daily secret:/)
  await fresh.click()
  await ready(page)
  await page.keyboard.press('ControlOrMeta+Shift+E')
  await page.getByRole('dialog').getByRole('button', { name: 'End game' }).click()
  await expect(result(page)).toContainText('8 6 3 0')
  const seen = await card(page, '2026-12-25T13:00:00')
  await expect(seen).toHaveAccessibleName(/^Show the result/)
  await seen.click()
  await result(page).getByRole('button', { name: 'Replay this secret' }).click()
  await expect(page.getByRole('main')).toContainText('does not count')
  await guess(page, '8630')
  await expect(await card(page, '2026-12-25T14:00:00')).toContainText(/Played\s*$/)
})

test('the calendar opens a past day by keyboard, late, and turns with the day', async ({
  launch,
}) => {
  const { app, page } = await launch({ args: ['--game', 'bulls-classic'] })
  await ready(page)
  await (await card(page, '2026-03-02T22:30:00')).click()
  await guess(page, secretOf('2026-03-02'))
  await expect(result(page)).toContainText(/Streak: 1 day.*Next secret in 1 hour and 30 minutes/s)
  await result(page).getByRole('button', { name: 'Calendar' }).click()
  const focused = dialog(page, 'All daily secrets').locator(':focus')
  await expect(focused).toHaveAccessibleName('Monday, March 2, 2026: Solved in 1 guess')
  for (const [key, day] of [
    ['ArrowRight', 'Monday, March 2'],
    ['PageUp', 'Monday, February 2'],
    ['End', 'Sunday, February 8'],
    ['Shift+PageUp', 'Thursday, January 1'],
    ['Shift+PageDown', 'Monday, March 2'],
    ['ArrowLeft', 'Sunday, March 1, 2026: Not played'],
  ]) {
    await page.keyboard.press(key)
    await expect(focused).toHaveAccessibleName(new RegExp(`^${day}`))
  }
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main')).toContainText('Mar 1, 2026, played late')
  await guess(page, '1234', secretOf('2026-03-01'))
  await expect(result(page)).toContainText('does not count for your streak')

  await menu(app, page, 'Calendar')
  const day = (name: string) => dialog(page, 'All daily secrets').getByRole('button', { name })
  await expect(day('March 1, 2026, played late: Solved in 2 guesses')).toBeVisible()
  await expect(dialog(page, 'All daily secrets')).toContainText('Streak: 1 day')
  await expect(day('March 3, 2026')).toBeDisabled()
  await page.clock.setFixedTime(new Date('2026-03-03T00:00:01'))
  await expect(day('March 3, 2026: Not played yet')).toBeEnabled()
})

test('a friend’s result of today’s daily opens that daily, and Past games does not give it away', async ({
  launch,
}) => {
  const secret = secretOf(new Date().toLocaleDateString('sv'))
  const anna = await launch({ args: ['--game', 'bulls-classic', '--daily', '--player', 'Anna'] })
  const copied = await privateClipboard(anna.app)
  await guess(anna.page, secret.slice(1) + secret[0], secret)
  await anna.page.keyboard.press('F4')
  await anna.page.getByRole('tab', { name: 'Past games' }).click()
  await anna.page.getByRole('button', { name: /won in 2 guesses/ }).click()
  await anna.page.getByRole('dialog').getByRole('button', { name: 'Copy result' }).click()
  await expect.poll(copied).toMatch(/daily secret.*Solved in 2 guesses.*PINW-B/s)
  const message = await copied()
  await anna.app.close()

  const { page } = await launch({ dataDir: anna.dataDir, args: ['--player', 'Ben'] })
  await ready(page)
  await page.keyboard.press('F4')
  await page.getByRole('combobox', { name: 'Player' }).selectOption({ label: 'Anna' })
  await page.getByRole('tab', { name: 'Past games' }).click()
  await expect(page.getByRole('dialog')).toContainText('Hidden until you have played it')
  await expect(page.getByRole('button', { name: /won in 2 guesses/ })).toHaveCount(0)
  await page.keyboard.press('Escape')

  await ready(page)
  await pasteOnBoard(page, message)
  await expect(page.getByRole('main')).toContainText('A challenge from Anna: Solved in 2 guesses')
  await guess(page, secret)
  await expect(result(page)).toContainText(
    /Ben\s*Solved in 1 guess\s*Anna\s*Solved in 2 guesses\s*You did better.*Streak: 1 day/s,
  )
  await expect(await openChoice(page)).toContainText(/Solved\s*Streak: 1 day/)
})
