import { readFileSync } from 'node:fs'
import { scoreGuess } from '../../src/core/game/clue'
import { expect, test } from './support/app'
import {
  expectDraft,
  field,
  goOn,
  guess,
  history,
  keys,
  menu,
  ready,
  result,
  row,
  rows,
} from './support/game'

const THIS = { args: ['--game', 'words-4', '--secret', 'THIS'] }
const secrets = (language) =>
  JSON.parse(readFileSync(`wordlists/${language}/secrets.json`, 'utf8')).words

test('THIS is won with WINE, PENS, THEM, THIS, and hidden until then', async ({ launch }) => {
  const { page, dataDir } = await launch(THIS)
  await guess(page, 'wine', 'PENS', 'them')
  await expect(row(page, 'Row 1: WINE, 0 black, 1 white')).toBeVisible()
  await expect(row(page, 'Row 2: PENS, 1 black, 0 white')).toBeVisible()
  await expect(row(page, 'Row 3: THEM, 2 black, 0 white')).toBeVisible()
  await expect(page.locator('[aria-live]')).toContainText('Row 3: THEM, 2 black, 0 white')
  expect(await page.content()).not.toContain('THIS')
  await expect(page.getByRole('img', { name: 'The secret is covered' })).toHaveText('')

  await guess(page, 'this')
  for (const text of ['You won', 'THIS', 'Guest', 'Words, 4 letters', '1st game', 'Guesses: 4']) {
    await expect(result(page)).toContainText(text)
  }
  await expect.poll(() => history(dataDir).map(({ round }) => round.secret)).toEqual(['THIS'])

  await row(page, 'Row 1: WINE, 0 black, 1 white').click()
  await expect(page.locator('main')).toContainText('White pin: I belongs in field 3.')
  await expect(page.locator('[aria-live]')).toContainText(
    'Field 2, I: a white pin, as it belongs in field 3',
  )
  await goOn(page)
  await ready(page)
  await expect(rows(page)).toHaveCount(0)
})

test('NASS in German, on a QWERTZ keyboard, with umlauts written out', async ({ launch }) => {
  const { page } = await launch({ lang: 'de', args: ['--game', 'words-4', '--secret', 'nass'] })
  await expect(keys(page)).toHaveText(/^\s*Q\s*W\s*E\s*R\s*T\s*Z/)
  await guess(page, 'wein', 'nein', 'napf', 'bär', 'naß')
  await expect(row(page, 'Reihe 1: WEIN, 0 schwarz, 1 weiß')).toBeVisible()
  await expect(row(page, 'Reihe 2: NEIN, 1 schwarz, 0 weiß')).toBeVisible()
  await expect(row(page, 'Reihe 3: NAPF, 2 schwarz, 0 weiß')).toBeVisible()
  await expect(row(page, 'Reihe 4: BAER, 1 schwarz, 0 weiß')).toBeVisible()
  await expect(result(page)).toContainText(/gewonnen.*NASS/is)
})

test('a drawn secret is won by deducing from the pins', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'words-5'] })
  let possible = secrets('en').filter((word) => word.length === 5)
  for (let black = 0, white; black < 5;) {
    expect(possible.length).toBeGreaterThan(0)
    const [word] = possible
    await guess(page, word)
    const name = await rows(page).last().getAttribute('aria-label')
    ;[black, white] = name.match(/\d(?= black| white)/g).map(Number)
    possible = possible.filter((other) => {
      const pins = scoreGuess(other, word)
      return pins.black === black && pins.white === white
    })
  }
  await expect(result(page)).toContainText(`You won! The secret was ${possible[0]}`)
  await expect(result(page)).toContainText(/Best: \d+ guess/)
})

test('a game by mouse alone', async ({ launch }) => {
  const { page } = await launch(THIS)
  const click = async (...names) => {
    for (const name of names) await page.getByRole('button', { name, exact: true }).click()
  }
  await click('X', 'Y', 'Eraser')
  await expectDraft(page, '____')
  await field(page, 3).click()
  await click('I', 'T', 'H', 'Q', 'Backspace')
  await expectDraft(page, 'THI_')
  await expect(page.getByRole('button', { name: 'OK', exact: true })).toBeDisabled()
  await click('N', 'Hold field 1', 'Hold field 2', 'OK')
  await expect(row(page, 'Row 1: THIN, 3 black, 0 white')).toBeVisible()
  await expectDraft(page, 'TH__')
  await click('I', 'N')
  await field(page, 4).click()
  await click('S', 'OK')
  await expect(result(page)).toContainText('You won')
  await page.getByRole('button', { name: 'Play again' }).dblclick({ delay: 60 })
  await click('A')
  await expectDraft(page, 'A___')
})

test('keys edit the row, and shortcuts type nothing', async ({ launch }) => {
  const { page } = await launch(THIS)
  const press = async (...names) => {
    for (const key of names) await page.keyboard.press(key)
  }
  await ready(page)
  await press('Control+a', 'Control+i', 'Meta+b', 'Meta+j', 'ArrowRight', 'ArrowRight', 'i', 't')
  await expectDraft(page, 'T_I_')
  await press('7', 'Enter')
  await expect(page.locator('main')).toContainText('It takes 4 letters.')
  await press('h', 'x', 'ArrowLeft', 'Delete')
  await expectDraft(page, 'TH_X')
  await press('Backspace')
  await expectDraft(page, 'TH__')
  await press('e', 'm', '#')
  await expect(rows(page)).toHaveCount(1)
  await press('w', 'ArrowLeft', 'Space', 'Control+Backspace')
  await expectDraft(page, '____')
  await press('ArrowUp')
  await expect(rows(page).first()).toBeFocused()
  await press('ArrowDown')
  await expect(field(page, 1)).toBeFocused()
})

