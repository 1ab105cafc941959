import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { faultyLine } from '../../../../src/core/words/json-fault'
import { readList } from '../../../../src/core/words/read-list'
import { sift } from '../../../../src/core/words/sift'
import type { TableChoice } from '../../../../src/core/words/source'

function read(text: string, file = 'list.txt', language = 'en', choice?: TableChoice) {
  const source = readList(text, file, choice)
  if (!source.ok) throw new Error(source.error.fault)
  return { ...sift(source.value, language), table: source.value.table }
}

describe('vocabulary', () => {
  test.each([
    ['list.txt', 'chat - cat\nchien - dog'],
    ['list.txt', 'Unit 3\n\n1. chat – cat, tomcat\n2. chien – dog'],
    ['list.txt', 'chat=cat\nchien = dog'],
    ['list.csv', 'Animal,Colour\nchat,black\nchien,brown'],
    ['list.csv', 'Unit;Word;Meaning\none;chat;cat\none;chien;dog'],
    ['list.csv', 'chat;cat - a pet\nchien;dog - a pet'],
    ['list.csv', 'Chat;cat\nchien;dog'],
  ])('%s with %j gives the words and not their meanings', (file, text) => {
    expect(read(text, file).words.slice(0, 3)).toEqual(['CHAT', 'CHIEN'])
  })

  test('one entry with a dash makes no table', () => {
    const { words, table } = read('cat\nice - cream\ndog')
    expect([words, table]).toEqual([['CAT', 'DOG'], undefined])
  })
})

