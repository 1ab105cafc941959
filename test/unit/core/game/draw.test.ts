import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawSecret, drawWord } from '../../../../src/core/game/draw'
import { GAMES } from '../../../../src/core/game/games'
import { seededRandom } from '../../../../src/core/game/random'
import { checkSecret } from '../../../../src/core/game/rules'
import { rulesOf } from '../../../../src/core/game/setup'

test('a drawn secret obeys its rule', () => {
  fc.assert(
    fc.property(fc.constantFrom(...GAMES), fc.integer(), ({ rules }, seed) => {
      const secret = drawSecret(rules, seededRandom(seed))
      expect(checkSecret(rules, secret)).toEqual({ ok: true, value: secret })
    }),
    { numRuns: 500 },
  )
})

test.each([
  ['bulls-classic', 9 * 9 * 8 * 7],
  ['bulls-easy', 10 * 9 * 8 * 7],
  ['level-1-normal', 10 * 9],
  ['level-2-normal', 10 * 9 * 8],
  ['colours-classic', 6 ** 4],
  ['colours-super', 8 ** 5],
  ['higher-lower-easy', 50],
  ['higher-lower-normal', 100],
  ['higher-lower-hard', 1000],
])('%s reaches all of its %i secrets and no more', (game, count) => {
  const [rules, random] = [rulesOf({ game }), seededRandom(1)]
  const seen = new Set(Array.from({ length: count * 16 }, () => drawSecret(rules, random)))
  expect(seen.size).toBe(count)
})

test('the longest level reaches every digit in every field', () => {
  const [rules, random] = [rulesOf({ game: 'level-5-expert' }), seededRandom(1)]
  const secrets = Array.from({ length: 500 }, () => drawSecret(rules, random))
  const places = new Set(secrets.flatMap((secret) => [...secret].map((d, field) => `${field}${d}`)))
  expect(places.size).toBe(60)
})

const word = fc.string({ unit: fc.constantFrom(...'ABYZ'), minLength: 3, maxLength: 6 })
const lists = fc.uniqueArray(word, { minLength: 2, maxLength: 40 })

function drawMany(words, count, random, bag?) {
  return Array.from({ length: count }, () => (bag = drawWord(words, bag, random)))
}

test('no word returns until the list is used up, nor twice in a row after that', () => {
  fc.assert(
    fc.property(lists, fc.integer(), (words, seed) => {
      const drawn = drawMany(words, words.length * 2, seededRandom(seed)).map(({ last }) => last)
      expect(drawn.slice(0, words.length).sort()).toEqual(words.toSorted())
      expect(drawn.slice(words.length).sort()).toEqual(words.toSorted())
      expect(drawn[words.length]).not.toBe(drawn[words.length - 1])
    }),
  )
})

test('removing the drawn word and adding another brings no used word back', () => {
  const words = ['CAT', 'DOG', 'EEL', 'FOX', 'HEN', 'OWL']
  const random = seededRandom(7)
  const first = drawMany(words, 3, random)
  const edited = [...words.filter((one) => one !== first[2].last), 'YAK']
  const later = drawMany(edited, 3, random, first[2])
  expect(new Set([...first, ...later].map(({ last }) => last)).size).toBe(6)
})

test('any word can come first, and a list of one word repeats it', () => {
  const words = ['CAT', 'COT', 'CUT', 'DOG']
  const firsts = Array.from({ length: 60 }, (_, seed) =>
    drawWord(words, undefined, seededRandom(seed)),
  )
  expect(new Set(firsts.map(({ last }) => last)).size).toBe(4)
  expect(drawMany(['CAT'], 2, seededRandom(1)).map(({ last }) => last)).toEqual(['CAT', 'CAT'])
})
