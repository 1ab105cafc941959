import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { scoreFields } from '../../../../src/core/game/clue'
import { seededRandom } from '../../../../src/core/game/random'
import { MAX_TASKS } from '../../../../src/core/sheets/sheet'
import { entriesOfWords } from '../../../../src/core/words/own-list'
import { makeWordSheet, pinsOf } from '../../../../src/core/sheets/word-sheet'

const shipped = JSON.parse(readFileSync('wordlists/en/secrets.json', 'utf8')).words
const sheetOf = (words, details = {}, name = 'Week 3') =>
  makeWordSheet(
    { name, language: 'en', entries: entriesOfWords(words, details) },
    shipped,
    seededRandom(1),
  )

test('rows are outside words of the right length, which tell words apart and spell none', () => {
  const words = ['ANT', 'BUTTERFLY', 'CAT', 'CATERPILLARS', 'COAT', 'GOAT', 'HAT', 'RABBIT']
  const { tasks } = sheetOf(words, { CAT: { meaning: 'It purrs.' } })
  expect(tasks.map(({ letters }) => letters)).not.toEqual(words)
  expect(tasks.map(({ letters }) => letters).sort()).toEqual(words)
  for (const { letters: word, rows } of tasks) {
    const guesses = rows.map((parts) => parts.join(''))
    expect(new Set(guesses).size).toBe(word === 'CAT' ? 3 : 4)
    expect(guesses.map(({ length }) => length)).toEqual(guesses.map(() => word.length))
    expect(rows.flat().filter((part) => !shipped.includes(part))).toEqual([])
    expect(words.filter((one) => guesses.some((guess) => guess.includes(one)))).toEqual([])
    const pinsFor = (secret) => guesses.map((guess) => scoreFields(secret, guess).fields).join()
    const alike = words.filter(
      (one) => one.length === word.length && pinsFor(one) === pinsFor(word),
    )
    expect(alike).toEqual([word])
    expect([...word].some((letter, at) => guesses.every((guess) => guess[at] !== letter))).toBe(
      true,
    )
  }
})

test('no meaning and no title gives an answer away', () => {
  const { title, tasks } = sheetOf(
    ['CAFE', 'CAT', 'GARDEN', 'KITTEN'],
    {
      CAFE: { meaning: 'Café' },
      CAT: { meaning: 'Cats purr.' },
      KITTEN: { meaning: 'a young cat, not cattle' },
    },
    'Garden words',
  )
  expect(title).toBe('… words')
  expect(Object.fromEntries(tasks.map(({ letters, meaning }) => [letters, meaning]))).toEqual({
    CAFE: undefined,
    CAT: '… purr.',
    GARDEN: undefined,
    KITTEN: 'a young …, not cattle',
  })
})

test('a long list gives no more words than a sheet holds', () => {
  const { tasks } = sheetOf(shipped.filter(({ length }) => length === 4))
  expect(new Set(tasks.map(({ letters }) => letters)).size).toBe(MAX_TASKS)
})

const sheetIn = (language, written: string[], others: string[] = [], count?: number) => {
  const entries = written.map((written) => ({ written, meaning: 'x y' }))
  return makeWordSheet({ name: 'A', language, entries }, others, seededRandom(1), count).tasks
}

test('a word and its rows keep their accents, and the pins ignore them', () => {
  const [{ letters, rows }] = sheetIn('fr', ['l’élève'], ['école', 'forêt', 'lèvre', 'Élève'])
  expect(letters).toBe('ÉLÈVE')
  expect(rows.flat().sort()).toEqual(['FORÊT', 'LÈVRE', 'ÉCOLE'])
  expect(pinsOf(letters, 'LÈVRE')).toEqual(['white', 'white', 'white', null, 'black'])
})

test.each([
  ['el', 'το σπίτι', 'ΣΠΊΤΙ'],
  ['pl', 'żółw', 'ŻÓŁW'],
  ['fr', 'la pomme de terre', 'POMMEDETERRE'],
  ['de', 'Sehenswürdigkeit', 'SEHENSWÜRDIGKEIT'],
])('in %s, %s has its letters mixed in place of rows', (language, written, letters) => {
  const [task] = sheetIn(language, [written], ['el', 'pl'].includes(language) ? [] : shipped)
  expect(task).toMatchObject({ letters, rows: [] })
  expect(task.mixed).not.toBe(letters)
  expect([...task.mixed].sort()).toEqual([...letters].sort())
})

test('what stands around a word does not give it away', () => {
  const [{ parts }] = sheetIn('de', ['das Haus, die Häuser'])
  expect(parts.map(({ text }) => text)).toEqual(['das ', 'HAUS', ', die …'])
})

test('a sheet takes the number of words that is asked for', () => {
  expect(sheetIn('en', shipped.slice(0, 30), [], 7)).toHaveLength(7)
})
