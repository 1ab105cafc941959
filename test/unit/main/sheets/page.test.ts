import { expect, test } from 'vitest'
import { makeTranslator } from '../../../../src/core/text/translator'
import { puzzlePage, wordPage } from '../../../../src/main/sheets/page'

const t = makeTranslator('en')
const pinsOf = (html) => [...html.matchAll(/<i class="(\w+)"/g)].map(([, pin]) => pin)
const tasksOf = (html) => html.slice(html.indexOf('<div class="tasks">'), html.indexOf('<section>'))

test('a puzzle shows its rows with their pins, and its secret only among the answers', () => {
  const rows = [{ guess: '1122', clue: { black: 1, white: 2 } }]
  const puzzles = [{ rows, secret: '6211', grade: 3 }]
  const html = puzzlePage(t, { game: 'puzzle-colours', puzzles })('next')
  expect(pinsOf(tasksOf(html))).toEqual(['black', 'white', 'white', 'none'])
  expect(html).toContain('Grade 3 of 4')
  expect(html.indexOf('6211')).toBeGreaterThan(html.indexOf('<section>'))
})

test('names, written forms and meanings stay text', () => {
  const markup = '</title><img src=x>'
  const task = {
    letters: 'THIS',
    parts: [
      { text: markup, asked: false },
      { text: 'THIS', asked: true },
    ],
    written: markup,
    meaning: markup,
    rows: [['TEST']],
  }
  const html = wordPage(t, { title: markup, tasks: [task] })('next')
  expect(html).not.toContain('<img')
  expect(html.split('&lt;img src=x&gt;')).toHaveLength(7)
  expect(pinsOf(tasksOf(html))).toEqual(['black', 'white'])
})
