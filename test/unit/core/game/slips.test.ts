import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { slipsOf } from '../../../../src/core/game/slips'
import { fitting, pinRules, rowsFor, smallGames } from '../solver/support'

test('names each row that a guess contradicts, with the clue that the row would have got', () => {
  const rules = pinRules('words-4')
  const rows = rowsFor(rules, 'THIS', ['WINE', 'PENS', 'THEM'])
  expect(slipsOf(rules, rows, 'THIS')).toEqual([])
  expect(slipsOf(rules, rows, 'THUS')).toEqual([{ row: 0, clue: { black: 0, white: 0 } }])
})

test('a guess slips exactly when it does not fit the rows', () => {
  fc.assert(
    fc.property(smallGames(4), ({ rules, rows }) => {
      for (const [index, { guess }] of rows.entries()) {
        const earlier = rows.slice(0, index)
        expect(slipsOf(rules, earlier, guess).length === 0).toBe(
          fitting([guess], earlier).length === 1,
        )
      }
    }),
  )
})

test('in higher/lower, a number outside the open range slips', () => {
  const { rules } = gameOf('higher-lower-normal')
  const rows = rowsFor(rules, '47', ['40', '60'])
  expect(slipsOf(rules, rows, '59')).toEqual([])
  expect(slipsOf(rules, rows, '60')).toEqual([{ row: 1, clue: 'correct' }])
})
