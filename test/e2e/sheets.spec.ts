import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { extractText, getDocumentProxy } from 'unpdf'
import { expect, runCli, test } from './support/app'
import { willSave } from './support/files'
import { menu, ready } from './support/game'
import { dialog, openFromChoice } from './support/share'

async function readPdf(file: string) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(file)))
  const [, , width] = (await pdf.getPage(1)).view
  const { text } = await extractText(pdf)
  return {
    inches: (width / 72).toFixed(1),
    tasks: text.slice(0, -1).join(),
    answers: text.at(-1),
    pages: text.length,
  }
}

test('--print-sheet saves a list with its answers last, beside an open window', async ({
  home,
  launch,
}) => {
  const [list, file, dataDir] = ['Animaux.csv', 'a.pdf', 'data'].map((name) => join(home, name))
  writeFileSync(list, 'mot;sens\nle chien;dog <b>\nun éléphant;elephant\nla grenouille;frog\n')
  await runCli(['--import-words', list, '--lang', 'fr'], { dataDir })
  await ready((await launch({ dataDir, args: ['--game', 'words-4'] })).page)
  const args = ['--print-sheet', file, '--words', 'Animaux', '--paper', 'letter']
  const saved = await runCli(args, { dataDir, env: { DISPLAY: process.env.DISPLAY } })
  expect(saved).toMatchObject({ code: 0, stdout: expect.stringContaining('3 tasks') })
  const { inches, tasks, answers, pages } = await readPdf(file)
  expect([inches, pages]).toEqual(['8.5', 3])
  expect(tasks).toContain('dog <b>')
  expect(tasks).not.toMatch(/chien|[eé]l[eé]phant|grenouille/i)
  for (const word of ['CHIEN', 'ÉLÉPHANT', 'GRENOUILLE']) expect(answers).toContain(word)
})

test('a Greek sheet takes a number of words, and its answers begin a sheet or are left out', async ({
  home,
  launch,
}) => {
  const [list, file, dataDir] = ['Greek.csv', 'a.pdf', 'data'].map((name) => join(home, name))
  const rows = [...'βγδζθκλμνξπρστφχψ'].flatMap((c) => [
    `${c}άρος,one`,
    `${c}ίτι,two`,
    `${c}ώμα,three`,
  ])
  writeFileSync(list, ['Word,Meaning', ...rows].join('\n'))
  await runCli(['--import-words', list, '--list-lang', 'el'], { dataDir })
  const { app, page } = await launch({ dataDir, args: ['--game', 'words-4'] })
  await willSave(app, file)
  await ready(page)
  const lists = await openFromChoice(page, 'Your own words')
  await lists.getByRole('button', { name: /^Worksheet/ }).click()
  const sheet = dialog(page, 'Worksheet')
  const save = async () => {
    await sheet.getByRole('button', { name: 'Save as PDF' }).click()
    await expect(sheet).toContainText(file)
    return readPdf(file)
  }
  await sheet.getByLabel('Number of words').fill('30')
  const whole = await save()
  expect(whole.pages).toBe(3)
  expect(whole.tasks).not.toContain('left empty')
  expect(whole.answers?.match(/άρος|ίτι|ώμα/g)).toHaveLength(30)
  await sheet.getByLabel('Number of words').fill('4')
  await sheet.getByLabel('Add the answers').uncheck()
  const bare = await save()
  expect(bare.pages).toBe(1)
  expect(bare.answers?.match(/\b(?:one|two|three)\b/g)).toHaveLength(4)
  expect(bare.answers).not.toContain('Answers')
})

test('--print-sheet names what it lacks', async ({ home }) => {
  const sheet = ['--print-sheet', join(home, 'a.pdf')]
  const puzzles = (n) => [...sheet, '--puzzles', n, '--game', 'puzzle-lock', '--grade', '1']
  const refusals: [string[], string][] = [
    [sheet, 'needs --puzzles or --words'],
    [puzzles('201'), '200'],
    [[...puzzles('2'), '--paper', 'a5'], 'a4 or letter'],
  ]
  if (process.platform === 'linux') refusals.push([puzzles('2'), 'needs a display'])
  for (const [args, cause] of refusals) {
    expect(await runCli(args)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) })
  }
})

test('the window saves puzzles from easy to hard, and says why it cannot print', async ({
  home,
  launch,
}) => {
  const { app, page } = await launch({ args: ['--game', 'words-4'] })
  const file = join(home, 'puzzles.pdf')
  await app.evaluate(({ app, dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    app.on('web-contents-created', (_event, contents) => {
      contents.print = (_options, done) => done?.(false, 'No printer')
    })
  }, file)
  await ready(page)
  await menu(app, page, 'Worksheet')
  const sheet = dialog(page, 'Worksheet')
  await sheet.getByRole('radio', { name: 'A4' }).check()
  await sheet.getByRole('button', { name: 'Save as PDF' }).click()
  await expect(sheet).toContainText(file)
  const { inches, tasks, answers } = await readPdf(file)
  expect(inches).toBe('8.3')
  expect(tasks.match(/(?<=Grade )\d/g)?.join('')).toBe('112334')
  expect(answers?.match(/\b[1-6]{4}\b/g)).toHaveLength(6)
  await sheet.getByRole('button', { name: 'Print' }).click()
  await expect(sheet).toContainText('could not be printed (No printer)')
})
