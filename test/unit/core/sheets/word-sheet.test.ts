import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { scoreFields } from '../../../../src/core/game/clue'
import { seededRandom } from '../../../../src/core/game/random'
import { MAX_TASKS } from '../../../../src/core/sheets/sheet'
import { entriesOfWords } from '../../../../src/core/words/own-list'
import { makeWordSheet } from '../../../../src/core/sheets/word-sheet'

const shipped = JSON.parse(readFileSync('wordlists/en/secrets.json', 'utf8')).words
const sheetOf = (words, details = {}, name = 'Week 3') =>
  makeWordSheet(
    { name, language: 'en', words, entries: entriesOfWords(words, details) },
    shipped,
    seededRandom(1),
  )

test('rows are outside words of the right length, which tell words apart and spell none', () => {
  const words = ['ANT', 'BUTTERFLY', 'CAT', 'CATERPILLARS', 'COAT', 'GOAT', 'HAT', 'RABBIT']
  const { tasks } = sheetOf(words, { CAT: { meaning: 'It purrs.' } })
  expect(tasks.map(({ word }) => word)).not.toEqual(words)
  expect(tasks.map(({ word }) => word).sort()).toEqual(words)
  for (const { word, rows } of tasks) {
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
  expect(Object.fromEntries(tasks.map(({ word, meaning }) => [word, meaning]))).toEqual({
    CAFE: undefined,
    CAT: '… purr.',
    GARDEN: undefined,
    KITTEN: 'a young …, not cattle',
  })
})

test('a long list gives as many words as have room for their answers', () => {
  const { tasks } = sheetOf(shipped.filter(({ length }) => length === 4))
  expect(new Set(tasks.map(({ word }) => word)).size).toBe(MAX_TASKS)
})