describe('plain text', () => {
  test.each([
    'cat\ndog\nbird\nfish',
    'cat\rdog\r\rbird\rfish\r',
    'Cat, Dog, Bird, Fish.',
    'cat;dog;bird;fish;',
    'cat\tdog\tbird\tfish',
    'cat, dog\nbird, fish\n',
    'cat,dog;bird\tfish',
    'cat;dog;bird\nfish',
    '"cat", "dog", \'bird\', “fish”',
    '- cat\n• dog\n3. bird\n4) fish',
    '\u00a0cat\u200b\nd\u00adog\nbird\nfish',
    '["cat", "dog", "bird", "fish"]',
  ])('%j', (text) => {
    expect(read(text)).toMatchObject({ words: ['CAT', 'DOG', 'BIRD', 'FISH'], skipped: [] })
  })

  test('a word that could be a heading stays in a plain list', () => {
    expect(read('word\nterm\ncat').words).toEqual(['WORD', 'TERM', 'CAT'])
  })

  test('each skipped entry has its line and its reason', () => {
    const { words, skipped } = read(
      '[Unit 3]\n\n"cat\naño\nr2d2\nox\nelephant\ndog\nDog',
      'a.txt',
      'es',
    )
    expect(words).toEqual(['DOG'])
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`).join()).toBe(
      '1 spaces,3 symbol,4 enye,5 symbol,6 short,7 long,9 duplicate',
    )
  })

  test('accents follow the language, composed or not', () => {
    expect(read('Bär\nBa\u0308r\nGröße', 'a.txt', 'de')).toMatchObject({
      words: ['BAER'],
      skipped: [{ reason: 'duplicate' }, { reason: 'long' }],
    })
    expect(read('Bär\nniño', 'a.txt', 'fr').words).toEqual(['BAR', 'NINO'])
    expect(read('NIN\u0303O\ncafé', 'a.txt', 'es').words).toEqual(['CAFE'])
  })
})

describe('tables', () => {
  test.each([
    ['a.csv', 'Word,Meaning\nchat,"cat, tom"\nchien,"a\ndog"\nlapin,rabbit'],
    ['a.csv', 'sep=;\nchat;cat\nchien;dog\nlapin;rabbit'],
    ['a.csv', 'Unit 3;\n;\nMot;Sens\nchat;cat\nchien;dog\nMot;Sens\nlapin;rabbit\n;'],
    ['a.csv', 'Nr.;Wort\n1;chat\n2;chien\n3;lapin'],
    ['a.csv', ',Word,Notes\n,chat,\n,chien,pet\n,lapin,'],
    ['a.csv', 'Unit 3\n\nWord\nchat\nchien\nlapin'],
    ['a.txt', 'French,English\nchat,cat\nchien,dog\nlapin,rabbit'],
    ['a.txt', 'chat\tcat\nchien\tdog\nlapin\trabbit'],
  ])('%s %j gives its first column of words, to be confirmed', (file, text) => {
    expect(read(text, file)).toMatchObject({
      words: ['CHAT', 'CHIEN', 'LAPIN'],
      skipped: [],
      table: {},
    })
  })

  test('the player chooses the column and says whether there is a header', () => {
    const text = 'Tier;Pet\nKatze;cat\nHund;dog'
    const words = (choice: TableChoice) => read(text, 'a.csv', 'en', choice).words
    expect(words({ column: 1, header: true })).toEqual(['CAT', 'DOG'])
    expect(words({ column: 1, header: false })).toEqual(['PET', 'CAT', 'DOG'])
    expect(words({ column: 'all', header: true })).toEqual(['KATZE', 'CAT', 'HUND', 'DOG'])
  })

  test('a header alone is no list', () => {
    expect(read('Word,Meaning', 'a.csv').words).toEqual([])
  })

  test('lines are counted past a cell with a line break', () => {
    expect(read('Word,Meaning\n\nchat,"a\ncat"\nox,ox', 'a.csv').skipped).toEqual([
      { text: 'ox', line: 5, reason: 'short' },
    ])
  })
})

describe('JSON', () => {
  test('what is no text is skipped', () => {
    expect(read('["cat", null, true, 1234, ["dog"], {}]')).toMatchObject({
      words: ['CAT'],
      skipped: { length: 5 },
    })
  })

  test('our own format names the part that is wrong, and takes any tag of a language', () => {
    const file = (language: unknown, words: unknown) =>
      readList(JSON.stringify({ format: 1, language, words }), 'a.json')
    expect(file('en', 'CAT')).toMatchObject({ error: { part: 'words' } })
    expect(file('French', [])).toMatchObject({ error: { part: 'language' } })
    expect(file('FR-ca', [])).toMatchObject({ value: { language: 'fr' } })
  })

  test('our own format is held to capitals', () => {
    expect(read('{"format":1,"language":"fr","words":["CHAT","été"]}')).toMatchObject({
      words: ['CHAT', 'ETE'],
      untidy: [{ text: 'été', reason: 'notPlain' }],
    })
  })

  test.each([
    ['{"format":2}', 'newer'],
    ['{"name":"pinwise"}', 'shape'],
    ['{\\rtf1 cat}', 'document'],
    ['<!doctype html>\ncat', 'document'],
  ])('%s is refused', (text, fault) => {
    expect(readList(text, 'a.txt')).toEqual({ ok: false, error: { fault } })
  })

  test.each([
    ['[\n"cat",\n]', 3],
    ['[\r\n"cat,\r\n"dog"]', 2],
    ['{\n"a": [\n"cat"\n\n', 3],
    ["{\n'a': 1}", 2],
    ['{"a": {}, "b": [[], -1.5e3],\n"c" 1}', 2],
    ['[]\n\n[]', 3],
  ])('%j breaks in line %i', (json, line) => {
    expect(faultyLine(json)).toBe(line)
  })
})

test('whatever the text, only words fit for the board come out, and every entry is accounted for', () => {
  const piece = fc.oneof(
    fc.constantFrom(...',;\t\n\r"[]{}: ', 'cat', 'Word', 'Bär', 'sep=', '"WordsWith3"'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  )
  const texts = fc.oneof(fc.string({ unit: piece, maxLength: 40, size: 'max' }), fc.json())
  fc.assert(
    fc.property(texts, fc.constantFrom('a.txt', 'a.csv', 'a.json'), (text, file) => {
      const source = readList(text, file)
      if (!source.ok) return
      const { words, skipped } = sift(source.value, 'de')
      expect(words.filter((word) => !/^[A-Z]{3,6}$/.test(word))).toEqual([])
      expect(new Set(words).size + skipped.length).toBe(source.value.entries.length)
    }),
    { numRuns: 2000 },
  )
})