test('Enter after a click on a key plays the row', async ({ launch }) => {
  const { page } = await launch(THIS)
  await ready(page)
  await page.keyboard.type('win')
  await page.getByRole('button', { name: 'E', exact: true }).click()
  await page.keyboard.press('Enter')
  await expect(row(page, 'Row 1: WINE, 0 black, 1 white')).toBeVisible()
  await expectDraft(page, '____')
})

test('accents fold, also through a dead key, and pasting fills the row', async ({ launch }) => {
  const { app, page } = await launch(THIS)
  await ready(page)
  await page.keyboard.type('é')
  const input = await page.context().newCDPSession(page)
  await input.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 })
  await input.send('Input.insertText', { text: 'ô' })
  await expectDraft(page, 'EO__')
  await app.evaluate(({ clipboard }) => clipboard.writeText(' Café\n'))
  await page.keyboard.press('ControlOrMeta+v')
  await expectDraft(page, 'CAFE')
})

test('tips dim the keys of a row without pins; F2 hides the keyboard', async ({ launch }) => {
  const { page } = await launch(THIS)
  const dimmed = page.locator('[aria-description$="ruled out"]')
  await guess(page, 'room', 'wine')
  await expect(dimmed).toHaveText(['R', 'O', 'M'])
  await page.keyboard.press('F3')
  await expect(dimmed).toHaveCount(0)
  await page.keyboard.press('F2')
  await expect(keys(page)).toHaveCount(0)
  await expect(page.getByRole('button', { name: 'OK', exact: true })).toBeVisible()
})

test('settings: A–Z keys, and real words only', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  await menu(app, page, 'Settings')
  await page.getByLabel('Keys in A–Z order').check()
  await page.getByLabel('Real words only').check()
  await page.keyboard.press('Escape')
  await expect(keys(page)).toHaveText(/^\s*A\s*B\s*C\s*D/)
  await ready(page)
  await page.keyboard.type('qqqq\n')
  await expect(page.locator('main')).toContainText('not in the dictionary')
  await expectDraft(page, 'QQQQ')
  await page.keyboard.press('Control+Backspace')
  await guess(page, 'pens')
})

test('the language changes at once, and a game in progress keeps its own', async ({ launch }) => {
  const { app, page, dataDir } = await launch({ args: ['--game', 'words-6'] })
  await guess(page, 'qqqqqq')
  await menu(app, page, 'Language', 'Français')
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr')
  await expect(keys(page)).toHaveText(/^\s*A\s*Z\s*E\s*R\s*T\s*Y/)
  await expect(page.locator('main')).toContainText(/anglais/i)
  for (const count of [1, 2]) {
    await page.keyboard.press('Control+n')
    await expect(page.getByRole('dialog').getByRole('button').last()).toBeFocused()
    await page.keyboard.press('Enter')
    await expect.poll(() => history(dataDir)).toHaveLength(count)
    await expect(rows(page)).toHaveCount(0)
    await guess(page, 'qqqqqq')
  }
  const [first, second] = history(dataDir).map(({ round }) => round)
  expect([first.setup.language, second.setup.language]).toEqual(['en', 'fr'])
  expect(secrets('fr')).toContain(second.secret)
})

test('the row in play, the keys and OK stay in view in the smallest window', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--game', 'words-6', '--secret', 'BANANA'] })
  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(420, 560),
  )
  await guess(page, ...Array(12).fill('ananas'))
  const buttons = ['OK', 'Q', 'P', 'M'].map((name) =>
    page.getByRole('button', { name, exact: true }),
  )
  for (const part of [field(page, 1), field(page, 6), rows(page).last(), ...buttons]) {
    await expect(part).toBeInViewport({ ratio: 0.95 })
  }
  await expect(rows(page).first()).not.toBeInViewport()
})

test('a long game resumes at its last row, and Up reaches its first', async ({ launch }) => {
  const first = await launch(THIS)
  await guess(first.page, 'pens', ...Array(34).fill('wine'))
  await expect(rows(first.page).last()).toBeInViewport({ ratio: 0.95 })
  await first.app.close()

  const { page } = await launch({ dataDir: first.dataDir })
  await ready(page)
  await expect(row(page, 'Row 35: WINE, 0 black, 1 white')).toBeInViewport({ ratio: 0.95 })
  // What Chromium gives a screen reader, of rows that are scrolled away too.
  const tools = await page.context().newCDPSession(page)
  const { nodes } = await tools.send('Accessibility.getFullAXTree')
  const named = nodes.filter(({ ignored, name }) => !ignored && /^Row \d+:/.test(name?.value))
  expect(named).toHaveLength(35)

  for (let step = 0; step < 35; step++) await page.keyboard.press('ArrowUp')
  const top = row(page, 'Row 1: PENS, 1 black, 0 white')
  await expect(top).toBeFocused()
  await expect(top.getByText('P', { exact: true })).toBeInViewport({ ratio: 0.95 })
})
