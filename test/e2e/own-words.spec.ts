import type { Page } from '@playwright/test'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, runCli, test } from './support/app'
import { drop } from './support/files'
import { expectDraft, guess, keys, ready, result } from './support/game'
import { dialog, openFromChoice, pasteOnBoard } from './support/share'

const caseFile = (name: string) => resolve('test/cases/word-lists', name)
const button = (page: Page, name: string) =>
  page.getByRole('dialog').last().getByRole('button', { name, exact: true })

test('a table is imported through the file dialog, its column confirmed, and played', async ({
  launch,
}) => {
  const { app, page } = await launch({ args: ['--game', 'words-4'] })
  await app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
  }, caseFile('vocabulary.csv'))
  await ready(page)
  const lists = await openFromChoice(page, 'Your own words')
  await button(page, 'Import a word list').click()
  const preview = dialog(page, 'Import a word list')
  await expect(preview).toContainText('chat · chien · lapin')
  await button(page, 'Word: column 2, Meaning').click()
  await expect(preview).toContainText('cat · dog · rabbit')
  await button(page, 'Word: column 1, Word').click()
  await expect(preview).toContainText('chat · chien · lapin')
  await preview.getByLabel('Language').selectOption('Français')
  await button(page, 'Import').click()

  await expect(lists).toContainText('French, 3 words')
  await expect(lists.getByRole('button', { name: /^Play vocabulary/ })).toHaveText([
    '4 letters',
    '5 letters',
  ])
  await button(page, 'Play vocabulary, 4 letters').click()
  await guess(page, 'CHAT')
  await expect(result(page)).toContainText('You won')
})

test('a dropped file is previewed, and a name that is taken loses nothing unasked', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  await drop(page, { 'broken.json': readFileSync(caseFile('broken.json')) })
  await expect(page.getByText(/breaks in line 3/).first()).toBeVisible()

  await drop(page, { 'pets.txt': readFileSync(caseFile('notepad-utf16.txt')) })
  const preview = dialog(page, 'Import a word list')
  await expect(preview).toContainText('6 words will be kept. Nothing is skipped.')
  await page.keyboard.press('Enter')
  const lists = dialog(page, 'Your own words')
  await expect(lists).toContainText('English, 6 words')

  await drop(page, { 'PETS.txt': Buffer.from('fish') })
  await expect(preview.getByRole('radio', { name: 'Add to it' })).toBeChecked()
  await button(page, 'Import').click()
  await expect(lists).toContainText('English, 7 words')
  await drop(page, { 'pets.txt': Buffer.from('fish') })
  await preview.getByRole('radio', { name: 'Replace it' }).check()
  await button(page, 'Import').click()
  await expect(lists).toContainText('English, 1 word')

  await drop(page, { 'sums.txt': Buffer.from('1 + 1') })
  await expect(preview).toContainText('has no usable word')
  await expect(button(page, 'Import')).toBeDisabled()
})

test('a list from the command line is played, edited, exported and removed', async ({
  launch,
  home,
}) => {
  const dataDir = join(home, 'data')
  const imported = await runCli(['--import-words', caseFile('german-1252.txt')], {
    dataDir,
    lang: 'de',
  })
  expect(imported).toMatchObject({ code: 0, stdout: expect.stringContaining('BAER FUSS MAUS') })
  const { app, page } = await launch({
    dataDir,
    args: ['--words', 'german-1252', '--game', 'words-3'],
  })
  await guess(page, 'OEL')
  await expect(result(page)).toContainText('You won')

  const lists = await openFromChoice(page, 'Your own words')
  await button(page, 'Edit german-1252').click()
  const editor = dialog(page, 'german-1252')
  await editor.getByLabel('Add or find words').fill('Käse, maus')
  await page.keyboard.press('Enter')
  await expect(editor).toContainText(/Käse was added.*“maus” is a duplicate/s)
  await editor.getByLabel('Add or find words').clear()
  await button(page, 'Remove Öl').click()
  await expect(editor).toContainText('Öl was removed')
  await expect(button(page, 'Remove Käse')).toBeFocused()
  await page.keyboard.press('Home')
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await expect(editor).toContainText('Fuß was removed')

  const exported = join(home, 'out.json')
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, exported)
  await button(page, 'Export').click()
  await expect(editor).toContainText('Saved as')
  expect(JSON.parse(readFileSync(exported, 'utf8'))).toEqual({
    format: 3,
    language: 'de',
    words: ['BAER', 'KAESE', 'MAUS'],
    entries: [{ written: 'Bär' }, { written: 'Maus' }, { written: 'Käse' }],
  })

  await button(page, 'Remove the list').click()
  await button(page, 'Cancel').click()
  expect(readdirSync(join(dataDir, 'wordlists'))).toHaveLength(1)
  await button(page, 'Remove the list').click()
  await dialog(page, 'Remove “german-1252”?')
    .getByRole('button', { name: 'Remove the list' })
    .click()
  await expect(lists).toContainText('You have no word list yet')
  expect(readdirSync(join(dataDir, 'wordlists'))).toEqual([])

  await page.keyboard.press('Escape')
  await expect(lists).toBeHidden()
  await page.keyboard.press('Escape')
  await result(page).getByRole('button', { name: 'Play again' }).click()
  await ready(page)
})

