import { expect, test } from './support/app'
import { expectDraft, guess, history, menu, ready, result, row } from './support/game'
import { box, puzzleOn, rowsByName } from './support/lessons'
import { dialog, privateClipboard } from './support/share'

const NEWSPAPER = ['682=1/0', '614=0/1', '206=0/2', '738=0/0', '780=0/1']

test('each kind and grade is dealt and solved, and a puzzle travels as a code', async ({
  launch,
}) => {
  const { app, page, dataDir } = await launch({ args: ['--game', 'puzzle-super', '--grade', '4'] })
  const copied = await privateClipboard(app)
  const first = await puzzleOn(page, 'puzzle-super')
  await page.keyboard.press('Control+n')
  await expect.poll(() => rowsByName(page)).not.toEqual(first.rows)

  let last = first
  for (const [game, kind, grade] of [
    ['puzzle-super', '', 4],
    ['puzzle-colours', '4 colours', 3],
    ['puzzle-lock', '3 digits', 2],
    ['puzzle-bulls', '4 digits', 1],
  ] as const) {
    if (kind) {
      await menu(app, page, 'Puzzles')
      await page.getByRole('radio', { name: kind }).check()
      await page.getByRole('radio', { name: new RegExp(`^${grade} [A-Z]`) }).check()
      await page.keyboard.press('Enter')
    }
    last = await puzzleOn(page, game)
    expect(last.grade).toBe(grade)
    await guess(page, last.secret)
    await expect(result(page)).toContainText('You won')
  }
  await expect
    .poll(() => history(dataDir).map(({ round }) => round.setup.grade))
    .toEqual([4, 3, 2, 1])

  await page.keyboard.press('Control+Shift+C')
  await expect.poll(copied).toContain('PINW')
  const friend = await launch({ args: ['--code', /PINW[-\w]+/.exec(await copied())![0]] })
  expect(await puzzleOn(friend.page, 'puzzle-bulls')).toEqual(last)
})

test('marks, undo, a wrong answer and a restart; then hints alone solve it', async ({ launch }) => {
  const args = ['--game', 'puzzle-lock', '--rows', NEWSPAPER.join()]
  const { app, page, dataDir } = await launch({ args })
  await ready(page)
  await box(page, '7 in the secret').click()
  await page.keyboard.press('Control+g')
  const live = page.locator('[aria-live]')
  for (const key of ['3', '8', 'ArrowRight', '6']) await page.keyboard.press(key)
  await expect(live).toContainText('6 in field 1: crossed out')
  await box(page, '4 in field 1').focus()
  for (const key of ['ArrowDown', 'Space', 'Space']) await page.keyboard.press(key)
  await expect(page.locator(':focus')).toHaveAccessibleName('5 in field 1: ticked')
  await page.keyboard.press('Control+z')
  await expect(page.locator(':focus')).toHaveAccessibleName('5 in field 1: crossed out')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Shift+F9')
  await expect(live).toContainText('Left for field 1: 0, 1, 2, 4 and 9.')

  await guess(page, '062')
  await expect(live).toContainText(
    'That contradicts row 1: it would have “1 bull, 1 cow”, but it has “1 bull, 0 cows”.',
  )
  await expect(page.locator('main [data-row].lit')).toHaveAccessibleName(/^Row 1:/)
  await app.close()

  const { page: again } = await launch({ dataDir })
  await ready(again)
  await expect(again.getByRole('main')).toContainText('Wrong answers: 1')
  await expect(box(again, '6 in field 1')).toHaveAccessibleName(/crossed out/)
  const hint = again.getByRole('region', { name: 'Hint' })
  const toRow = again.getByRole('button', { name: 'Put the settled fields in the row' })
  for (let said = ''; !(await toRow.getAttribute('class'))!.includes('ready');) {
    await again.keyboard.press('F5')
    await expect(hint).not.toHaveText(new RegExp(`Thinking|^${said.replace(/\W/g, '.')}$`, 's'))
    await again.keyboard.press('Control+Shift+K')
    said = (await hint.textContent())!
  }
  await toRow.click()
  await expectDraft(again, '042')
  await again.keyboard.press('Enter')
  await expect(result(again)).toContainText('You won')
  await expect(result(again)).toContainText('Wrong answers: 1')
})

test('a typed puzzle needs exactly one answer; the daily one is on Home', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  await menu(app, page, 'Puzzles')
  await page.getByRole('button', { name: 'Type in a puzzle' }).click()
  const form = dialog(page, 'Type in a puzzle')
  const enter = async (number: number, text: string) => {
    const [code, black, white] = text.split(/[=/]/)
    await form.getByLabel(`Row ${number}: In the right place`).selectOption(black!)
    await form.getByLabel(`Row ${number}: In another place`).selectOption(white!)
    await form.getByRole('textbox', { name: `Row ${number}` }).fill(code!)
  }
  for (const [number, text, fault] of [
    [1, '68=1/0', 'Check row 1. It takes 3 digits.'],
    [1, '682=1/0', '126 secrets fit these rows'],
    [2, '682=0/0', 'rows 1 and 2 contradict each other'],
  ] as const) {
    await enter(number, text)
    await page.keyboard.press('Enter')
    await expect(form).toContainText(fault)
  }
  for (const [index, text] of NEWSPAPER.entries()) await enter(index + 1, text)
  await page.keyboard.press('Enter')
  await expect(row(page, 'Row 3: 2 0 6, 0 bulls, 2 cows')).toBeVisible()
  await guess(page, '042')
  await expect(result(page)).toContainText('You won')

  await page.keyboard.press('Control+Shift+N')
  await page.getByRole('button', { name: /Puzzle, 4 colours/ }).click()
  await expect(page.getByRole('main')).toContainText('Daily secret')
  const daily = await puzzleOn(page, 'puzzle-colours')
  const other = await launch({ args: ['--game', 'puzzle-colours', '--daily'] })
  expect(await puzzleOn(other.page, 'puzzle-colours')).toEqual(daily)
})
