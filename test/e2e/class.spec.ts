import type { Page } from '@playwright/test'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { RunningApp } from '../../scripts/setup/drive'
import { expect, runCli, test } from './support/app'
import { drop, willSave } from './support/files'
import { guess, ready, result } from './support/game'
import { askedMeaning, button, nextWord } from './support/practice'
import { dialog, openFromChoice } from './support/share'
import { NO_VOICES } from './support/speech'

const WEEK = 7 * 86_400_000
const WORDS = {
  pupil: 'élève',
  '<b>potato</b>': 'la pomme de terre',
  today: 'aujourd’hui',
  castle: 'château',
  sin: 'péché',
}
const LEO = { pupil: 'èlévê', '<b>potato</b>': 'pomme de taire', castle: 'chateau', sin: 'pêche' }

/** Plays a sitting, misspelling these words at first. Gives the meanings that came up. */
async function sit(page: Page, misspelt: Record<string, string> = {}) {
  const met = new Set<string>()
  do {
    const meaning = await askedMeaning(page)
    const wrong = !met.has(meaning) && misspelt[meaning]
    await guess(page, ...(wrong ? [wrong] : []), WORDS[meaning] ?? meaning)
    const right = met.has(meaning) ? 'Right this time' : 'Right first time'
    await expect(result(page)).toContainText(wrong ? 'Found with the pins' : right)
    met.add(meaning)
    await nextWord(page)
  } while (!(await page.getByRole('dialog').isVisible()))
  return [...met].sort()
}

test('two weeks of a French class, with two Kims and a pupil who cannot spell', async ({
  launch,
  home,
}) => {
  test.slow()
  const path = (name: string) => join(home, name)
  const files = (...names: string[]) =>
    Object.fromEntries(names.map((name) => [name, readFileSync(path(name))]))
  async function save({ app, page }: RunningApp, label: string, name: string) {
    await willSave(app, path(name))
    await button(page, label).click()
    await expect(page.getByRole('dialog').last()).toContainText(name)
  }
  async function take({ page }: RunningApp, handout: string, pupil: string) {
    await drop(page, files(handout))
    await expect(page.getByLabel('Your first name', { exact: true })).toBeFocused()
    await expect(page.getByLabel('Your first name', { exact: true })).toHaveValue('')
    await page.keyboard.type(pupil)
    await page.keyboard.press('Enter')
  }

  writeFileSync(
    path('Unit 1.csv'),
    'Word;Meaning\nl’élève (m./f.);pupil\nla pomme de terre;<b>potato</b>\naujourd’hui;today\n',
  )
  await runCli(['--import-words', path('Unit 1.csv')], { dataDir: path('teacher'), lang: 'fr' })
  const options = { args: ['--game', 'words-4'], env: NO_VOICES }
  const teacher = await launch({ ...options, dataDir: path('teacher') })
  await openFromChoice(teacher.page, 'Your own words')
  await button(teacher.page, 'Hand out').click()
  await expect(dialog(teacher.page, 'Hand out “Unit 1”')).toContainText('no voice for French')
  await save(teacher, 'Save the hand-out', 'week1.pinwise')
  await teacher.page.keyboard.press('Escape')

  // Both computers get a copy of one folder, in which Kim has already taken the hand-out.
  const prepared = await launch({ ...options, dataDir: path('a') })
  await ready(prepared.page)
  await take(prepared, 'week1.pinwise', 'Kim')
  await askedMeaning(prepared.page)
  await prepared.app.close()
  cpSync(path('a'), path('b'), { recursive: true })
  const a = await launch({ ...options, dataDir: path('a') })
  const b = await launch({ ...options, dataDir: path('b') })
  const pupils = [
    [a, 'Kim', {}],
    [a, 'Léo', LEO],
    [b, 'Kim', { castle: 'chateau' }],
  ] as const

  async function runWeek(week: number) {
    const met = []
    for (const [at, [computer, name, misspelt]] of pupils.entries()) {
      await computer.page.clock.setFixedTime(Date.now() + (week - 1) * WEEK)
      await take(computer, `week${week}.pinwise`, name)
      met.push(await sit(computer.page, misspelt))
      await save(computer, 'Save my results', `${at}-${week}.pinwise`)
      await computer.page.keyboard.press('Escape')
    }
    return met
  }
  await ready(a.page)
  await ready(b.page)
  await runWeek(1)

  await button(teacher.page, 'Edit Unit 1').click()
  for (const line of ['le château = castle', 'le péché = sin']) {
    await teacher.page.getByLabel('Add or find words').fill(line)
    await teacher.page.keyboard.press('Enter')
    await expect(teacher.page.getByLabel('Add or find words')).toHaveValue('')
  }
  await teacher.page.keyboard.press('Escape')
  await button(teacher.page, 'Hand out').click()
  await save(teacher, 'Save the hand-out', 'week2.pinwise')
  await teacher.page.keyboard.press('Escape')

  await b.page.clock.setFixedTime(Date.now() + WEEK)
  await b.page.keyboard.press('Control+Shift+N')
  await expect(dialog(b.page, 'Home')).toContainText('3 words are due')
  await b.page.keyboard.press('Escape')
  expect(await runWeek(2)).toEqual(Array(3).fill(Object.keys(WORDS).sort()))
  await expect(b.page.getByRole('heading', { level: 1 })).not.toContainText('(2)')

  const handedIn = [0, 1, 2].flatMap((at) => [1, 2].map((week) => `${at}-${week}.pinwise`))
  await drop(teacher.page, files(...handedIn))
  const table = dialog(teacher.page, 'The class’s results: Unit 1')
  await expect(table).toContainText('3 of 3 pupils have finished.')
  await expect(table).toContainText('Under half right first time: Léo.')
  await expect(table.getByRole('columnheader', { name: /^Kim/ })).toHaveCount(2)
  await expect(table.getByRole('row').nth(1)).toContainText(/le château.*1 of 3.*chateau \(2\)/)
  await expect(table.getByRole('row', { name: /<b>potato/ })).toContainText('pomme de taire')
})
