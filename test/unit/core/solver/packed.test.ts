import fc from 'fast-check'
import { expect, test } from 'vitest'
import { clueFor, COLOURS, LETTERS, WORD_LENGTH } from '../../../../src/core/game/rules'
import type { Pins } from '../../../../src/core/game/clue'
import { scoreAll, weigh } from '../../../../src/core/solver/engine'
import { pack, packClue, unpack } from '../../../../src/core/solver/packed'
import { partSizes, pinRules } from './support'

/** Drawn from a few of the alphabet's symbols, so that repeats of every depth are common. */
const cases = (most: number) =>
  fc
    .record({
      alphabet: fc.constantFrom(`${LETTERS}Ñ`, LETTERS, COLOURS, '123456', '12'),
      length: fc.integer({ min: 2, max: WORD_LENGTH.max }),
      easyPins: fc.boolean(),
    })
    .chain((shape) =>
      fc.subarray([...shape.alphabet], { minLength: 1 }).chain((some) => {
        const unit = fc.constantFrom(...some)
        const code = fc.string({ unit, minLength: shape.length, maxLength: shape.length })
        const codes = fc.uniqueArray(code, { minLength: 1, maxLength: most, size: 'max' })
        const rules = fc.constant({ ...pinRules('words-4'), ...shape })
        return fc.record({ rules, secrets: codes, guesses: codes })
      }),
    )

test('one guess gets the clues of the plain scorer, and different clues different numbers', () => {
  fc.assert(
    fc.property(cases(20), ({ rules, secrets, guesses }) => {
      for (const guess of [guesses[0]!, secrets[0]!]) {
        const plain = secrets.map((secret) => clueFor(rules, secret, guess) as Pins)
        const packed = [...scoreAll(rules, pack(rules, secrets), guess)]
        expect(packed).toEqual(plain.map((clue) => packClue(rules, clue)))
        expect(new Set(packed).size).toBe(new Set(plain.map((clue) => JSON.stringify(clue))).size)
      }
    }),
    { numRuns: 600 },
  )
})

test('many guesses at once split the secrets as the plain scorer does', () => {
  const weights = { part: (size: number) => size ** 3 + 7, win: -5 }
  fc.assert(
    fc.property(cases(300), ({ rules, secrets, guesses: drawn }) => {
      const guesses = [secrets[0]!, ...drawn.slice(0, 70)]
      const plain = guesses.map((guess) => {
        const others = secrets.filter((secret) => secret !== guess)
        const win = others.length < secrets.length ? weights.win : 0
        return partSizes(others, guess, rules).reduce((sum, n) => sum + weights.part(n), win)
      })
      expect([...weigh(rules, pack(rules, secrets), pack(rules, guesses), weights)]).toEqual(plain)
    }),
    { numRuns: 40 },
  )
})

test('a code comes back from packing as it was', () => {
  fc.assert(
    fc.property(cases(5), ({ rules, secrets }) => {
      expect(unpack(rules, pack(rules, secrets))).toEqual(secrets)
    }),
  )
})

test('what the scorer cannot hold is refused, not scored wrongly', () => {
  const rules = pinRules('words-4')
  expect(() => pack(rules, ['AÑOS'])).toThrow('AÑOS is not 4 of the symbols')
  expect(() => pack(rules, ['HOUSE'])).toThrow('HOUSE is not 4 of the symbols')
  const long = { ...rules, length: 13 }
  expect(() => scoreAll(long, pack(long, []), 'A'.repeat(13))).toThrow('at most 12 fields')
})
