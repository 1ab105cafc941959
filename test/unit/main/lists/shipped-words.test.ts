import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { loadTranslator } from '../../../../src/core/text/languages'
import { WORD_LIST_KINDS } from '../../../../src/core/words/schema'
import { loadShippedWords } from '../../../../src/main/lists/shipped-words'

const shipped = join(import.meta.dirname, '../../../wordlists')
const languages = readdirSync(shipped).filter((name) => /^[a-z]{2,3}$/.test(name))
const t = await loadTranslator('en')

test.each(languages)('every list of %s passes', async (language) => {
  for (const kind of WORD_LIST_KINDS) {
    const words = await loadShippedWords(shipped, language, kind, 5)
    expect(words.ok ? words.value.every(({ length }) => length === 5) : words.error).toBe(true)
  }
})

const list = (words: unknown, language = 'de') => JSON.stringify({ format: 1, language, words })

test.each([
  ['{"format": 1, "words": [', 'it is not valid JSON'],
  ['[]', 'wrong shape'],
  [list(['ABER', 7]), 'wrong shape at “words.1”'],
  [list([]), 'wrong shape at “words”'],
  [list(['ABER'], 'fr'), 'wrong shape at “language”'],
  [list(['AB', 'ABER', 'ABENTEUER']), '“AB” does not have 3 to 6 letters. There is 1 more fault.'],
  [list(['ABER', 'BÄR']), '“BÄR” has a character outside A–Z.'],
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
