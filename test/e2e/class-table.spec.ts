import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { extractText } from 'unpdf'
import { expect, runCli, test } from './support/app'
import { drop, willSave } from './support/files'
import { ready } from './support/game'
import { dialog } from './support/share'
import { test as spoken } from './support/speech'

/** `typed` has, for each word, what the pupil wrote in its place, or nothing if it was right. */
function results(week: number, words: string[], id: string, name: string, typed: string[]) {
  const day = `2026-03-0${week}`
  const file = {
    ...{ format: 3, kind: 'results', id: `w${week}`, name: `Week ${week}`, language: 'fr' },
    entries: words.map((written, at) => ({ written, meaning: `sense ${at}` })),
    saved: `${day}T09:00:00Z`,
    pupil: { id, name },
    answers: typed.map((first, at) => (first ? [at, 'found', day, first] : [at, 'right', day])),
  }
  return Buffer.from(JSON.stringify(file))
}

test('the table names misspellings, adds up the weeks, and passes its hardest words on', async ({
  launch,
  home,
}) => {
  const { app, page, dataDir } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  const words = ['le pain', 'l’élève', 'la pêche']
  await drop(page, {
    'a.pinwise': results(1, words, 'a', 'Kim', ['', 'eleve', '']),
    'b.pinwise': results(1, words, 'b', 'Kim', ['pin', 'eleve', 'peche']),
    'c.pinwise': results(1, words, 'c', 'Ada', ['', 'élevé']),
  })
  const table = page.getByRole('dialog').first()
  await expect(table).toContainText('Under half right first time: Kim (2).')
  await expect(table).toContainText('Not finished: Ada.')
  await expect(table.getByRole('row').nth(1)).toContainText(/l’élève.*0 of 3.*eleve \(2\), élevé/)
  await expect(table.getByRole('columnheader', { name: /^Kim/ })).toHaveCount(2)

  await table.getByRole('button', { name: 'List of the hardest' }).click()
  await expect(table).toContainText('“Week 1: hard words” is ready, with 3 words.')
  const [csv, pdf] = [join(home, 'a.csv'), join(home, 'a.pdf')]
  await runCli(['--export-words', csv, '--words', 'Week 1: hard words'], { dataDir })
  expect(readFileSync(csv, 'utf8')).toMatch(/Meaning\r\nl’élève.sense 1/)
  await willSave(app, pdf)
  await table.getByRole('button', { name: 'Worksheet of the hardest' }).click()
  await dialog(page, 'Worksheet').getByRole('button', { name: 'Save as PDF' }).click()
  await expect(dialog(page, 'Worksheet')).toContainText(pdf)
  expect((await extractText(new Uint8Array(readFileSync(pdf)))).text.at(-1)).toContain('la pêche')
  await page.keyboard.press('Escape')

  await drop(page, {
    'd.pinwise': results(2, ['le thé'], 'b', 'Kim', ['']),
    'old.pinwise': readFileSync('test/cases/class-files/Kim.pinwise'),
  })
  await table.getByRole('radio', { name: 'Pets' }).check()
  await expect(table).toContainText('their first answers are not known')
  await table.getByRole('radio', { name: 'Totals by pupil' }).check()
  await expect(table.getByRole('row', { name: /1 of 4/ })).toContainText(/1 of 4 · 25%.*0 of 3/)
  await willSave(app, csv)
  await table.getByRole('button', { name: 'Export as CSV' }).click()
  await expect(table).toContainText(csv)
  expect(readFileSync(csv, 'utf8')).toMatch(/Ada.3.2.1.1.1 of 2/)
})

test('a large table draws what is in sight, and keys and wheel reach the rest', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'words-4'] })
  await ready(page)
  const words = Array.from({ length: 200 }, (_, at) => `mot ${at}`)
  const typed = (pupil: number) => words.map((_, at) => (at < pupil ? 'mo' : ''))
  const files = Array.from({ length: 45 }, (_, at) => [
    `${at}.pinwise`,
    results(1, words, `p${at}`, `Pupil ${at}`, typed(at)),
  ])
  await drop(page, Object.fromEntries(files))
  const grid = page.getByRole('grid')
  await expect(grid).toHaveAttribute('aria-colcount', '48')
  expect(await grid.getByRole('gridcell').count()).toBeLessThan(600)
  await grid.focus()
  await page.keyboard.press('Control+End')
  await expect(grid.getByRole('rowheader', { name: /^mot 199/ })).toBeInViewport({ ratio: 0.9 })
  await expect(grid.getByRole('columnheader', { name: /^Pupil 44/ })).toBeInViewport({ ratio: 0.9 })
  const active = page.locator(`[id="${await grid.getAttribute('aria-activedescendant')}"]`)
  await expect(active).toHaveAccessibleName('right first time')
  await expect(page.getByText('Pupil 44 · mot 199 · right first time')).toBeVisible()
  await grid.hover()
  await page.mouse.wheel(0, -100_000)
  await expect(grid.getByRole('rowheader', { name: /^mot 0 / })).toBeVisible()
})

spoken(
  'the built-in voice reads the cell that the arrow keys reach',
  async ({ launch, speech }) => {
    const { page } = await launch({ args: ['--game', 'words-4', '--speech'], env: speech.env })
    await ready(page)
    await drop(page, { 'a.pinwise': results(1, ['le pain'], 'a', 'Kim', ['pin']) })
    await page.getByRole('grid').focus()
    await speech.hears(/Results by pupil and word/)
    await page.keyboard.press('End')
    await speech.hears(/Kim.*le pain.*found with help.*wrote pin/)
  },
)
