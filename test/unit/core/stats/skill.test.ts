import { expect, test } from 'vitest'
import { entryOf } from '../../../../src/core/stats/entry'
import { gamesToJudge, smoothed } from '../../../../src/core/stats/skill'
import { played } from './records'

const entry = (moves, options?) => entryOf(played(moves, options), new Map())

test('games with a hint, without a board, puzzles and practice are not judged', () => {
  const plain = entry('WINE THIS')
  const puzzle = entry('1234', { setup: { game: 'puzzle-colours' }, secret: '1234' })
  const word = entry('ΝΕΡΌ', { setup: { game: 'practice', language: 'el' }, secret: 'ΝΕΡΌ' })
  const others = [entry('WINE hint THIS'), { ...plain, hasBoard: false }, puzzle, word]
  expect(gamesToJudge([plain, ...others])).toEqual([plain])
})

test.each([41, 1000])('of %i games, 40 different ones span the first to the latest', (length) => {
  const entries = Array.from({ length }, () => entry('WINE THIS'))
  const judged = gamesToJudge(entries)
  expect(new Set(judged).size).toBe(40)
  expect([judged[0], judged.at(-1)]).toEqual([entries[0], entries.at(-1)])
})

test('a dot is the mean of the last five games', () => {
  expect(smoothed([1, 0, 0.5, 0.5, 0.5, 0])).toEqual([1, 0.5, 0.5, 0.5, 0.5, 0.3])
})
