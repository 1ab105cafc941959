import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { GUEST } from '../../../../src/core/players'
import { DEFAULT_SETTINGS } from '../../../../src/core/settings'
import { loadTranslator } from '../../../../src/core/text/languages'
import { checkWords, importWords } from '../../../../src/main/lists/cli'
import { exportFileName, freeFileName } from '../../../../src/main/lists/file-name'
import { findList, readLists, saveList } from '../../../../src/main/lists/store'

const t = await loadTranslator('en')
let home: string
let folder: string

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'pinwise-lists-'))
  folder = join(home, 'wordlists')
})
afterEach(() => rmSync(home, { recursive: true }))

async function run(command: typeof checkWords, path: string, lang: string | null = 'en') {
  const players = { current: () => GUEST, settingsOf: () => DEFAULT_SETTINGS }
  const context = { dataFolder: home, players, translator: async () => t }
  const reply = await command(
    { checkWords: path, importWords: path, lang: lang ?? undefined },
    context as never,
  )
  return { ok: reply.ok, text: reply.ok ? reply.value : t(reply.error.key, reply.error.values) }
}

function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(home, name), content)
  return join(home, name)
}

async function wordsOf(name: string) {
  const found = await findList(folder, name)
  return found.ok ? found.value.list.words.join(' ') : null
}

test.each([
  [
    'older-format.json',
    'en',
    'BIRD CAT DOG FISH HORSE',
    /“BIRD” is a duplicate/,
    /“BIRD” is a duplicate/,
  ],
  ['wrong-length.json', 'en', 'BIRD CAT GOAT HORSE', /Nothing skipped/, /“GOAT” is filed under/],
  ['broken.json', 'en', null, /line 3/, /line 3/],
  [
    'notepad-utf16.txt',
    'en',
    'BIRD CAT DOG',
    /ice cream.*more than one.*elephant.*too long.*ox.*too short/s,
    /3 faults/,
  ],
  ['german-1252.txt', 'de', 'BAER FUSS MAUS OEL', /German/, null],
  ['french-decomposed.txt', 'fr', 'COEUR ETE FORET', /3 words/, null],
  ['vocabulary.csv', 'fr', 'CHAT CHIEN LAPIN', /first column, “Word”/, null],
])('the case %s', async (name, lang, kept, report, fault) => {
  const path = join('test/cases/word-lists', name)
  expect(await run(checkWords, path, lang)).toEqual({
    ok: !fault,
    text: expect.stringMatching(fault ?? /is fine/),
  })
  expect(existsSync(folder)).toBe(false)
  expect(await run(importWords, path, lang)).toEqual({
    ok: kept !== null,
    text: expect.stringMatching(report),
  })
  expect(await wordsOf(name.replace(/\.\w+$/, ''))).toBe(kept)
})

test.each(
  readdirSync('wordlists', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /daily\.json$/.test(name),
  ),
)('the shipped %s passes the check', async (name) => {
  expect(await run(checkWords, join('wordlists', name))).toMatchObject({ ok: true })
})

test.each([
  ['empty.txt', '', /no usable word/],
  ['numbers.csv', '1,2\n3,4', /no usable word.*Line 1/s],
  ['photo.png', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0, 1, 2, 3, 4), /not a text file/],
  ['lines.txt', 'cat\n'.repeat(200_000), /at most 100,000 words/],
  ['cells.txt', 'cat,'.repeat(100_001), /at most 100,000 words/],
  ['huge.txt', 'a'.repeat(2_000_001), /limit is 2 MB/],
])('%s is refused with its cause, and nothing is stored', async (name, content, cause) => {
  expect(await run(importWords, file(name, content))).toEqual({
    ok: false,
    text: expect.stringMatching(cause),
  })
  expect(existsSync(folder)).toBe(false)
})

describe('a name that is taken', () => {
  beforeEach(async () => {
    await run(importWords, file('Pets.txt', 'cat\ndog'))
  })

  test.each([
    ['the same file', 'cat\ndog', /No word is new\.\nNothing/, 'CAT DOG'],
    ['a grown file', 'cat\ndog\nfish', /1 word is new\.\nNothing/, 'CAT DOG FISH'],
    ['a file that lacks a word', 'cat\nfish', /stay in the list \(1\): DOG\./, 'CAT DOG FISH'],
  ])('takes %s, and loses no word', async (_, content, report, words) => {
    const { ok, text } = await run(importWords, file('pets.csv', content))
    expect(ok).toBe(true)
    expect(text).toContain('“Pets”')
    expect(text).toMatch(report)
    expect(await wordsOf('PETS')).toBe(words)
  })

  test('keeps its language, which need not be given again', async () => {
    await run(importWords, file('Tiere.txt', 'Maus'), 'de')
    await run(importWords, file('Tiere.txt', 'Maus\nBär'), null)
    expect((await run(importWords, file('Tiere.txt', 'Löwe'), 'en')).text).toContain(
      'another language',
    )
    expect(await wordsOf('Tiere')).toBe('BAER MAUS')
  })

  test('is merged or replaced when the player says so', async () => {
    const list = { name: 'pets', language: 'en', words: ['FISH'] }
    await saveList(folder, list, 'merge')
    expect(await wordsOf('pets')).toBe('CAT DOG FISH')
    await saveList(folder, list, 'replace')
    expect(await wordsOf('pets')).toBe('FISH')
  })
})

test.each([
  ['{"format":1,"words":["CA', 'lists.stored.damaged'],
  ['{"format":2}', 'lists.fault.newer'],
])('the stored file %s is reported and left alone', async (content, key) => {
  mkdirSync(folder)
  const path = file('wordlists/pets.json', content)
  expect(await findList(folder, 'pets')).toMatchObject({ error: { key } })
  await run(importWords, file('pets.txt', 'cat'))
  expect(await wordsOf('pets')).toBe('CAT')
  expect((await readLists(folder)).unreadable).toMatchObject([{ key }])
  expect(readFileSync(path, 'utf8')).toBe(content)
})

test('any name gets a file of its own that every system accepts', async () => {
  const names = ['../up', 'CON', 'a:b', 'a?b', '🎲', '日本', 'Bär.', 'x'.repeat(100)]
  for (const name of names)
    await saveList(folder, { name, language: 'en', words: ['CAT'] }, 'merge')
  const { stored, files } = await readLists(folder)
  expect(stored.map(({ list }) => list.name).sort()).toEqual(names.toSorted())
  expect(files.filter((name) => !/^(?!con\.)[a-z0-9-]{1,45}\.json$/.test(name))).toEqual([])
  expect(freeFileName('pets', ['PETS.json'])).toBe('pets-2.json')
  expect(['Unit 3: Bär', 'nul'].map(exportFileName)).toEqual(['Unit 3_ Bär.json', 'list-nul.json'])
})
