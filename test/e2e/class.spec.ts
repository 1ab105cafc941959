import type { Page } from '@playwright/test'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, killApp, runCli, test } from './support/app'
import { drop, willOpen, willSave } from './support/files'
import { expectDraft, guess, ready, result, rows } from './support/game'
import { dialog, openFromChoice } from './support/share'
import { NO_VOICES, test as withSpeech } from './support/speech'

const WORDS = { '<b>cat</b>': 'CHAT', '=1+1': 'DEUX', computer: 'ORDINATEUR' }
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** The word that the clue on the board asks for. */
async function asked(page: Page) {
  await ready(page)
  const clue = await page
    .locator('main')
    .getByText(/^Meaning: /)
    .innerText()
  return WORDS[clue.replace('Meaning: ', '')]
}

async function goOn(page: Page) {
  await expect(result(page).getByRole('button', { name: 'Go on' })).toBeFocused()
  await page.keyboard.press('Space')
}

test('a list is handed out, played through by two pupils, and collected', async ({
  launch,
  home,
}) => {
  const path = (name: string) => join(home, name)
  const files = (...names: string[]) =>
    Object.fromEntries(names.map((name) => [name, readFileSync(path(name))]))
  writeFileSync(
    path('Unit 1.csv'),
    'Word;Meaning\nle chat;<b>cat</b>\ndeux;=1+1\nl’ordinateur;computer\n',
  )
  await runCli(['--import-words', path('Unit 1.csv')], { dataDir: path('teacher'), lang: 'fr' })
  const teacher = await launch({
    dataDir: path('teacher'),
    args: ['--game', 'words-4'],
    env: NO_VOICES,
  })
  await openFromChoice(teacher.page, 'Your own words')
  await button(teacher.page, 'Hand out').click()
  await expect(dialog(teacher.page, 'Hand out “Unit 1”')).toContainText('no voice for French')
  await willSave(teacher.app, path('unit.pinwise'))
  await button(teacher.page, 'Save the hand-out').click()
  await expect(dialog(teacher.page, 'Hand out “Unit 1”')).toContainText('Saved as')
  await teacher.page.keyboard.press('Escape')

  // On a first start, by keyboard. The first word is missed, and the window is killed in the second.
  let { app, page } = await launch({ dataDir: path('pupil'), env: NO_VOICES })
  await expect(page.getByRole('dialog')).toBeVisible()
  await drop(page, files('unit.pinwise'))
  await expect(page.getByLabel('Your first name')).toBeFocused()
  await page.keyboard.type('=Ada')
  await page.keyboard.press('Enter')
  const missed = await asked(page)
  await expect(page.locator('[aria-live]')).toContainText(/1 of 3.*Meaning: /)
  await button(page, 'Show the word').press('Enter')
  await expect(result(page)).toContainText(missed)
  await goOn(page)
  const second = await asked(page)
  await guess(page, 'Z'.repeat(second.length))
  await expect.poll(() => readFileSync(path('pupil/more-playing.json'), 'utf8')).toContain('ZZZZ')
  await killApp(app)
  ;({ app, page } = await launch({ dataDir: path('pupil'), env: NO_VOICES }))
  await expect(button(page, '2 of 3')).toBeVisible()
  await expect(rows(page)).toHaveCount(1)
  await guess(page, second)
  await goOn(page)
  await guess(page, await asked(page))
  await goOn(page)
  await expect(button(page, 'Once more: the last word')).toBeVisible()
  await guess(page, missed)
  await goOn(page)
  await expect(dialog(page, 'Unit 1')).toContainText('2 words were easy, 1 hard and 0 missed')
  await willSave(app, path('ada.pinwise'))
  await button(page, 'Save my results').click()
  await expect(dialog(page, 'Unit 1')).toContainText('Saved as')

  // The next pupil at that computer stops after one word.
  await drop(page, files('unit.pinwise'))
  await page.getByLabel('Your first name').fill('<i>Ben</i>')
  await button(page, 'Start').click()
  await guess(page, await asked(page))
  await button(page, '1 of 3').click()
  await expect(dialog(page, 'Unit 1')).toContainText('Words done so far: 1 of 3')
  await willSave(app, path('ben.pinwise'))
  await button(page, 'Save my results').click()
  await expect(dialog(page, 'Unit 1')).toContainText('Saved as')
  await app.close()

  await drop(teacher.page, {
    ...files('ada.pinwise', 'unit.pinwise'),
    'cut.pinwise': Buffer.from('{'),
  })
  const table = dialog(teacher.page, 'The class’s results: Unit 1')
  await expect(table).toContainText(/1 of 1 pupil has finished.*cut.pinwise is neither/s)
  await willOpen(teacher.app, path('ben.pinwise'), path('ada.pinwise'))
  await button(teacher.page, 'Add files').click()
  await expect(table).toContainText(/1 of 2 pupils has finished.*Not finished: <i>Ben<\/i>/s)
  await expect(table.getByRole('rowheader', { name: 'le chat <b>cat</b>' })).toBeVisible()
  await expect(table.getByRole('row').nth(1)).toContainText(new RegExp(missed, 'i'))
  await expect(table.getByRole('cell', { name: 'hard', exact: true })).toHaveCount(1)
  await willSave(teacher.app, path('class.csv'))
  await button(teacher.page, 'Export as CSV').click()
  await expect(table).toContainText('Saved as')
  expect(readFileSync(path('class.csv'), 'utf8')).toMatch(
    /Hard for,<i>Ben<\/i>,'=Ada\r\n.*deux,'=1\+1,/s,
  )
})

withSpeech(
  'a dictation is spoken in the list’s language, and is not on the page',
  async ({ launch, home, speech }) => {
    const dataDir = join(home, 'data')
    writeFileSync(join(home, 'Dictée.txt'), 'l’école (f.)\n')
    await runCli(['--import-words', join(home, 'Dictée.txt')], { dataDir, lang: 'fr' })
    const { page } = await launch({ dataDir, args: ['--secret', 'THIS'], env: speech.env })
    await guess(page, 'THEM')
    await openFromChoice(page, 'Your own words')
    await button(page, 'Play through').click()
    await page.getByRole('radio', { name: 'First, as a dictation' }).check()
    await button(page, 'Start').click()
    expect(await speech.hears('l’école')).toMatchObject({ language: expect.stringMatching(/^fr/) })
    await expectDraft(page, '_____')
    await page.keyboard.press('Control+L')
    await speech.hears('l’école')
    expect(await page.content()).not.toMatch(/école|ECOLE/i)

    await guess(page, 'ECOLE')
    await goOn(page)
    await expect(dialog(page, 'Dictée')).toContainText('1 word was easy')
    await page.keyboard.press('Escape')
    await result(page).getByRole('button', { name: 'Play again' }).click()
    await expect(rows(page).first(), 'the game that was put aside').toHaveAccessibleName(
      /^Row 1: THEM/,
    )
  },
)
