import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { fittingSecrets, makeRows, parseRows } from '../../../../src/core/reasoning/rows'

const { rules } = gameOf('colours-classic')

test('rows are read as people type them, and written back in one form', () => {
  expect(makeRows(parseRows(rules, ' 1122 = 1/0, 1344=0/1,').value)).toBe('1122=1/0,1344=0/1')
  expect(makeRows(parseRows(gameOf('words-4').rules, 'them=2/0').value)).toBe('THEM=2/0')
  expect(makeRows(parseRows(gameOf('words-4').rules, 'Bär=2/0', 'de').value)).toBe('BAER=2/0')
})

test.each([
  ['', 'form', 0],
  ['1122=1/0,1344', 'form', 1],
  ['1122=-1/0', 'form', 0],
  ['1122=3/2', 'pins', 0],
  ['1127=1/0', 'symbol', 0],
  ['112=1/0', 'incomplete', 0],
  ['1122=1/0,'.repeat(51), 'tooMany', undefined],
])('%s is refused', (text, cause, row) => {
  const { error } = parseRows(rules, text)
  expect([error.cause, error.row]).toEqual([cause, row])
})

test('the secrets that fit are listed', () => {
  const fitting = (text) => fittingSecrets(rules, parseRows(rules, text).value)
  expect(fitting('2543=0/4,6624=0/2,1334=0/2')).toEqual(['3452'])
  expect(fitting('1122=1/0,1344=0/1,3526=1/2')).toHaveLength(7)
  expect(fitting('1234=3/1')).toEqual([])
  expect(fittingSecrets(gameOf('bulls-classic').rules, [])).toHaveLength(4536)
})
