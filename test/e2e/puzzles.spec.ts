import { expect, test } from './support/app'
import { card, expectAccessible, resize } from './support/coach'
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
  await box(page, '7, anywhere').click()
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
  await expect(live).toContainText('Field 1 can be: 0, 1, 2, 4 and 9.')

  await guess(page, '062')
  await expect(live).toContainText(
    'That contradicts row 1: it would get “1 bull, 1 cow” instead of “1 bull, 0 cows”.',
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

test('rows, hint and grid are in view at every size, and the solution follows', async ({
  launch,
}) => {
  const given = '82834=2/0,87126=1/2,33434=1/1,21571=1/1,28331=1/3'
  const { app, page, dataDir } = await launch({ args: ['--game=puzzle-super', `--rows=${given}`] })
  const [hint, solution] = [card(page, 'Hint'), card(page, 'Solution')]
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const focused = page.locator(':focus')
  await ready(page)
  const [under, field] = await Promise.all(
    [box(page, 'red in field 2'), page.locator('[data-slot]').nth(1)].map((one) =>
      one.boundingBox(),
    ),
  )
  expect(under!.x + under!.width / 2).toBeCloseTo(field!.x + field!.width / 2, 0)

  await button('Suppose').click()
  await box(page, 'red in field 2').dblclick()
  const signs = page.locator('[data-mark=placed]')
  await expect(signs).toHaveCount(3) // In the grid, on row 4, and on the key.
  await button('Drop the supposed marks').click()
  await expect(signs).toHaveCount(0)
  await box(page, 'blue, anywhere').dblclick()
  await button('Check my marks').click()
  await expect(box(page, 'blue, anywhere')).toHaveAccessibleName(/circled, wrong$/)
  await page.keyboard.press('F5')
  await expect(hint).toContainText('You marked: Blue is in the secret.')
  await expectAccessible(page)

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setMinimumSize(1, 1))
  for (const [width, height] of [
    [420, 560],
    [683, 350],
    [860, 780],
  ] as const) {
    await resize(app, width, height)
    await expect.poll(() => page.evaluate(() => innerWidth)).toBe(width)
    for (let press = 0; press < 4; press++) {
      const before = await hint.innerText()
      await page.keyboard.press('F5')
      await expect(hint).not.toHaveText(before, { useInnerText: true })
      await expect(hint.locator('p')).toBeInViewport({ ratio: 0.98 })
      await expect(hint.getByRole('button', { name: 'Next step' })).toBeInViewport({ ratio: 0.98 })
    }
    const last = box(page, 'brown, three times or more')
    for (const one of [last, button('Suppose'), ...(await page.locator('main [data-row]').all())]) {
      await expect(one).toBeInViewport({ ratio: 0.95 })
    }
    const size = (await last.boundingBox())!
    expect(Math.min(size.width, size.height)).toBeGreaterThanOrEqual(24)
    await box(page, 'red in field 1').focus()
    for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key)
    await expect(focused).toHaveAccessibleName(/^blue in field 2/)
    await page.keyboard.press('Home')
    await expect(focused).toHaveAccessibleName(/^blue, anywhere/)
  }

  const said = await hint.locator('p').innerText()
  await hint.getByRole('button', { name: /^Lesson: / }).click()
  await button('Leave the lesson').click()
  await expect(hint.locator('p')).toHaveText(said)

  await guess(page, '81733')
  await button('Show the solution').click()
  await expect(solution).toContainText('This is where it went wrong.')
  await expect(box(page, 'blue, anywhere')).toHaveAccessibleName(/wrong$/)
  await page.keyboard.press('Space')
  await expect(solution).toContainText(/1 of \d/)
  await expectAccessible(page)
  while (!(await button('Done').isVisible())) await button('Next').click()
  await expect(page.getByRole('button', { name: /in field \d: ticked$/ })).toHaveCount(5)
  await page.keyboard.press('Escape')
  await expect(result(page)).toContainText('You won')
  await expect.poll(() => history(dataDir)).toHaveLength(1)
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
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Type in a puzzle' }).click()
  await expect(form.getByRole('textbox', { name: 'Row 5' })).toHaveValue('780')
  await form.getByRole('textbox', { name: 'Row 5' }).focus()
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
