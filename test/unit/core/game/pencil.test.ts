import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { markOfSymbol, markOfTile } from '../../../../src/core/game/notes'
import { boxesOf, cycleBox, markOfBox } from '../../../../src/core/game/pencil'
import { factsOfNotes, notesWith, withSupposed } from '../../../../src/core/reasoning/marks'
import { readTypedRows } from '../../../../src/core/reasoning/typed-rows'
import { pencilLines } from '../../../../src/core/wording/puzzles'
import { makeTranslator } from '../../../../src/core/text/translator'

const lock = gameOf('puzzle-lock').rules
const colours = gameOf('puzzle-colours').rules
const t = makeTranslator('en')
const at = (symbol, field) => ({ symbol, field })
const copy = (symbol, times = 1) => ({ symbol, times })
const pressing = (notes, ...boxes) => boxes.reduce(cycleBox, notes)
const lineOf = (notes, symbol) => boxesOf(colours, symbol).map((box) => markOfBox(notes, box))

test('going once round a mark leaves every other mark as it was', () => {
  const notes = { 1: 'in', '1@0': 'out', '2@1': 'placed', '3@2': 'out', '3#2': 'out' }
  const round = (box, times) => pressing(notes, ...Array(times).fill(box))
  for (const box of [copy('3'), at('1', 2), at('4', 0), copy('1', 2), copy('2', 3)]) {
    expect(round(box, 3)).toEqual(notes)
  }
  // Field 2 has its tick already.
  expect(round(at('4', 1), 2)).toEqual(notes)
  expect(round(copy('2'), 1)).toEqual(notes)
})

test('a tick takes its field, overrules a crossed-out symbol, and shows on tiles and keys', () => {
  const notes = pressing({ 5: 'out' }, at('5', 1))
  expect([0, 1].map((field) => markOfBox(notes, at('5', field)))).toEqual(['open', 'ticked'])
  expect(markOfBox(notes, at('6', 1))).toBe('closed')
  expect([markOfSymbol(notes, '5'), markOfTile(notes, '5', 1), markOfTile(notes, '5', 0)]).toEqual([
    'placed',
    'placed',
    'in',
  ])
  expect(pencilLines(t, lock, notes)).toEqual(['Field 2 can be: 5.', 'In the secret: 5.'])
})

test('counts imply each other, are read out, and are facts for the coach', () => {
  const open = Array(4).fill('open')
  const twice = pressing({}, copy('1', 2), copy('1', 2), copy('1', 3))
  expect(lineOf(twice, '1')).toEqual(['circled', ...open, 'circled', 'crossed'])
  expect(markOfSymbol(twice, '1')).toBe('in')
  const notes = pressing(twice, copy('2', 2), at('3', 0), at('3', 0), at('3', 1), at('3', 1))
  expect(lineOf(notes, '2').slice(-2)).toEqual(['crossed', 'closed'])
  expect(pencilLines(t, colours, notes).slice(-3)).toEqual([
    'red: exactly 2 times.',
    'blue: once at most.',
    'green: at least 2 times.',
  ])
  const facts = factsOfNotes(colours, twice)
  expect(facts).toEqual([
    { ...copy('1', 2), is: true },
    { ...copy('1', 3), is: false },
  ])
  expect(lineOf(notesWith({}, facts), '1')).toEqual(lineOf(twice, '1'))
  expect(notesWith({}, facts, false)).toEqual({ 1: 'in' })
  expect(boxesOf(lock, '1')).toHaveLength(4)
})

test('a fact that replaces a wrong tick leaves no mark that the player never made', () => {
  const notes = notesWith({ '1@0': 'placed' }, [{ ...at('2', 0), is: true }])
  expect(markOfSymbol(notes, '1')).toBeUndefined()
})

test('the coach’s supposition lies over the marks until they refute it', () => {
  const supposed = [{ ...copy('1'), is: true }]
  expect(withSupposed({ notes: { 2: 'out' } }, supposed)).toEqual({
    notes: { 1: 'in', 2: 'out' },
    checkpoint: { 2: 'out' },
  })
  expect(withSupposed({ notes: { 1: 'out' } }, supposed)).toEqual({ notes: { 1: 'out' } })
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
