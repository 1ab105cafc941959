import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { GAMES } from '../../../../src/core/game/games'
import { hasPar, listedPar, praiseOf } from '../../../../src/core/game/par'
import { rulesOf } from '../../../../src/core/game/setup'
import { QUESTIONS } from '../../../../src/core/questions'
import { meanGuesses } from '../../../../src/core/solver/par'

test('par is 5 for classic colours, and 7 for English words of four letters', () => {
  expect(listedPar({ game: 'colours-classic' })).toBe(5)
  expect(listedPar({ game: 'words-4', language: 'en' })).toBe(7)
})

test('the table has every game that needs nothing of the player’s own', () => {
  const setups = GAMES.filter(({ id, family }) => hasPar({ game: id }) && family !== 'custom')
    .flatMap(({ id: game, family }) =>
      family === 'words'
        ? ['en', 'de', 'fr', 'es', 'it', 'nl'].map((language) => ({ game, language }))
        : { game },
    )
    .flatMap((setup) => [setup, { ...setup, easyPins: true }])
  expect(setups.length).toBeGreaterThan(70)
  expect(setups.filter((setup) => !(listedPar(setup) >= 3))).toEqual([])
  expect(listedPar({ game: 'words-4', language: 'en', list: 'Pets' })).toBeUndefined()
})

test('a sample gives the known mean of classic colours, 4.64, and agrees with the table', () => {
  expect(meanGuesses(rulesOf({ game: 'colours-classic' }))).toBeCloseTo(4.64, 1)
  const read = (file) => JSON.parse(readFileSync(`wordlists/en/${file}.json`, 'utf8')).words
  const setup = { game: 'words-4', language: 'en', easyPins: true }
  const words = { secrets: read('secrets'), guesses: read('guesses') }
  expect(QUESTIONS.par({ rules: rulesOf(setup), words })).toBe(listedPar(setup))
})

test('a list without a word of the length has no par', () => {
  const rules = rulesOf({ game: 'words-9', language: 'en' })
  expect(QUESTIONS.par({ rules, words: { secrets: ['CAT'], guesses: [] } })).toBeNull()
})

test('praise comes in three grades', () => {
  const grades = [1, 5, 6, 10, 11].map((guesses) => praiseOf(guesses, 5))
  expect(grades).toEqual(['par', 'par', 'twicePar', 'twicePar', 'solved'])
})
