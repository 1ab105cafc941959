import { expect, test } from 'vitest'
import { checkName, MAX_NAME_LENGTH, nameKey } from '../../../../src/core/basics/players'

test.each(['李', 'مريم', '🎲', 'a.b', '"Q', '<b>&', '__proto__', '👨‍👩‍👧'.repeat(MAX_NAME_LENGTH)])(
  '%s is kept as typed',
  (name) => expect(checkName(`  ${name} `)).toEqual({ ok: true, value: name }),
)

test.each([
  ['  ', 'empty'],
  ['x'.repeat(MAX_NAME_LENGTH + 1), 'tooLong'],
  ['e' + '\u0301'.repeat(5000), 'tooLong'],
  ['two\nlines', 'control'],
])('a bad name is refused: %#', (name, error) => {
  expect(checkName(name)).toEqual({ ok: false, error })
})

test('case, outer spaces and composition make no other player, but accents do', () => {
  expect(nameKey(' ZOË ')).toBe(nameKey('zoe\u0308'))
  expect(nameKey('Groß')).toBe(nameKey('GROSS'))
  expect(nameKey('Zoe')).not.toBe(nameKey('Zoë'))
})
