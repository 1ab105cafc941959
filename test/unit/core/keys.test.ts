import { expect, test } from 'vitest'
import { COMMAND_IDS, COMMANDS } from '../../../src/core/commands'
import { rulesOf } from '../../../src/core/game/setup'
import { commandFor, typedBy } from '../../../src/core/keys'
import { symbolsIn } from '../../../src/core/words/spelling'

const press = (key, more = {}) => ({
  key,
  code: '',
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...more,
})
const [words, digits] = ['words-4', 'bulls-easy'].map((game) => rulesOf({ game }))

test.each([
  ['help', press('F1')],
  ['keyboard', press('F2')],
  ['tips', press('F3')],
  ['statistics', press('F4')],
  ['hint', press('F5')],
  ['speech', press('F6')],
  ['sounds', press('F7')],
  ['newGame', press('n', { ctrlKey: true })],
  ['newGame', press('N', { metaKey: true })],
  ['home', press('N', { ctrlKey: true, shiftKey: true })],
  ['menu', press('F10', { shiftKey: true })],
  ['menu', press('ContextMenu')],
  ['zoomIn', press('+', { ctrlKey: true, shiftKey: true })],
  ['zoomIn', press('=', { ctrlKey: true })],
  ['zoomOut', press('-', { ctrlKey: true, code: 'Digit6' })],
  ['zoomReset', press('à', { ctrlKey: true, code: 'Digit0' })],
  ['newGame', press('т', { ctrlKey: true, code: 'KeyN' })],
  ['home', press('Ν', { ctrlKey: true, shiftKey: true, code: 'KeyN' })],
  ['settings', press('б', { ctrlKey: true, code: 'Comma' })],
  ['quit', press(';', { ctrlKey: true, code: 'KeyQ' })],
  // Dvorak, AZERTY and Bépo keep their own places.
  ['newGame', press('n', { ctrlKey: true, code: 'KeyL' })],
  [undefined, press('b', { ctrlKey: true, code: 'KeyN' })],
  [undefined, press("'", { ctrlKey: true, code: 'KeyQ' })],
  [undefined, press('’', { ctrlKey: true, code: 'KeyN' })],
  [undefined, press('т', { code: 'KeyN' })],
  [undefined, press('n')],
  [undefined, press('F4', { altKey: true })],
  [undefined, press('q', { ctrlKey: true, altKey: true })],
])('%s is run by %o', (command, key) => {
  expect(commandFor(key)).toBe(command)
})

test('no key has two commands', () => {
  const keys = COMMAND_IDS.flatMap((id) => COMMANDS[id].keys ?? [])
  expect(new Set(keys).size).toBe(keys.length)
})

test('a key with Ctrl or Cmd types nothing, and neither does a named key', () => {
  const presses = [press('a', { ctrlKey: true }), press('a', { metaKey: true }), press('Tab')]
  expect(presses.map((key) => typedBy(key, words))).toEqual([null, null, null])
})

test('the AZERTY top row types digits in a digit game, and its letters in a word game', () => {
  expect(typedBy(press('é', { code: 'Digit2' }), digits)).toBe('2')
  expect(typedBy(press('2', { code: 'Digit2', shiftKey: true }), digits)).toBe('2')
  expect(typedBy(press('7', { code: 'Numpad7' }), digits)).toBe('7')
  expect(typedBy(press('é', { code: 'Digit2' }), words)).toBe('é')
})

test.each([
  ['été', 'fr', 'ETE'],
  ['e\u0301te\u0301', 'fr', 'ETE'],
  ['cœur', 'fr', 'COEUR'],
  ['äöüßẞ', 'de', 'AEOEUESSSS'],
  ['a\u0308', 'de', 'AE'],
  ['ä', 'en', 'A'],
  [' “this”\r\n', 'en', 'THIS'],
  ['1, 2-3 ４', 'en', '1234'],
])('%j in %s is %s', (text, language, symbols) => {
  expect(symbolsIn(text, language)).toEqual([...symbols])
})
