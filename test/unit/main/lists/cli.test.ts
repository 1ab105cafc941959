import { strToU8, zipSync } from 'fflate'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { LANGUAGES } from '../../../../src/core/text/languages'
import { detailsOf } from '../../../../src/core/words/own-list'
import { checkWords, importWords } from '../../../../src/main/cli/words'
import { freeFileName } from '../../../../src/main/lists/file-name'
import { exportedList } from '../../../../src/main/lists/export'
import { findList, readLists, saveList } from '../../../../src/main/lists/store'
import { file, folder, run } from './commands'
import { listFilesAt } from './support'

async function wordsOf(name: string) {
  const found = await findList(listFilesAt(folder), name)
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
  ['notepad-utf16.txt', 'en', 'BIRD CAT DOG ELEPHANT', /Nothing skipped/, null],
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
  LANGUAGES.flatMap((language) =>
    ['secrets', 'daily', 'guesses', 'guesses-7', 'guesses-8'].map(
      (kind) => `${language}/${kind}.json`,
    ),
  ),
)('the shipped %s passes the check, with all its words', async (name) => {
  const path = join('wordlists', name)
  const count = JSON.parse(readFileSync(path, 'utf8')).words.length
  expect(await run(checkWords, path)).toEqual({
    ok: true,
    text: expect.stringContaining(`is fine: ${count.toLocaleString('en')} words`),
  })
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

describe('class lists', () => {
  const path = (name: string) => join('test/cases/class-lists', name)
  const stored = (name: string) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'))
  const classe =
    'STYLO=pen ECOLE=school ORDINATEUR=computer CALCULATRICE=calculator ELEVE=pupil ECRIRE=to_write'

  test.each([
    ['classe.xlsx', 'fr', classe],
    ['classe.ods', 'fr', classe],
    ['anki-notes.txt', 'es', 'PERRO=dog GATO=cat NIÑO=child MANZANA=apple', /column 4/],
    ['anki-cloze.txt', 'de', 'GARTEN=Fläche_am_Haus FENSTER=Glas_in_der_Wand KOCHEN=Essen_machen'],
    [
      'dictionary-forms.tsv',
      'de',
      'LOEFFEL=spoon LAMPE=lamp BETT=bed;_riverbed WAND=wall KIND=child SCHLAFEN=to_sleep',
    ],
    ['notes.md', 'es', 'QUESO=cheese LECHE=milk CALLE=street PUENTE=bridge'],
    [
      'alternating.txt',
      'fr',
      'CHEVAL=horse OISEAU=bird VACHE=cow MOUTON=sheep POULE=chicken CANARD=duck',
      /alternating/,
    ],
    ['named-array.json', 'en', 'HAMMER SAW SPADE'],
    ['objects.json', 'en', 'RAIN TRAIN PAINT'],
    ['flags.dic', 'en', 'BRICK CLOUD LEMON WALK'],
    ['counts.txt', 'en', 'WATER HOUSE LIGHT RIVER'],
    ['front-back.csv', 'en', 'BREAD=Brot MILK=Milch APPLE=Apfel', /totals: Front Back; Total 3/],
    ['front-back.csv', 'de', 'BROT=bread MILCH=milk APFEL=apple'],
    ['mac-roman.txt', 'de', 'MAUS', /UTF-8.*BŠr.*KŠse/s],
  ])('%s in %s', async (name, lang, kept, report = /Nothing skipped/) => {
    const { text } = await run(importWords, path(name), lang)
    expect(text).toMatch(report)
    expect(text).not.toMatch(/Check the|check the/)
    const list = stored(name.replace(/\.\w+$/, ''))
    const [words, details] = [list.words, detailsOf(list)]
    const found = words.map((word) =>
      [word, details[word]?.meaning?.replaceAll(' ', '_') ?? []].flat().join('='),
    )
    expect(found.sort()).toEqual(kept.split(' ').sort())
  })

  test.each(['json', 'csv', 'tsv', 'txt'])('an export as %s comes back whole', async (ending) => {
    await run(importWords, path('dictionary-forms.tsv'), 'de')
    const list = stored('dictionary-forms')
    await run(
      importWords,
      file(`again.${ending}`, exportedList(list, `again.${ending}`, ',')),
      'de',
    )
    expect(stored('again').entries).toEqual(list.entries)
  })

  test('a second import without meanings loses none', async () => {
    await run(importWords, path('notes.md'), 'es')
    await run(importWords, file('notes.txt', 'queso\npan'), 'es')
    expect(stored('notes').entries[0]).toEqual({ written: 'El queso', meaning: 'cheese' })
  })

  test.each([
    ['back', /Back.*BROT.*seem to be German|seem to be German.*BROT/s],
    ['2', /BROT/],
    ['all', /every column.*BROT.*BREAD/s],
    ['3', /no column “3”. Its columns are: 1 Front, 2 Back/],
  ])('--column %s', async (column, report) => {
    expect((await run(importWords, path('front-back.csv'), 'en', { column })).text).toMatch(report)
  })

  test.each([
    ['Back,Front\nBrot,bread\nMilch,milk\n2,Total', 'BREAD MILK'],
    ['Front,Back,Remarks\nbread,Brot,seen\nmilk,Milch,seen\nTotal,2,seen', 'BREAD MILK'],
    ['No.,Front,Back\n1,bread,Brot\n2,milk,Milch\n3,total,Summe', 'BREAD MILK TOTAL'],
  ])('a total is known in any column, but not in a numbered word: %j', async (content, words) => {
    await run(importWords, file('shop.csv', content))
    expect(await wordsOf('shop')).toBe(words)
  })

  test('--column may name a heading that was taken for a word', async () => {
    await run(importWords, file('farm.csv', 'animal,colour\ncow,brown\npig,pink'), 'en', {
      column: 'colour',
    })
    expect(await wordsOf('farm')).toBe('BROWN PINK')
  })

  test.each(['xlsx', 'ods'])('a workbook (%s) of several sheets', async (ending) => {
    const workbook = join('test/cases/workbooks', `school.${ending}`)
    const { text } = await run(importWords, workbook, 'fr')
    expect(text).toMatch(/kept 20 words.*sheet “École”.*20 words have a meaning.*Nothing skipped/s)
    expect((await run(checkWords, workbook, 'fr', { sheet: 'animaux' })).text).toMatch(
      /fine: 3 words/,
    )
    expect((await run(checkWords, workbook, 'fr', { sheet: '9' })).text).toMatch(
      /no sheet “9”.*2 École/,
    )
  })

  test.each([
    ['cut.xlsx', readFileSync(path('classe.xlsx')).subarray(0, 3000), /damaged or incomplete/],
    ['letter.docx', zipSync({ 'word/document.xml': strToU8('<a/>') }), /a document or an archive/],
    [
      'large.xlsx',
      zipSync({ 'xl/workbook.xml': new Uint8Array(21e6) }, { level: 1 }),
      /once unpacked.*20 MB/,
    ],
    ['old.xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0, 0), /older Office format/],
    ['models.txt', 'R2D2\nC3PO\nBB8\ncat', /Only 1 of 4 entries.*digit/s],
    ['french.txt', 'oiseau\nvache\npoule\nchien', /seem to be French, not English/],
    ['names.txt', 'Zorbo\nQuixa\nMipsy', /not in Pinwise’s dictionary/],
    ['twice.csv', 'bear,BÃ¤r\ncheese,KÃ¤se\nmouse,Maus', /“BÃ¤r” shows.*UTF-8/],
  ])('%s is told what is wrong', async (name, content, cause) => {
    expect((await run(importWords, file(name, content))).text).toMatch(cause)
  })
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
    const list = { name: 'pets', language: 'en', entries: [{ written: 'fish' }] }
    await saveList(listFilesAt(folder), list, 'merge')
    expect(await wordsOf('pets')).toBe('CAT DOG FISH')
    await saveList(listFilesAt(folder), list, 'replace')
    expect(await wordsOf('pets')).toBe('FISH')
  })
})

test.each([
  ['{"format":1,"words":["CA', 'lists.stored.damaged'],
  ['{"format":4}', 'lists.fault.newer'],
])('the stored file %s is reported and left alone', async (content, key) => {
  mkdirSync(folder)
  const path = file('wordlists/pets.json', content)
  expect(await findList(listFilesAt(folder), 'pets')).toMatchObject({ error: { key } })
  await run(importWords, file('pets.txt', 'cat'))
  expect(await wordsOf('pets')).toBe('CAT')
  expect((await readLists(listFilesAt(folder))).unreadable).toMatchObject([{ key }])
  expect(readFileSync(path, 'utf8')).toBe(content)
})

test('any name gets a file of its own that every system accepts', async () => {
  const names = ['../up', 'CON', 'a:b', 'a?b', '🎲', '日本', 'Bär.', 'x'.repeat(100)]
  for (const name of names)
    await saveList(
      listFilesAt(folder),
      { name, language: 'en', entries: [{ written: 'cat' }] },
      'merge',
    )
  const { stored, files } = await readLists(listFilesAt(folder))
  expect(stored.map(({ list }) => list.name).sort()).toEqual(names.toSorted())
  expect(files.filter((name) => !/^(?!con\.)[a-z0-9-]{1,45}\.json$/.test(name))).toEqual([])
  expect(freeFileName('pets', ['PETS.json'])).toBe('pets-2.json')
})
