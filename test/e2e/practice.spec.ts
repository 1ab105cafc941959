import type { Page } from '@playwright/test'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, killApp, runCli, test } from './support/app'
import { drop } from './support/files'
import { guess, keys, ready, result, rows } from './support/game'
import { askedMeaning, button, nextWord } from './support/practice'
import { dialog, openFromChoice } from './support/share'
import { NO_VOICES, test as withSpeech } from './support/speech'

async function importList(home: string, name: string, text: string, language: string) {
  const [dataDir, file] = [join(home, 'data'), join(home, `${name}.csv`)]
  writeFileSync(file, text)
  expect(
    await runCli(['--import-words', file, '--list-lang', language], { dataDir }),
  ).toMatchObject({ code: 0 })
  return dataDir
}

async function closeAll(page: Page) {
  const dialogs = page.locator('[role=dialog]')
  for (let open = await dialogs.count(); open > 0; open--) {
    await page.keyboard.press('Escape')
    await expect(dialogs).toHaveCount(open - 1)
  }
}

/** A dead key, as an input method sends it: first the accent alone, then the whole letter. */
async function compose(page: Page, accent: string, letter: string) {
  const input = await page.context().newCDPSession(page)
  await input.send('Input.imeSetComposition', { text: accent, selectionStart: 1, selectionEnd: 1 })
  await input.send('Input.insertText', { text: letter })
}

test('a Greek list is practised by keys and by mouse, outlasts a kill, and is exported', async ({
  launch,
  home,
}) => {
  const dataDir = await importList(home, 'Greek', 'Word;Meaning\nτο νερό;water\n', 'el')
  const unknown = await runCli(['--practise', 'Latin'], { dataDir })
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining('Greek') })
  const first = await launch({ dataDir, args: ['--practise', 'greek'], env: NO_VOICES })
  expect(await askedMeaning(first.page)).toBe('water')
  await expect(first.page.getByRole('heading', { level: 1 })).toContainText('Greek')
  for (const name of 'ΝΕΡΟ')
    await keys(first.page).getByRole('button', { name, exact: true }).click()
  await button(first.page, 'OK').click()
  await expect(rows(first.page)).toHaveAccessibleName(/^Row 1: ΝΕΡΟ, .*Ο wrong accent$/)
  await expect(first.page.locator('main')).toContainText('1 letter is right but for its accent.')
  await button(first.page, 'Show a letter').click()
  await expect(first.page.locator('[aria-live]')).toContainText('Letter 4 is Ο acute.')
  await first.page.evaluate(() => window.pinwise.facts('guest'))
  await killApp(first.app)

  const { app, page } = await launch({ dataDir, env: NO_VOICES })
  await ready(page)
  await page.keyboard.type('το νερ')
  await compose(page, '΄', 'ό')
  await page.keyboard.press('Enter')
  await expect(result(page)).toContainText(/Found with a hint\s*το νερό/)
  await nextWord(page)
  await guess(page, 'νερό')
  await expect(result(page)).toContainText('Right this time')
  await button(page, 'Back to the list').click()
  await expect(dialog(page, 'Greek')).toContainText(/You know 0 of 1 word.*Found with help \(1\)/s)
  await button(page, 'Practise 1 word').click()
  await guess(page, 'ΝΕΡΌ')
  await expect(result(page)).toContainText('Right first time')
  await app.close()

  await runCli(['--export-csv', join(home, 'games.csv')], { dataDir })
  expect(readFileSync(join(home, 'games.csv'), 'utf8')).toMatch(
    /practice,won,2,.*,el,\[Greek\],.*\[ΝΕΡΌ\],\[ΝΕΡΟ\] hint \[ΝΕΡΌ\],.*\[το νερό\],word/,
  )
  // On another computer that has the list, the imported rounds bring the word's standing.
  const other = join(home, 'other')
  await runCli(['--import-csv', join(home, 'games.csv')], { dataDir: other })
  cpSync(join(dataDir, 'wordlists'), join(other, 'wordlists'), { recursive: true })
  const there = await launch({ dataDir: other, args: ['--game', 'words-4'], env: NO_VOICES })
  await there.page.clock.setFixedTime(Date.now() + 30 * 86_400_000)
  await ready(there.page)
  await there.page.keyboard.press('Control+Shift+N')
  await expect(dialog(there.page, 'Home')).toContainText('1 word is due')
})

