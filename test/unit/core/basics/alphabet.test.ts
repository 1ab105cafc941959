import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { LANGUAGES } from '../../../../src/core/text/languages'
import { alphabetOf, isSpelled, keyRows } from '../../../../src/core/basics/alphabet'
import { spell } from '../../../../src/core/words/spelling'

test.each(LANGUAGES)('the alphabet of %s is the one in its folder', (language) => {
  const stored = JSON.parse(readFileSync(`wordlists/${language}/alphabet.json`, 'utf8'))
  expect(alphabetOf(language)).toEqual(stored)
})

test.each([
  ['año', 'es', 'AÑO'],
  ['an\u0303o', 'es', 'AÑO'],
  ['pingüino', 'es', 'PINGUINO'],
  ['cañón', 'es', 'CAÑON'],
  ['año', 'fr', 'ANO'],
  ['año', 'pt', 'ANO'],
  ['Bär Öl süß', 'de', 'BAER OEL SUESS'],
  ['cœur', 'fr', 'COEUR'],
])('%s in %s is spelled %s', (text, language, spelled) => {
  expect(spell(text, language)).toBe(spelled)
})

test('Ñ is a letter in Spanish alone', () => {
  expect(LANGUAGES.filter((language) => isSpelled('AÑO', language))).toEqual(['es'])
})

test('the keyboard has Ñ for Spanish words, whatever its layout', () => {
  const { letters } = alphabetOf('es')
  const qwerty = 'QWERTYUIOP ASDFGHJKL ZXCVBNM'
  expect(keyRows(letters, qwerty)).toEqual(['QWERTYUIOP', 'ASDFGHJKLÑ', 'ZXCVBNM'])
  expect(keyRows(letters)).toEqual(['ABCDEFGHIJ', 'KLMNÑOPQRS', 'TUVWXYZ'])
  expect(keyRows(alphabetOf('en').letters, qwerty).join(' ')).toBe(qwerty)
})
