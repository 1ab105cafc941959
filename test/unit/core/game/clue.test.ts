import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareGuess, explainPins, scoreGuess } from '../../../../src/core/game/clue'
import { openRange, ruledOut } from '../../../../src/core/game/deductions'
import cases from '../../../cases/pins.json'

/** The textbook way: all common symbols, less those in the right place, are white. */
function reference(secret, guess) {
  const times = (code, symbol) => code.split(symbol).length - 1
  let black = 0
  for (let field = 0; field < secret.length; field++) if (secret[field] === guess[field]) black++
  let common = 0
  for (const symbol of new Set(secret)) {
    common += Math.min(times(secret, symbol), times(guess, symbol))
  }
  return { black, white: common - black }
}

const code = (length) =>
  fc.string({ unit: fc.constantFrom(...'ABCDE'), minLength: length, maxLength: length })
const pair = fc.integer({ min: 2, max: 6 }).chain((n) => fc.tuple(code(n), code(n)))

test.each(cases)('$guess against $secret', ({ secret, guess, black, white }) => {
  expect(scoreGuess(secret, guess)).toEqual({ black, white })
})

test('the clue equals the reference, both ways round', () => {
  fc.assert(
    fc.property(pair, ([secret, guess]) => {
      expect(scoreGuess(secret, guess)).toEqual(reference(secret, guess))
      expect(scoreGuess(guess, secret)).toEqual(reference(secret, guess))
    }),
    { numRuns: 1000 },
  )
})

test('each pin comes from its own field of the secret, which holds that symbol', () => {
  fc.assert(
    fc.property(pair, ([secret, guess]) => {
      const pins = explainPins(secret, guess).flatMap((pin, field) =>
        pin ? { ...pin, field } : [],
      )
      const { black, white } = scoreGuess(secret, guess)
      expect(pins).toHaveLength(black + white)
      expect(new Set(pins.map(({ from }) => from)).size).toBe(pins.length)
      for (const { pin, from, field } of pins) {
        expect(secret[from]).toBe(guess[field])
        expect(pin === 'black').toBe(from === field)
      }
    }),
  )
})

test('tips dim the symbols of rows without pins, and never one of the secret', () => {
  const rows = (secret, guesses) =>
    guesses.map((guess) => ({ guess, clue: scoreGuess(secret, guess) }))
  expect([...ruledOut(rows('THIS', ['WINE', 'ROOM']))]).toEqual(['R', 'O', 'M'])
  fc.assert(
    fc.property(code(3), fc.array(code(3)), (secret, guesses) => {
      const dimmed = ruledOut(rows(secret, guesses))
      expect([...secret].filter((symbol) => dimmed.has(symbol))).toEqual([])
    }),
  )
})

test('higher/lower compares numbers, not text', () => {
  expect(['9', '100', '40'].map((guess) => compareGuess('40', guess))).toEqual([
    'low',
    'high',
    'correct',
  ])
})

test('the open range is exactly the numbers that fit every row', () => {
  const number = fc.integer({ min: 1, max: 50 }).map(String)
  fc.assert(
    fc.property(number, fc.array(number), (secret, guesses) => {
      const rows = guesses.map((guess) => ({ guess, clue: compareGuess(secret, guess) }))
      const fitting = Array.from({ length: 50 }, (_, index) => index + 1).filter((n) =>
        rows.every(({ guess, clue }) => compareGuess(String(n), guess) === clue),
      )
      expect(openRange(rows, 50)).toEqual({ from: fitting[0], to: fitting.at(-1) })
    }),
  )
})
