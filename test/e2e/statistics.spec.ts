import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { makeHistory } from '../../scripts/bench/statistics/history'
import { writeLog } from '../../scripts/setup/logs'
import { expect, runCli, test } from './support/app'
import { told } from './support/coach'
import { guess, history, menu, ready, result, row } from './support/game'

const sample = (name) => resolve(`test/cases/statistics/${name}.csv`)
const button = (page, name) => page.getByRole('button', { name, exact: true })
const choose = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label })
const figure = (page, name) =>
  page
    .getByRole('term')
    .filter({ hasText: new RegExp(`^${name}$`) })
    .locator('+ dd')
const tableRow = (page, table, name) =>
  page.getByRole('table', { name: table }).getByRole('row', { name, exact: true })

const pickToOpen = (app, path) =>
  app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: !path, filePaths: path ? [path] : [] })
  }, path)

const pickToSave = (app, filePath) =>
  app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, filePath)

async function openStatistics(page) {
  await ready(page)
  await page.keyboard.press('F4')
  await expect(page.getByRole('tab', { name: 'Overview' })).toBeFocused()
}

function folderWith(home, records) {
  const dataDir = join(home, 'data')
  writeLog(dataDir, records)
  return dataDir
}

test('a game just played shows as played, opens as its board, and leads to its review', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'words-4', '--secret', 'THIS'] })
  await openStatistics(page)
  await expect(page.getByRole('tabpanel').getByText('No finished games yet')).toBeVisible()
  await page.keyboard.press('Escape')
  await guess(page, 'WINE', 'THEM', 'THIS')
  await expect(result(page)).toBeVisible()

  await page.keyboard.press('F4')
  await expect(figure(page, 'Wins')).toHaveText('1')
  await expect(figure(page, 'Total guesses')).toHaveText('3')
  await expect(figure(page, 'Records and averages')).toContainText('after your first win')
  await expect(page.getByText('once you have won on two days')).toBeVisible()
  await expect(told(page)).toContainText('Games: 1. Wins: 1. Win rate: 100%')
  await expect(page.getByText('1 game is left out of your records')).toBeVisible()

  await page.keyboard.press('End')
  await page.getByRole('button', { name: /won in 3 guesses.*Set by a person/ }).press('Enter')
  const board = page.getByRole('dialog', { name: 'Words, 4 letters, English' })
  await expect(row(board, 'Row 2: THEM, 2 black, 0 white')).toBeVisible()
  await button(board, 'Review').click()
  await expect(page.getByRole('dialog', { name: /Review/ })).toBeVisible()
})

test('figures, charts as tables, filters, players side by side and the copied summary', async ({
  launch,
  home,
}) => {
  const ago = (days) => new Date(Date.now() - days * 86_400_000).toLocaleDateString('sv')
  const file = join(home, 'games.csv')
  const lines = [
    'id,date,time,player,game,result,guesses,score,seconds,language',
    `a,${ago(40)},10:00:00,,words-4,won,3,,65,en`,
    `b,${ago(17)},10:00:00,,words-4,ended,2,,20,en`,
    `c,${ago(1)},10:00:00,,words-4,won,6,,90,en`,
    `d,${ago(1)},11:00:00,,words-4,won,9,,90,de`,
    `e,${ago(1)},12:00:00,<b>Ann,words-4,won,2,,9,en`,
  ]
  writeFileSync(file, lines.join('\n'))
  const dataDir = join(home, 'data')
  expect((await runCli(['--import-csv', file], { dataDir })).stdout).toContain('Added 5 games.')
  const { app, page } = await launch({ dataDir, args: ['--game', 'words-4'] })
  await openStatistics(page)
  await expect(figure(page, 'Win rate')).toHaveText('67%')
  await expect(figure(page, 'Average guesses')).toHaveText('4.5')
  await expect(figure(page, 'Par \\d or better')).toHaveText('67%')
  await expect(figure(page, 'Best result')).toHaveText('3 guesses')
  await expect(page.getByText('in 1:05, most recently on')).toBeVisible()
  await expect(tableRow(page, 'Guesses per game', '6 1')).toBeAttached()
  await expect(
    page.getByRole('table', { name: 'Progress over time' }).getByRole('row'),
  ).toHaveCount(4)

  await button(page, 'Copy summary').click()
  await expect(page.getByRole('dialog').getByText('The summary is copied.')).toBeVisible()
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    /Guest\n.*\nGames: 3\nWins: 2\nWin rate: 67%/,
  )

  await choose(page, 'Period', 'Last 2 weeks')
  await expect(figure(page, 'Games')).toHaveText('1')
  await choose(page, 'Period', 'Another number of weeks')
  await page.getByRole('spinbutton', { name: 'Weeks' }).fill('3')
  await expect(figure(page, 'Games')).toHaveText('2')
  await page.getByRole('spinbutton', { name: 'Weeks' }).fill('7')
  await expect(figure(page, 'Games')).toHaveText('3')

  await page.getByRole('tab', { name: 'Players' }).click()
  await expect(page.getByRole('columnheader', { name: '<b>Ann' })).toBeVisible()
  await expect(tableRow(page, 'Players side by side', 'Best result 3 2 (leads)')).toBeVisible()
  await page.getByRole('tab', { name: 'Overview' }).click()
  await choose(page, 'Word language', 'German')
  await expect(figure(page, 'Total guesses')).toHaveText('9')
  await choose(page, 'Word language', 'All')
  await choose(page, 'Game', 'All games')
  await expect(figure(page, 'Games')).toHaveText('4')
  await expect(figure(page, 'Total guesses')).toHaveCount(0)
  await expect(page.getByText(/over time/)).toHaveCount(0)
})

