import { expect, test } from 'vitest'
import {
  clearTile,
  cycleSymbol,
  cycleTile,
  markOfTile,
  markPlace,
} from '../../../../src/core/game/notes'

/** What the key of E shows, and its tiles in the first two fields. */
const shown = (notes) => [notes.E, markOfTile(notes, 'E', 0), markOfTile(notes, 'E', 1)]
const clicks = (notes, count, click) =>
  Array.from({ length: count }, () => shown((notes = click(notes))))
const NONE = [undefined, undefined, undefined]

test('a mark on a tile shows on the key and on the other tiles', () => {
  expect(clicks({}, 4, (notes) => cycleTile(notes, 'E', 0))).toEqual([
    ['out', 'out', 'out'],
    ['in', 'in', 'in'],
    ['placed', 'placed', 'in'],
    NONE,
  ])
})

test('a mark on a key shows on the tiles, and taking it away clears them', () => {
  expect(clicks({}, 2, (notes) => cycleSymbol(notes, 'E')).at(-1)).toEqual(['in', 'in', 'in'])
  expect(cycleSymbol(markPlace({}, 'E', 0, true), 'E')).toEqual({})
})

test('a symbol that is placed stays so while its other tiles are marked', () => {
  const placed = markPlace({}, 'E', 0, true)
  expect(clicks(placed, 3, (notes) => cycleTile(notes, 'E', 1))).toEqual([
    ['placed', 'placed', 'placed'],
    ['placed', 'placed', 'notHere'],
    ['placed', 'placed', 'in'],
  ])
  expect(clearTile(markPlace(placed, 'E', 1, true), 'E', 1)).toEqual(placed)
})

test('a field holds one symbol', () => {
  expect(markPlace(markPlace({}, 'E', 0, true), 'T', 0, true)).toEqual({
    E: 'in',
    T: 'placed',
    'T@0': 'placed',
  })
})
