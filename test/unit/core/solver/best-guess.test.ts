import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bestGuess, shortlist, type Strategy } from '../../../../src/core/solver/best-guess'
import { positionOf } from '../../../../src/core/solver/position'
import { distinctGuesses } from '../../../../src/core/solver/symmetry'
import { playTree, totalsOf } from '../../../../src/core/solver/tree'
import { allGuesses, allSecrets, fitting, partSizes, pinRules, smallGames } from './support'

const CLASSIC = pinRules('colours-classic')
const DIFFERENT_DIGITS = { ...pinRules('bulls-easy'), guessRepeats: false }

test.each([
  ['4 of 6 colours', 'worst', 5801, 5, CLASSIC],
  ['4 of 6 colours', 'expected', 5696, 6, CLASSIC],
  ['4 of 6 colours', 'parts', 5668, 6, CLASSIC],
  ['4 different digits', 'worst', 27139, 7, DIFFERENT_DIGITS],
  ['4 different digits', 'expected', 26551, 7, DIFFERENT_DIGITS],
] as const)('%s by %s: the published total %i, %i at worst', (_, strategy, total, worst, rules) => {
  const plays = playTree(positionOf(rules, []), (position) => bestGuess(position, strategy).guess)
  expect(totalsOf(plays)).toEqual({ total, worst })
})

const COSTS: Record<Strategy, (sizes: number[]) => number> = {
  worst: (sizes) => Math.max(...sizes),
  expected: (sizes) => sizes.reduce((sum, size) => sum + size * size, 0),
  parts: (sizes) => -sizes.length,
}

test('symmetry changes nothing: the guess is the one that trying all would find', () => {
  const strategies = fc.constantFrom<Strategy>('worst', 'expected', 'parts')
  fc.assert(
    fc.property(smallGames(3), strategies, ({ rules, rows }, strategy) => {
      const possible = fitting(allSecrets(rules), rows)
      const { guess } = allGuesses(rules)
        .map((guess) => ({
          guess,
          rank: 2 * COSTS[strategy](partSizes(possible, guess)) - Number(possible.includes(guess)),
        }))
        .reduce((best, next) => (next.rank < best.rank ? next : best))
      const position = positionOf(rules, rows)
      expect(bestGuess(position, strategy)).toEqual({ guess, best: true })
      if (possible.length > 1) expect(shortlist(position, strategy, 3)[0]).toBe(guess)
    }),
    { numRuns: 150 },
  )
})

test('the first guess of 4 colours has five forms: 1111, 1112, 1122, 1123 and 1234', () => {
  expect(distinctGuesses(CLASSIC, [], positionOf(CLASSIC, []).possible).places).toHaveLength(5)
})
