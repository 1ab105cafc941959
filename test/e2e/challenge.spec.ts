import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, runCli, test } from './support/app'
import { expectDraft, guess, history, menu, ready, result, row } from './support/game'
import { dialog, pasteOnBoard, privateClipboard } from './support/share'

const CODE = /^PINW(-\w{4}){5}$/
const GARTEN = 'PINW-AL96-99FJ-USR9-FUA8-3H4P'

test('a code made in one data folder is won in another', async ({ launch, home }) => {
  const sender = await launch({ args: ['--game', 'words-4'] })
  const copied = await privateClipboard(sender.app)
  await ready(sender.page)
  await menu(sender.app, sender.page, 'Challenge a friend')
  const form = dialog(sender.page, 'Challenge a friend')
  await form.getByLabel('Language').selectOption('Deutsch')
  await form.getByLabel('Secret').pressSequentially('bä')
  await sender.page.keyboard.press('Enter')
  await expect(form).toContainText('It takes 4 letters')
  await sender.page.keyboard.type('r\n')
  await expect.poll(copied).toMatch(CODE)
  await expect(form.getByLabel('Challenge code')).toHaveValue(await copied())
  const groups = /P I N W(, \w \w \w \w){5}$/
  await expect(form.getByLabel('Challenge code')).toHaveAccessibleDescription(groups)
  await expect(sender.page.getByRole('status')).toHaveText(groups)

  const { page, dataDir } = await launch({
    dataDir: join(home, 'friend'),
    args: ['--game', 'bulls-easy'],
  })
  await ready(page)
  await pasteOnBoard(
    page,
    `Try “${(await copied()).toLowerCase().replaceAll('-', '–')}” and beat me`,
  )
  await expect(page.getByRole('main')).toContainText('This is a challenge')
  expect(await page.content()).not.toContain('BAER')
  await guess(page, 'BEIN', 'BAER')
  await expect(result(page)).toContainText('You won')
  await expect
    .poll(() => history(dataDir))
    .toMatchObject([{ round: { secret: 'BAER', origin: 'person', setup: { language: 'de' } } }])
})

test('a secret of colours is set by mouse alone, and --code plays it', async ({ launch, home }) => {
  const sender = await launch({ args: ['--game', 'colours-classic'] })
  const copied = await privateClipboard(sender.app)
  await ready(sender.page)
  await menu(sender.app, sender.page, 'Challenge a friend')
  const form = dialog(sender.page, 'Challenge a friend')
  for (const name of ['red', 'red', 'yellow', 'Backspace', 'blue', 'green', 'Copy code']) {
    await form.getByRole('button', { name, exact: true }).click()
  }
  await expect.poll(copied).toMatch(CODE)
  const { page } = await launch({ dataDir: join(home, 'friend'), args: ['--code', await copied()] })
  await guess(page, '1123')
  await expect(result(page)).toContainText('You won')
})

test('Copy result and the round just played give the same code, and no guess', async ({
  launch,
}) => {
  const { app, page } = await launch({ args: ['--secret', 'THIS'] })
  const copied = await privateClipboard(app)
  await guess(page, 'THEM', 'THIS')
  await result(page).getByRole('button', { name: 'Copy result' }).click()
  await expect.poll(copied).toContain('Solved in 2 guesses\n⚫⚫➖➖\n⚫⚫⚫⚫')
  const summary = await copied()
  expect(summary).not.toMatch(/THEM|THIS/)

  await result(page).getByRole('button', { name: 'Challenge a friend' }).click()
  await expect(page.getByLabel('Challenge code')).toHaveValue(summary.split('\n').at(-1)!)
  await page.keyboard.press('Escape')
  await menu(app, page, 'Enter a challenge code')
  await page.getByRole('button', { name: 'Paste' }).click()
  await expect(page.getByRole('dialog')).toContainText('Words, 4 letters (English)')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await guess(page, 'WINE')
  await expect(row(page, 'Row 1: WINE, 0 black, 1 white')).toBeVisible()
})

test('a damaged code is refused, and a pasted guess is no code', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--secret', 'THIS'] })
  await ready(page)
  await pasteOnBoard(page, GARTEN.slice(0, -2))
  await expect(page.getByRole('main')).toContainText('incomplete')
  await expectDraft(page, '____')
  await pasteOnBoard(page, 'pink')
  await expectDraft(page, 'PINK')

  await menu(app, page, 'Enter a challenge code')
  await page.getByLabel('Challenge code', { exact: true }).fill(GARTEN.replace('99', '98'))
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('has a mistake')
  await page.getByLabel('Challenge code', { exact: true }).fill(GARTEN)
  await page.keyboard.press('Enter')
  await expectDraft(page, '______')
  await guess(page, 'GARTEN')
  await expect(result(page)).toContainText('You won')
})

test('--print-code prints a code that --code plays, and both refuse what is wrong', async ({
  launch,
  home,
}) => {
  const dataDir = join(home, 'sender')
  const run = (...args: string[]) => runCli(args, { dataDir })
  const printed = await run('--print-code', '--game', 'bulls-easy', '--secret', '0123')
  const code = printed.stdout.trim().split('\n').at(-1)!
  expect(code).toMatch(CODE)
  expect(await run('--print-code')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--secret'),
  })
  expect(await run('--code', code.slice(0, -1))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('incomplete'),
  })
  const { page } = await launch({ args: ['--code', code] })
  await guess(page, '0123')
  await expect(result(page)).toContainText('You won')
})

test('a puzzle travels with its sender, and is exported with its rows', async ({
  launch,
  home,
}) => {
  const puzzle = ['--game', 'puzzle-lock', '--rows', '682=1/0,614=0/1,206=0/2']
  const sender = await launch({ args: puzzle })
  await guess(sender.page, '062', '042')
  await menu(sender.app, sender.page, 'Challenge a friend')
  await sender.page.getByLabel('Send my name and result').check()
  await sender.page.getByLabel('Your name').fill('<b>Zoë</b>')
  const code = await sender.page.getByLabel('Challenge code').inputValue()

  const friend = await launch({ dataDir: join(home, 'friend'), args: ['--code', code] })
  await expect(row(friend.page, 'Row 3: 2 0 6, 0 bulls, 2 cows')).toBeVisible()
  await guess(friend.page, '042')
  await expect(result(friend.page)).toContainText(
    /no wrong answer\s*<b>Zoë<\/b>\s*Solved after 1 wrong answer/,
  )
  await friend.app.close()
  const file = join(home, 'games.csv')
  await runCli(['--export-csv', file], { dataDir: friend.dataDir })
  expect(readFileSync(file, 'utf8')).toMatch(
    /puzzle-lock,won,1.*,\d,"\[682=1\/0,614=0\/1,206=0\/2]"/,
  )
})
