import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import type { Row } from '../../../../src/core/game/round'
import { findContradiction } from '../../../../src/core/solver/computer'
import { allSecrets, fitting, pinRules, smallGames, subsets } from './support'

test('a contradiction is found exactly when no secret fits, and takes the fewest rows', () => {
  const pins = fc.record({ black: fc.nat(2), white: fc.nat(2) })
  let found = 0
  fc.assert(
    fc.property(smallGames(5), fc.nat(4), pins, (game, wrong, clue) => {
      const { rules } = game
      const rows = game.rows.map((row, index) => (index === wrong ? { ...row, clue } : row))
      const secrets = allSecrets(rules)
      const clashing = subsets([...rows.keys()]).filter(
        (set) =>
          fitting(
            secrets,
            set.map((row) => rows[row]!),
          ).length === 0,
      )
      const proof = findContradiction({ rules, rows })
      expect(proof === null).toBe(clashing.length === 0)
      if (!proof) return
      found++
      expect(clashing).toContainEqual(proof)
      expect(proof).toHaveLength(Math.min(...clashing.map((set) => set.length)))
    }),
    { numRuns: 200 },
  )
  expect(found).toBeGreaterThan(30)
})

test('three black and one white contradicts itself', () => {
  const rows = [{ guess: 'WINE', clue: { black: 3, white: 1 } }]
  expect(findContradiction({ rules: pinRules('words-4'), rows })).toEqual([0])
})

test('higher/lower', () => {
  const find = (...rows: [string, Row['clue']][]) =>
    findContradiction({
      rules: gameOf('higher-lower-normal').rules,
      rows: rows.map(([guess, clue]) => ({ guess, clue })),
    })
  expect(find(['50', 'low'], ['52', 'high'])).toBeNull()
  expect(find(['50', 'low'], ['75', 'high'], ['51', 'high'])).toEqual([0, 2])
  expect(find(['50', 'high'], ['100', 'low'])).toEqual([1])
  expect(find(['50', 'low'], ['20', 'correct'])).toEqual([0, 1])
})
