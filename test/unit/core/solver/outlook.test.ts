import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { customRules } from '../../../../src/core/game/custom'
import { gameOf, GAMES } from '../../../../src/core/game/games'
import { checkGuess } from '../../../../src/core/game/rules'
import { adviceOf, outlookOf } from '../../../../src/core/solver/outlook'
import { allSecrets, fitting, partSizes, pinRules, rowsFor, smallGames, wordsOf } from './support'

const listOf = ({ count, secretAt }) => Array.from({ length: count }, (_, at) => secretAt(at))

test("Knuth's example leaves 256, 44, 7 and 1", () => {
  const rules = pinRules('colours-classic')
  const rows = rowsFor(rules, '3632', ['1122', '1344', '3526', '1462'])
  const counts = [0, 1, 2, 3, 4].map((n) => outlookOf({ rules, rows: rows.slice(0, n) }).count)
  expect(counts).toEqual([1296, 256, 44, 7, 1])
})

test('the count, and what the advised guess leaves, are those of brute force', () => {
  fc.assert(
    fc.property(smallGames(3), ({ rules, rows }) => {
      const possible = fitting(allSecrets(rules), rows)
      const outlook = outlookOf({ rules, rows })
      const { guess, worst, canWin } = adviceOf(outlook)!
      const others = possible.filter((code) => code !== guess)
      const sizes = partSizes(others, guess)
      expect(outlook.count).toBe(possible.length)
      expect(canWin).toBe(possible.includes(guess))
      expect(worst).toBe(Math.max(0, ...sizes))
    }),
  )
})

test.each(GAMES.map(({ id }) => id))('%s accepts the first guess that is advised', (id) => {
  const { rules } = gameOf(id)
  const words = rules.symbols === 'letters' ? wordsOf(rules.length) : undefined
  const { guess } = adviceOf(outlookOf({ rules, rows: [], words }))!
  expect(checkGuess(rules, guess)).toEqual({ ok: true, value: guess })
})

test('in the largest game a sampled guess is not called the best, yet its counts are exact', () => {
  const rules = customRules({ symbols: 'digits', length: 6, count: 10, repeats: true, tries: null })
  const rows = rowsFor(rules, '456789', ['001122', '345567'])
  const outlook = outlookOf({ rules, rows })
  const advice = adviceOf(outlook)!
  const possible = fitting(allSecrets({ ...rules, alphabet: '3456789' }), rows)
  expect(outlook.count).toBe(possible.length)
  expect(advice.best).toBe(false)
  expect(advice.worst).toBe(Math.max(...partSizes(possible, advice.guess)))
  expect(advice.worst).toBeLessThan(possible.length / 4)
})

describe('words', () => {
  const rules = pinRules('words-4')
  const words = {
    secrets: ['WINE', 'THIS', 'THEM', 'THIS'],
    guesses: ['THIS', 'THUS', 'TSAR', 'ZITS'],
  }
  const after = (secret: string, ...guesses: string[]) =>
    outlookOf({ rules, words, rows: rowsFor(rules, secret, guesses) })

  test('possible are the secrets that fit, or else the guesses, or else none', () => {
    expect(after('THIS')).toMatchObject({ count: 3, source: 'secrets' })
    expect(after('THIS', 'THAW')).toMatchObject({ count: 2, source: 'secrets' })
    expect(after('THUS', 'THIS')).toMatchObject({ count: 1, source: 'guesses' })
    expect(after('QQQQ', 'QQQA').count).toBe(0)
    expect(adviceOf(after('QQQQ', 'QQQA'))).toBeNull()
    expect(adviceOf(after('THUS', 'THIS'))?.guess).toBe('THUS')
  })

  test('while a secret fits, the advice is one of the secrets, and late on it is exact', () => {
    const english = wordsOf(4)
    const word = fc.constantFrom(...english.secrets)
    fc.assert(
      fc.property(word, fc.array(word, { minLength: 2, maxLength: 4 }), (secret, guesses) => {
        const rows = rowsFor(rules, secret, guesses)
        const outlook = outlookOf({ rules, rows, words: english })
        const { guess, best } = adviceOf(outlook)!
        expect(listOf(outlook)).toEqual(fitting(english.secrets, rows))
        expect(english.secrets).toContain(guess)
        if (outlook.count <= 40) expect(best).toBe(true)
      }),
      { numRuns: 8 },
    )
  })

  test('a word that the keyboard cannot type is not possible', () => {
    const words = { secrets: ['NIÑO', 'PATO'], guesses: [] }
    expect(listOf(outlookOf({ rules, rows: [], words }))).toEqual(['PATO'])
  })
})

test('higher/lower halves the open range', () => {
  const { rules } = gameOf('higher-lower-normal')
  const outlook = outlookOf({ rules, rows: rowsFor(rules, '47', ['40', '60', '10']) })
  expect(outlook.count).toBe(19)
  expect(adviceOf(outlook)).toMatchObject({ guess: '50', worst: 9, best: true, canWin: true })
})