test('a workbook’s sheet and columns are chosen, and a secret comes with its meaning', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  await drop(page, { 'school.xlsx': readFileSync('test/cases/workbooks/school.xlsx') })
  const preview = dialog(page, 'Import a word list')
  await expect(preview).toContainText('20 words have a meaning')
  await expect(preview.getByLabel('Language').locator(':checked')).toHaveText('Français')
  await preview.getByRole('radio', { name: 'Animaux' }).check()
  await expect(preview).toContainText('3 words will be kept')
  await preview.getByRole('radio', { name: 'École' }).check()
  await expect(preview).toContainText('20 words have a meaning')
  await preview.getByRole('button', { name: /^Meaning/, pressed: true }).click()
  await expect(preview).toContainText('20 words will be kept')
  await expect(preview).not.toContainText('have a meaning')
  await button(page, 'Cancel').click()

  await drop(page, { 'classe.ods': readFileSync('test/cases/class-lists/classe.ods') })
  await expect(preview).toContainText('taille-crayon')
  await button(page, 'Import').click()
  await button(page, 'Play classe, 12 letters').click()
  await guess(page, 'CALCULATRICE')
  await expect(result(page)).toContainText(/la calculatrice\s*calculator/)

  await drop(page, { 'mac.txt': readFileSync('test/cases/class-lists/mac-roman.txt') })
  await expect(preview).toContainText('Save the file as UTF-8')
})

test('a close call is asked before the import, and a flood of cells is refused', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  const latin = 'friend|amicus\nslave|servus\ngarden|hortus\nto praise|laudare\ngirl|puella'
  await drop(page, { 'Latin.txt': Buffer.from(latin) })
  const preview = dialog(page, 'Import a word list')
  await expect(preview).toContainText('Which column holds the words to learn?')
  await expect(button(page, 'Import')).toBeDisabled()
  await preview.getByRole('radio', { name: 'No columns' }).check()
  await expect(preview).toContainText('friend|amicus · slave|servus')
  await preview.getByRole('radio', { name: '|' }).check()
  await button(page, 'Word: column 2, amicus').click()
  await preview.getByLabel('Language').selectOption('Latin')
  await expect(preview).toContainText('amicus · servus')
  await button(page, 'Import').click()
  await expect(dialog(page, 'Your own words')).toContainText('Latin, 5 words')

  await drop(page, { 'flood.ods': readFileSync('test/cases/workbooks/flood.ods') })
  await expect(page.getByText(/flood.ods needs more than 256 MB/).first()).toBeVisible({
    timeout: 30_000,
  })
})

test('a pasted table becomes a list, and Ñ is typed and clicked', async ({ launch }) => {
  const { page, dataDir, app } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  await pasteOnBoard(
    page,
    'el año\tyear\r\nla montaña\tmountain\r\nel cumpleaños\tbirthday\r\nla computadora\tcomputer\r\nla temperatura\ttemperature\r\nla conversación\tconversation\r\n',
  )
  await dialog(page, 'Import a word list').getByLabel('Language').selectOption('Español')
  await expect(dialog(page, 'Import a word list')).toContainText('el año · la montaña')
  await button(page, 'Import').click()
  await button(page, 'Play Pasted words, 3 letters').click()
  await guess(page, 'ANO')
  await page.keyboard.type('a')
  await keys(page).getByRole('button', { name: /^Ñ/ }).click()
  await page.keyboard.insertText('ñ')
  await expectDraft(page, 'AÑÑ')
  await page.keyboard.press('Backspace')
  await guess(page, 'O')
  await expect(result(page)).toContainText(/el año\s*year/)
  await app.close()

  const again = await launch({ dataDir, args: ['--words', 'Pasted words', '--game', 'words-12'] })
  await guess(again.page, 'CONVERSACION')
  await expect(result(again.page)).toContainText(/la conversación\s*conversation/)
})

test('--check-words passes a clean list and names a fault', async ({ home }) => {
  const check = (path: string) => runCli(['--check-words', path], { dataDir: join(home, 'data') })
  writeFileSync(join(home, 'clean.txt'), 'cat, dog')
  expect(await check(join(home, 'clean.txt'))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('2 words'),
  })
  expect(await check(caseFile('wrong-length.json'))).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('GOAT'),
  })
})

test('a shipped secret is shown with its accents, and in English with a definition', async ({
  launch,
}) => {
  for (const [lang, secret, shown] of [
    ['fr', 'ETE', 'ÉTÉ'],
    ['en', 'DOG', 'domesticated'],
  ]) {
    const { page, app } = await launch({ lang, args: ['--game', 'words-3', '--secret', secret] })
    await guess(page, secret)
    await expect(result(page)).toContainText(shown)
    await app.close()
  }
})
