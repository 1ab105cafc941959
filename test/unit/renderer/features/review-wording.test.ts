import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { reviewOf } from '../../../../src/core/solver/review'
import { loadTranslator } from '../../../../src/core/text/languages'
import {
  costText,
  knownText,
  slipText,
  takeawayText,
} from '../../../../src/renderer/features/review/wording'
import { rowsFor } from '../../core/solver/support'

const t = await loadTranslator('en')

function reviewed(game, secret, guesses) {
  const { rules } = gameOf(game)
  const played = { rules, rows: rowsFor(rules, secret, guesses.split(' ').filter(Boolean)) }
  return [played, reviewOf(played)] as const
}

test.each([
  [
    '1123 2434 5236 2366 2366',
    '3632',
    'Row 5 could not be the secret: row 4 had ruled out blue in field 1.',
  ],
  [
    '1111',
    '3632',
    'Row 1 cost you the most, 0.5 guesses: the coach would have played red, red, blue, green.',
  ],
  [
    '1123 2434 5236 2366 3632',
    '3632',
    'Well played: the coach sees nothing wrong with any of your rows.',
  ],
  ['3632', '3632', 'You found it with your first guess. What luck!'],
  ['', '3632', 'No guess was played, so there is nothing to judge.'],
])('the takeaway of %s against %s', (guesses, secret, sentence) => {
  expect(takeawayText(t, ...reviewed('colours-classic', secret, guesses))).toBe(sentence)
})

test('a round with hints is not called well played', () => {
  const [played, review] = reviewed('colours-classic', '3632', '1123 2434 5236 2366 3632')
  expect(takeawayText(t, { ...played, hints: 22 }, review)).toMatch(/^You had 22 hints/)
})

test('higher/lower names the open range, and the clue that was ignored', () => {
  const [played, review] = reviewed('higher-lower-normal', '62', '50 40')
  expect(knownText(t, played, review.rows[1])).toBe('The secret is a number from 51 to 100.')
  expect(takeawayText(t, played, review)).toBe(
    'Row 2 could not be the secret: if it were, row 1 would have got “too high”.',
  )
})

test.each([
  [0.34, true, 'cost 0.3 guesses'],
  [0.97, true, 'cost 1 guess'],
  [1 / 5040, true, 'cost 0.001 guesses'],
  [0.06, false, 'cost 0.06 guesses (estimate)'],
  [0, true, 'cost nothing'],
])('a cost of %f', (guesses, exact, text) => {
  expect(costText(t, { guesses, exact })).toBe(text)
})

test('a row that was a good test is no takeaway, although its slip can be named', () => {
  const [played, review] = reviewed('colours-classic', '4546', '1123 4444 4555')
  expect(takeawayText(t, played, review)).toMatch(/^Row 2 cost you the most/)
  expect(slipText(t, played, review.rows[2])).toBe(
    'Row 3 could not be the secret: row 2 had shown that yellow is in it at least twice.',
  )
})

test.each([
  ['1123 4456 3456', '4556', 'Row 3 could not be the secret: row 1 had ruled out green.'],
  ['1123 1231', '3312', 'Row 2 could not be the secret: row 1 had ruled out red in field 1.'],
])('the slip of %s against %s', (guesses, secret, sentence) => {
  const [played, { rows }] = reviewed('colours-classic', secret, guesses)
  expect(slipText(t, played, rows.at(-1))).toBe(sentence)
})