test('practice follows its list through Edit, whatever the list is called', async ({
  launch,
  home,
}) => {
  const list = 'Word;Meaning;Week\nla pêche;peach;1\nle tour;turn;2\nla tour;tower;2\n'
  const dataDir = await importList(home, '__proto__', list, 'fr')
  const { page } = await launch({ dataDir, args: ['--game', 'words-4'], env: NO_VOICES })
  await ready(page)
  await openFromChoice(page, 'Your own words')
  await button(page, 'Practise').click()
  await page.getByLabel('Part of the list').selectOption('Part 2')
  await button(page, 'Practise 2 words').click()
  const [inPlay, left] = (await askedMeaning(page)) === 'turn' ? ['le', 'tower'] : ['la', 'turn']
  await guess(page, 'toux', 'zzzz')
  await page.keyboard.press('Control+N')
  await button(page, 'Practise 2 words').click()
  await button(page, 'Keep playing').click()
  await expect(rows(page)).toHaveCount(2)

  await openFromChoice(page, 'Your own words')
  await button(page, 'Edit __proto__').click()
  await page.getByLabel('Add or find words').fill('le péché = sin')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Remove le péché')).toBeVisible()
  await expect(button(page, 'Remove la pêche')).toContainText('peach')
  await button(page, `Remove ${inPlay} tour`).click()
  await closeAll(page)
  await expect.poll(() => askedMeaning(page)).toBe(left)
  await expect(rows(page)).toHaveCount(0)

  await drop(page, { '__proto__.csv': Buffer.from('Word;Meaning\nle chat;cat\nle chien;dog\n') })
  await page.getByRole('radio', { name: 'Replace it' }).check()
  await button(page, 'Import').click()
  await button(page, 'Edit __proto__').click()
  await button(page, 'Bring back the replaced list').click()
  await expect(button(page, 'Remove le péché')).toBeVisible()
  await button(page, 'Remove the list').click()
  await dialog(page, 'Remove “__proto__”?').getByRole('button', { name: 'Remove the list' }).click()
  await expect(dialog(page, 'Your own words')).toContainText('You have no word list yet')
  await closeAll(page)
  await expect(page.locator('main')).toContainText('“__proto__” was removed.')
})

withSpeech(
  'a dictation is spoken in the list’s language, and is not on the page',
  async ({ launch, home, speech }) => {
    const dataDir = await importList(home, 'Dictée', 'Word\nl’école (f.)\n', 'fr')
    const { page } = await launch({ dataDir, args: ['--secret', 'THIS'], env: speech.env })
    await ready(page)
    await openFromChoice(page, 'Your own words')
    await button(page, 'Practise').click()
    await page.getByText('How the words are asked').click()
    await page.getByRole('radio', { name: 'First, as a dictation' }).check()
    await button(page, 'Practise 1 word').click()
    expect(await speech.hears('l’école')).toMatchObject({ language: expect.stringMatching(/^fr/) })
    await page.keyboard.press('Control+L')
    await speech.hears('l’école')
    expect(await page.content()).not.toMatch(/[ée]cole/i)

    await page.keyboard.press('F6')
    await guess(page, 'ècole')
    await speech.hears(/^Row 1: E grave wrong accent, C black/)
    await guess(page, 'école')
    await speech.hears('It is spelled E acute, C, O, L, E.')
  },
)

test('in the smallest window, a long answer stays in view above the next', async ({
  launch,
  home,
}) => {
  const list = 'Word;Meaning\nfaire la connaissance de quelqu’un;to get to know somebody at last\n'
  const dataDir = await importList(home, 'Long', list, 'fr')
  const { app, page } = await launch({ dataDir, args: ['--practise', 'Long'], env: NO_VOICES })
  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(420, 560),
  )
  await ready(page)
  await guess(page, 'faire la conaissance de quelqu’un')
  await expect(page.locator('main')).toContainText('1 letter is missing.')
  await expect(rows(page)).toBeInViewport({ ratio: 0.95 })
  await expect(page.getByRole('textbox')).toBeInViewport({ ratio: 0.95 })
})
