import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { loadTranslator } from '../../../../src/core/text/languages'
import { WORD_LIST_KINDS } from '../../../../src/core/words/schema'
import { describeShippedWord, loadShippedWords } from '../../../../src/main/disk/shipped-words'

const shipped = join(import.meta.dirname, '../../../../wordlists')
const languages = readdirSync(shipped).filter((name) => /^[a-z]{2,3}$/.test(name))
const t = await loadTranslator('en')

test.each(languages)('every list of %s passes', async (language) => {
  for (const kind of WORD_LIST_KINDS) {
    const words = await loadShippedWords(shipped, language, kind, 5)
    expect(words.ok ? words.value.every(({ length }) => length === 5) : words.error).toBe(true)
  }
})

test.each([
  ['en', 7, 'KITTENS'],
  ['es', 8, 'MONTAÑAS'],
])('%s has guesses of %i letters', async (language, length, word) => {
  expect((await loadShippedWords(shipped, language, 'guesses', length)).value).toContain(word)
})

test('without a length, the guesses of every file come', async () => {
  const { value } = await loadShippedWords(shipped, 'en', 'guesses')
  expect(['CAT', 'DOLPHIN', 'ELEPHANT'].filter((word) => !value.includes(word))).toEqual([])
})

test('a length that is not shipped is named', async () => {
  expect((await loadShippedWords(shipped, 'en', 'guesses', 9)).error.key).toBe('shipped.none')
})

test.each([
  ['fr', 'ETE', { written: 'été' }],
  ['fr', 'COEUR', { written: 'cœur' }],
  ['es', 'NIÑO', { written: 'niño' }],
  ['de', 'HUND', { written: 'Hund' }],
  ['de', 'LESEN', { written: 'lesen' }],
  ['en', 'KITTEN', { written: 'kitten', meaning: 'young domestic cat' }],
  ['en', 'XYZZY', null],
  ['en', 'constructor', null],
])('%s %s is described', async (language, word, description) => {
  expect(await describeShippedWord(shipped, language, word)).toEqual({
    ok: true,
    value: description,
  })
})

test.each([
  ['{"format": 1, "words": {', 'it is not valid JSON'],
  ['{"format": 1, "words": {"ETE": 7}}', 'wrong shape at “words”'],
])('descriptions like %s are named with their fault', async (text, fault) => {
  const folder = mkdtempSync(join(tmpdir(), 'pinwise-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'descriptions.json'), text)
  const { error } = await describeShippedWord(folder, '.', 'ETE')
  expect(t(error.key, error.values)).toContain(fault)
})

const list = (words: unknown, language = 'de') => JSON.stringify({ format: 1, language, words })

test.each([
  ['{"format": 1, "words": [', 'it is not valid JSON'],
  ['[]', 'wrong shape'],
  [list(['ABER', 7]), 'wrong shape at “words.1”'],
  [list([]), 'wrong shape at “words”'],
  [list(['ABER'], 'fr'), 'wrong shape at “language”'],
  [list(['AB', 'ABER', 'ABENTEUER']), '“AB” does not have 3 to 8 letters. There is 1 more fault.'],
  [list(['ABER', 'BÄR']), '“BÄR” has a character outside the alphabet.'],
  [list(['ABER', 'ABER']), '“ABER” is there twice.'],
  [list(['NASS', 'ABER']), '“ABER” is out of order.'],
  [list(['ABEND']), 'has no words of 4 letters.'],
])('%s is named with its fault, and costs no other language', async (text, fault) => {
  const folder = mkdtempSync(join(tmpdir(), 'pinwise-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const file of ['de/secrets.json', 'en/secrets.json']) {
    cpSync(join(shipped, file), join(folder, file))
  }
  writeFileSync(join(folder, 'de/secrets.json'), text)
  const words = await loadShippedWords(folder, 'de', 'secrets', 4)
  const message = words.ok || t(words.error.key, words.error.values)
  expect(message).toContain(join(folder, 'de/secrets.json'))
  expect(message).toContain(fault)
  expect((await loadShippedWords(folder, 'en', 'secrets', 4)).ok).toBe(true)
})