test('an import names bad lines, asks about dates, and previews before it adds', async ({
  launch,
}) => {
  const { app, page, dataDir } = await launch({ args: ['--game', 'words-4'] })
  await openStatistics(page)
  const dialog = page.getByRole('dialog', { name: 'Import statistics' })
  await pickToOpen(app, sample('older-bad-line'))
  await button(page, 'Import').click()
  await expect(dialog.getByRole('listitem')).toHaveText([
    /Line 3: .*31\.02\.2023/,
    /Line 4: .*many/,
  ])

  await pickToOpen(app, sample('older-ambiguous'))
  await button(page, 'Choose a file…').click()
  await page.getByRole('button', { name: /November 10, 2023/ }).click()
  await expect(dialog.getByRole('row', { name: 'A (new player) 2' })).toBeVisible()
  await expect(button(page, 'Add 2 games')).toBeFocused()
  expect(history(dataDir)).toEqual([])
  await page.keyboard.press('Enter')
  await button(page, 'All games of A').click()
  await expect(figure(page, 'Games')).toHaveText('2')
  expect(history(dataDir).map(({ date }) => date)).toEqual(['2023-11-10', '2023-10-12'])

  await pickToOpen(app, null)
  await button(page, 'Import').click()
  await expect(button(page, 'Import')).toBeFocused()
  await expect(dialog).toBeHidden()
})

test('the menu exports with semicolons, and names a place that cannot be written', async ({
  launch,
  home,
}) => {
  const dataDir = folderWith(home, makeHistory(60, 30))
  const { app, page } = await launch({ dataDir, args: ['--game', 'words-4'] })
  const file = join(home, 'menu.csv')
  await ready(page)
  await menu(app, page, 'Export statistics as CSV')
  await expect(button(page, 'Save…')).toBeFocused()
  await pickToSave(app, join(home, 'missing', 'a.csv'))
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByText(/missing.a\.csv/)).toBeVisible()
  await page.getByRole('radio', { name: 'Semicolons' }).check()
  await pickToSave(app, file)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main').getByText('Exported 60 games')).toBeVisible()
  await ready(page)
  expect(readFileSync(file, 'utf8')).toMatch(
    /^\uFEFFid;date;time;player;game;result;guesses;score;seconds;.*\r\n/,
  )
})

test('clearing asks first, keeps a backup, and can be undone', async ({ launch, home }) => {
  const records = makeHistory(40, 30)
  const others = records.filter(({ playerId }) => playerId !== 'guest').length
  const dataDir = folderWith(home, records)
  const { page } = await launch({ dataDir, args: ['--game', 'words-4'] })
  await openStatistics(page)
  await button(page, 'Clear').click()
  await expect(button(page, 'Cancel')).toBeFocused()
  await button(page, `Clear ${40 - others} games`).click()
  const backup = (await page.getByText(/^Backup: /).innerText()).replace('Backup: ', '')
  const kept = readFileSync(join(dataDir, 'backups', backup), 'utf8')
  expect(kept.trim().split('\n')).toHaveLength(40 - others)

  await button(page, 'Clear').click()
  await choose(page, 'Whose games', 'All players')
  await button(page, `Clear ${others} games`).click()
  await expect(page.getByRole('tabpanel').getByText('No finished games yet')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(
    page.getByRole('dialog').getByText(`${40 - others} games were cleared.`),
  ).toBeVisible()
  await button(page, 'Undo').click()
  await expect(button(page, 'Undo')).toBeHidden()
  const exported = await runCli(['--export-csv', join(home, 'all.csv')], { dataDir })
  expect(exported.stdout).toContain('Exported 40 games')
})

test('every tab fits the smallest window', async ({ launch, home }) => {
  const { app, page } = await launch({
    dataDir: folderWith(home, makeHistory(900, 90)),
    args: ['--game', 'bulls-classic'],
  })
  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(420, 560),
  )
  await openStatistics(page)
  const panel = page.getByRole('tabpanel')
  for (const [tab, content] of [
    ['Overview', 'By game'],
    ['Players', 'Longest streak'],
    ['Past games', 'took'],
  ]) {
    await page.getByRole('tab', { name: tab }).click()
    await expect(panel).toContainText(content)
    expect(await panel.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0)
  }
  await button(page, 'Older games').click()
  await expect(panel).toContainText(/26 to \d+ of/)
})
