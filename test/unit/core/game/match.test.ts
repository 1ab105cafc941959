import { played } from './playing'
import { settledBy } from '../../../../src/core/game/modes'
import { expect, test } from 'vitest'
import { betterOf, matchScore } from '../../../../src/core/game/match'

const won = (guesses: number) => ({ outcome: 'won' as const, guesses, score: null })
const ended = (guesses: number) => ({ outcome: 'ended' as const, guesses, score: null })

test.each([
  ['nothing is scored until both have guessed', [won(1)], [0, 0]],
  ['fewer guesses win', [won(3), won(4)], [0, 1]],
  ['giving up early does not win', [ended(1), won(9)], [1, 0]],
  ['two unsolved secrets are a draw', [ended(1), ended(5)], [0, 0]],
  ['points add up', [won(5), won(2), won(3), won(3), won(4), won(1), won(1)], [2, 0]],
])('%s', (_, results, points) => {
  expect(matchScore(results)).toEqual(points)
})

test('a match is won at its number of points, and without one by leading as it is ended', () => {
  const earlier = [won(5), won(2), won(3), won(4), won(4)]
  const match = (pointsToWin, guess, stopped = false) => ({
    mode: { kind: 'match', players: ['A', 'B'], pointsToWin },
    seriesId: 's',
    earlier,
    round: played('words-3', 'CAT', guess),
    stopped,
  })
  const settled = { match: { series: 's', winner: 'A', loser: 'B' } }
  expect(settledBy(match(2, 'DOG'))).toBeNull()
  expect(settledBy(match(2, 'CAT'))).toEqual(settled)
  expect(settledBy(match(3, 'CAT', true))).toBeNull()
  expect(settledBy(match(undefined, 'CAT'))).toBeNull()
  expect(settledBy(match(undefined, 'CAT', true))).toEqual(settled)
})

const solved = (guesses, hinted = false) => ({ won: true, guesses, hinted })
const unsolved = (guesses) => ({ won: false, guesses, hinted: false })

test.each([
  [solved(3), solved(4), 0],
  [solved(3, true), solved(9), 1],
  [unsolved(1), solved(9, true), 1],
  [solved(4), solved(4), null],
  [unsolved(1), unsolved(9), null],
])('of %j and %j, the better is %j', (first, second, better) => {
  expect(betterOf(first, second)).toBe(better)
  expect(betterOf(second, first)).toBe(better === null ? null : 1 - better)
})
