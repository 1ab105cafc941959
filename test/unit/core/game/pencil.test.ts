import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { cycleCell, cycleWhole, markOfCell } from '../../../../src/core/game/pencil'
import { readTypedRows } from '../../../../src/core/reasoning/typed-rows'
import { pencilLines } from '../../../../src/core/wording/puzzles'
import { makeTranslator } from '../../../../src/core/text/translator'

const lock = gameOf('puzzle-lock').rules

test('going once round a mark leaves every other mark as it was', () => {
  const notes = { 1: 'in', '1@0': 'out', '2@1': 'placed', '3@2': 'out' }
  const round = (change, times) => Array.from({ length: times }).reduce(change, notes)
  expect(round((marks) => cycleWhole(marks, '3'), 3)).toEqual(notes)
  expect(round((marks) => cycleCell(marks, '1', 2), 3)).toEqual(notes)
  expect(round((marks) => cycleCell(marks, '4', 0), 3)).toEqual(notes)
  // Field 2 has its tick already.
  expect(round((marks) => cycleCell(marks, '4', 1), 2)).toEqual(notes)
  expect(cycleWhole(notes, '2')).toEqual(notes)
})

test('a tick takes its field, and overrules a crossed-out symbol', () => {
  const notes = cycleCell({ 5: 'out' }, '5', 1)
  expect([0, 1].map((field) => markOfCell(notes, '5', field))).toEqual(['open', 'placed'])
  expect(markOfCell(notes, '6', 1)).toBe('taken')
  expect(pencilLines(makeTranslator('en'), lock, notes)).toEqual([
    'Left for field 2: 5.',
    'Ticked as in the secret: 5.',
  ])
})

test('typed rows may have separators, and a fault names its row', () => {
  const line = (text, black = 0, white = 0) => ({ text, black, white })
  const read = (...lines) => readTypedRows(lock, lines)
  expect(read(line(' 6-8-2', 1), line('7, 3, 8'), line('')).value).toEqual([
    { guess: '682', clue: { black: 1, white: 0 } },
    { guess: '738', clue: { black: 0, white: 0 } },
  ])
  expect(read(line('682', 2, 2)).error).toEqual({ row: 0, cause: 'pins' })
  expect(read(line('682'), line('6x2')).error).toEqual({ row: 1, cause: 'symbol' })
  for (const rest of [[line(''), line('123')], [line('', 1)]]) {
    expect(read(line('682'), ...rest).error.row).toBe(1)
  }
  expect(read(line('')).error.row).toBe(0)
})
