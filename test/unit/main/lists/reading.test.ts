import fc from 'fast-check'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { file, folder, helpers, home, run } from './commands'
import { countryOf } from '../../../../src/core/country'
import { exportWords, importWords } from '../../../../src/main/cli/words'
import { exportedList } from '../../../../src/main/lists/export'
import { readInOwnLanguage, readListFile } from '../../../../src/main/lists/read-file'
import { readLists } from '../../../../src/main/lists/store'
import { readWorkbook } from '../../../../src/main/lists/workbook'
import { listFilesAt } from './support'

const caseFile = (name: string) => join('test/cases/more-lists', name)
const pairs = (entries) =>
  entries.map(({ written, meaning }) => (meaning ? `${written} = ${meaning}` : written)).join('; ')

async function imported(path: string, lang: string, flags = {}) {
  const language = ['la', 'pl', 'el'].includes(lang) ? { listLang: lang } : { lang }
  const { ok, text } = await run(importWords, path, null, { ...language, ...flags })
  const entries = (await readLists(listFilesAt(folder))).stored[0]?.list.entries ?? []
  return { ok, text, entries, pairs: pairs(entries) }
}

async function read(fileName: string, text: string, language: string) {
  const reading = await readListFile({ fileName, text }, { language, chosen: true }, {}, helpers)
  if (!reading.ok) throw new Error(reading.error.key)
  return reading.value
}

const SIX =
  'le chien = dog; la maison = house; le chat = cat; le cheval = horse; la pomme = apple; le livre = book'

test.each([
  [
    'irregular-verbs.txt',
    'en',
    'to go = gaan; to do = doen; to sing = zingen; to swim = zwemmen; to write = schrijven; to take = nemen; to speak = spreken; to wear = dragen',
  ],
  [
    'sparse-column-nearer.csv',
    'de',
    'Hund = chien; Katze = chat; schnell = vite; lesen = lire; Haus = maison; Baum = arbre',
  ],
  [
    'heading-overruled.csv',
    'en',
    'get up = rise; find out = discover; go on = continue; begin = start; quick = fast; big = large; small = little; clever = smart',
  ],
  [
    'first-row-both-capitals.csv',
    'en',
    'Monday = Montag; red = rot; blue = blau; small = klein; old = alt; to run = laufen',
  ],
  [
    'phrase-with-comma.csv',
    'fr',
    'le pain = bread; Et toi, Marie? = And you, Marie?; Oui, merci = Yes, thank you; la pomme = apple; le lait = milk; la table = table',
  ],
  [
    'same-letters-fr.csv',
    'fr',
    'le côté = side; la côte = coast; la pêche = peach; le péché = sin; le pain = bread',
  ],
  [
    'no-break-space-at-dash.txt',
    'es',
    'la mesa = table; la silla = chair; el suelo = floor; la puerta = door; el techo = roof; la cama = bed',
  ],
  [
    'own-separator.txt',
    'es',
    'la mesa = Tisch; la silla = Stuhl, Sessel; el suelo = Boden, Erde; el/la vecino/-a = Nachbar/in; la puerta = Tür; la cama = Bett',
  ],
  [
    'quizlet-comma.txt',
    'fr',
    'le chien = dog, hound; la maison = house, home; le chat = cat; le cheval = horse; la pomme = apple; le livre = book',
  ],
  [
    'quizlet-quote.txt',
    'fr',
    'le chien = dog; le pouce = "thumb, also an inch; la maison = house; le chat = cat; le cheval = horse, 60"; la pomme = apple; le livre = book',
  ],
  ['chartsheet.xlsx', 'fr', SIX],
  ['hidden.ods', 'fr', SIX],
  ['far-empty-cell.xlsx', 'en', 'apple; brick; cloud; dream; eagle; flame'],
  ['far-cells-12-sheets.xlsx', 'en', 'apple; brick; cloud; dream; eagle; flame'],
  [
    'latin.csv',
    'la',
    'amicus, -i m. = Freund; villa, -ae f. = Landhaus; laudare = loben; servus, -i m. = Sklave; hortus, -i m. = Garten',
  ],
  ['polish.csv', 'pl', 'żółw = turtle; łąka = meadow; kot = cat; mały = small; książka = book'],
  ['anki-cloze-forms.txt', 'fr', 'chien = dog; maison = house; chat = cat; cheval = horse'],
])('the case %s', async (name, lang, expected) => {
  expect((await imported(caseFile(name), lang)).pairs).toBe(expected)
})

test('a meaning that runs on over lines stays whole, and the report says so', async () => {
  const { entries, text, pairs } = await imported(caseFile('quizlet-multiline.txt'), 'fr')
  expect(entries).toHaveLength(7)
  expect(pairs).toContain('le chien = dog, hound; la maison = house, home; le chat = cat')
  expect(text).toContain('2 lines have no separator')
})

const PETS = 'chat = cat; chien = dog; lapin = rabbit'

test.each([
  [
    'three usual headings among others make a header',
    'a.csv',
    'kl;fr;en;abk;bsp;plural;xy\nn;chat;cat;;;;\nn;chien;dog;;;;\nn;lapin;rabbit;;;;',
    PETS,
  ],
  [
    'a header names the separator',
    'a.csv',
    'Kurs;French;English;ID\nA · x;chat;cat;1\nA · x;chien;dog;2\nA · y;lapin;rabbit;3',
    PETS,
  ],
  [
    'a long run of signs is one mark',
    'a.txt',
    'chat/////cat\nchien/////dog\nlapin/////rabbit',
    PETS,
  ],
  [
    'a repeated mark may lack a space',
    'a.txt',
    'chat: cat : shah or sha : m\nchien : dog : shee ahn or shyan\nlapin : rabbit : lah pahn or lapan',
    PETS,
  ],
  [
    'ids are no meanings',
    'a.tsv',
    'chat\t3fa9c\tcat\nchien\t77b0e\tdog\nlapin\tc41d\trabbit',
    PETS,
  ],
  [
    'a column of numbers makes a table',
    'a.txt',
    'cat,chat,0,0\ndog,chien,1,0\nrabbit,lapin,0,2',
    PETS,
  ],
  [
    'an example after a span of code is no part of the meaning',
    'a.md',
    '- **chat** `cat` _le chat dort_\n- **chien** `dog`\n- **lapin** `rabbit` _un lapin court_',
    PETS,
  ],
  [
    'a meaning in brackets may start with a short word',
    'a.txt',
    'chat (cat)\nchien (dog)\nlapin (rabbit)\naller (to go)\nradio (x-ray)\nciseaux (m pl)',
    `${PETS}; aller = to go; radio = x-ray; ciseaux (m pl)`,
  ],
  [
    'a sentence keeps its commas',
    'a.txt',
    'chat\nOui, je viens.\nchien\nlapin\nNon, merci.',
    'chat; Oui, je viens.; chien; lapin; Non, merci.',
  ],
  [
    'a sentence keeps its commas, and a row of words does not',
    'a.md',
    '- Oui, je viens.\n- Rouge, vert, bleu.',
    'Oui, je viens.; Rouge; vert; bleu',
  ],
  [
    'a cloze with no hint has its sentence as meaning',
    'a.txt',
    '#separator:tab\nLe {{c1::chat}} voit un {{c2::lapin}}.\n{{c1::chien}}',
    'chat = Le … voit un lapin.; lapin = Le chat voit un ….; chien',
  ],
  [
    'a header names a separator that few lines hold',
    'a.txt',
    'Word;Meaning\nbeau, belle\nvieux, vieille\nchat;cat\nfou, folle',
    'beau, belle; vieux, vieille; chat = cat; fou, folle',
  ],
  [
    'a title with commas names no separator',
    'a.txt',
    'Unit 1, Lesson 2, Week 3, Animals\nchat - cat\nchien - dog\nlapin - rabbit',
    PETS,
  ],
  [
    'a preposition in brackets is no meaning',
    'a.txt',
    'parler (à qn)\npenser (à qch)\nrêver (de qch)\nmanger',
    'parler (à qn); penser (à qch); rêver (de qch); manger',
  ],
  [
    'an ordinal is no id',
    'a.csv',
    'premier;1st\ndeuxième;2nd\ntroisième;3rd',
    'premier = 1st; deuxième = 2nd; troisième = 3rd',
  ],
  [
    'little words are no names of languages',
    'a.txt',
    'le, la, les, de, en, un, une, et\nje, tu, il, elle, nous, vous, ils, elles',
    'le; la; les; de; en; un; une; et; je; tu; il; elle; nous; vous; ils; elles',
  ],
  [
    'running numbers make no table',
    'a.txt',
    '1,chat,chien,lapin,vache\n2,rouge,vert,bleu,rose',
    'chat; chien; lapin; vache; rouge; vert; bleu; rose',
  ],
  [
    'a span of code may begin a meaning',
    'a.md',
    '- **liste** `ls` shows the files\n- **chat** cat\n- **chien** dog',
    'liste = ls shows the files; chat = cat; chien = dog',
  ],
  [
    'two words with capitals are no sentence',
    'a.txt',
    'Chat, Chien.\nLapin\nVache\nCheval',
    'Chat; Chien; Lapin; Vache; Cheval',
  ],
])('%s: %s', async (_, name, text, expected) => {
  expect((await imported(file(name, text), 'fr')).pairs).toBe(expected)
})

test('a long .ods with one highlighted row is read whole', async () => {
  expect((await imported(caseFile('one-marked-row-long.ods'), 'fr')).entries).toHaveLength(1500)
})

test.each([
  ['weeks.csv', readFileSync(caseFile('weeks.csv'), 'utf8'), '1 1 2 2 3'],
  ['a.txt', 'Week 1:\nlapin\nmaman\n\nWeek 2:\nloup', 'Week 1 Week 1 Week 2'],
])('the weeks of %s are its parts', async (name, text, parts) => {
  expect((await read(name, text, 'fr')).entries.map(({ part }) => part).join(' ')).toBe(parts)
})

test('a small workbook that stands for millions of cells is refused with the limit', async () => {
  const bytes = readFileSync('test/cases/workbooks/flood.ods')
  for (const limits of [
    { megabytes: 64, seconds: 100 },
    { megabytes: 256, seconds: 0.01 },
  ]) {
    expect(await readWorkbook('a.ods', bytes, limits)).toMatchObject({
      error: { key: 'import.fault.costly', values: limits },
    })
  }
})

describe('a close call', () => {
  const latin = 'amicus;Freund\nservus;Sklave\nhortus;Garten\nlaudare;loben\npuella;Mädchen'
  const synonyms = 'big,large\nquick,fast\nsmall,little\nbegin,start'
  const three = 'chien;dog;Hund\nmaison;house;Haus\ncheval;horse;Pferd\npomme;apple;Apfel'
  const topped = 'Animal,Colour\ncow,brown\npig,pink'

  test.each([
    [latin, 'de', /1 amicus, 2 Freund.*--column.*--list-lang/, { column: '2' }, 'Freund = amicus'],
    [
      `Latein;Deutsch\n${latin}`,
      'de',
      /1 Latein, 2 Deutsch.*--list-lang/,
      { listLang: 'la' },
      'amicus',
    ],
    [
      'English;Polski\ncat;kot\ndog;pies',
      'en',
      /1 English, 2 Polski/,
      { listLang: 'en' },
      'cat = kot',
    ],
    [latin, 'la', /--column/, { column: '1' }, 'amicus = Freund'],
    ['est;er/sie/es ist\nridet;er/sie/es lacht', 'la', /--column/, { column: '1' }, 'est = er'],
    ['French;English\n;bread\n;milk', 'fr', /2 English/, { column: '2' }, 'bread'],
    [latin.replaceAll(';', '\n'), 'la', /1 amicus, 2 Freund/, { column: '1' }, 'amicus = Freund'],
    [synonyms, 'en', /1 big, 2 large/, { column: '2' }, 'large = big'],
    [three, 'fr', /2 dog, 3 Hund.*--meaning-column/, { meaningColumn: '3' }, 'chien = Hund'],
    [three, 'fr', /--meaning-column none/, { meaningColumn: 'none' }, 'chien; maison'],
    [
      'kl;fr;en;abk;bsp\nn;chat;cat;;\nn;chien;dog;;\nn;lapin;rabbit;;',
      'fr',
      /header or a word/,
      { column: 'fr' },
      'chat = cat',
    ],
    [
      'chat;cat\nchien;dog, mon chien joue\nlapin;rabbit, un lapin court\ncheval;horse',
      'fr',
      /--meaning-column/,
      { meaningColumn: '2' },
      'chat = cat',
    ],
    [topped, 'en', /--column/, { column: 'animal' }, 'cow = brown'],
    [topped, 'en', /--column/, { column: '1' }, 'Animal = Colour'],
    [
      'London,Londres\nred,rouge\ndog,chien\nbird,oiseau',
      'en',
      /header or a word/,
      { column: '1' },
      'London',
    ],
    ['French,German\nchien,Hund\nchat,Katze', 'es', /1 French/, { column: '1' }, 'chien = Hund'],
  ])('%j in %s is refused until a flag settles it', async (text, lang, cause, flags, first) => {
    const path = file('list.csv', text)
    expect(await imported(path, lang)).toMatchObject({
      ok: false,
      text: expect.stringMatching(cause),
    })
    expect(existsSync(folder)).toBe(false)
    expect((await imported(path, lang, flags)).pairs).toMatch(new RegExp(`^${first}`))
  })

  test.each([
    [{ column: '1', meaningColumn: '1' }, /the same column/],
    [{ meaningColumn: '9' }, /--meaning-column: .* no column “9”/],
    [{ listLang: 'Latin' }, /not the tag of a language/],
  ])('%j is refused', async (flags, cause) => {
    expect((await imported(file('a.csv', three), 'fr', flags)).text).toMatch(cause)
  })

  test.each([
    ['Latein;English\namicus;friend\nservus;slave', 'la', 'amicus'],
    ['English;Ελληνικά\nhouse;το σπίτι\nwater;το νερό', 'el', 'το σπίτι'],
    ['Word;Meaning\nchat;cat\nchien;dog\noiseau;bird\nlapin;rabbit', 'fr', 'chat'],
  ])('is none in the window if the headings of %j tell', async (text, language, first) => {
    expect(await readInOwnLanguage({ fileName: 'a.csv', text }, 'en', {}, helpers)).toMatchObject({
      value: { language, entries: { 0: { written: first } } },
    })
  })
})

const WORDS =
  `le chien|la maison|l’école|pomme de terre|Paris|Lundi|écrire|Oui, merci|aujourd'hui|le mot|total|
  la pêche|le péché|anglais|beau, belle|Et toi, Marie ?|la question|ou|grand-mère|Hélène`.split(
    /\|\s*/,
  )
const MEANINGS =
  `dog|house, home|to write|Monday|Word|English|-ness|=|'-ish|60"|"thumb|a; b|back|yes - no|1st`.split(
    '|',
  )

describe('whatever the table', () => {
  const quoted = (cell: string) => (/[,;"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
  const lines =
    (between: string, put = (cell: string) => cell) =>
    (rows: string[][]) =>
      rows.map((row) => row.map(put).join(between)).join('\n')
  const FORMS: [string, (rows: string[][]) => string][] = [
    ['a.csv', lines(',', quoted)],
    ['a.csv', lines(';', quoted)],
    ['a.tsv', lines('\t')],
    ['a.txt', lines(',')],
    ['a.txt', lines(' – ')],
    ['a.txt', lines(' ## ')],
    ['a.txt', lines('\n', (cell) => cell || 'none')],
    ['a.txt', (rows) => `#separator:tab\n${lines('\t', quoted)(rows)}`],
    ['a.md', (rows) => `Some prose.\n\n${rows.map((row) => `- ${row.join(': ')}`).join('\n')}`],
    [
      'a.md',
      (rows) => `| fr | en |\n|--|--|\n${rows.map((row) => `| ${row.join(' | ')} |`).join('\n')}`,
    ],
    ['a.json', (rows) => JSON.stringify(rows.map(([word, meaning]) => ({ word, meaning })))],
  ]

  test('every row is kept, skipped with a reason, or named as a heading', async () => {
    const row = fc.tuple(
      fc.constantFrom(...WORDS, 'Week 2', 'Word', 'r2d2', ''),
      fc.constantFrom(...MEANINGS, ''),
    )
    const tables = fc.uniqueArray(row, { minLength: 1, maxLength: 12, selector: ([word]) => word })
    const property = fc.asyncProperty(
      tables,
      fc.constantFrom(...FORMS),
      async (rows, [name, write]) => {
        const text = write(rows)
        fc.pre(/\p{L}/u.test(rows.join()))
        const { entries, skipped, source } = await read(name, text, 'fr')
        const told = JSON.stringify([entries, skipped, source.titles]).toLowerCase()
        const shows = (cell: string) =>
          told.includes(/[\p{L}\d]+/u.exec(cell)?.[0].toLowerCase() ?? (cell || '\0'))
        const lost = rows.filter((row) => /\p{L}/u.test(row[0]) && !row.some(shows))
        expect(lost, text).toEqual([])
      },
    )
    await fc.assert(property, { numRuns: 1000 })
  })

  test('what is exported comes back unchanged', async () => {
    const entry = fc.record(
      {
        written: fc.constantFrom(...WORDS, 'CHAT', 'Word', 'rouge, vert, bleu'),
        meaning: fc.constantFrom(...MEANINGS, '<b>x</b>'),
        part: fc.constantFrom('1', 'Week 2'),
      },
      { requiredKeys: ['written'], noNullPrototype: true },
    )
    const lists = fc.uniqueArray(entry, { minLength: 1, maxLength: 10, selector: (e) => e.written })
    const names = fc.constantFrom('a.csv', 'a.tsv', 'a.txt', 'a.json')
    const property = fc.asyncProperty(
      lists,
      names,
      fc.constantFrom(',', ';'),
      async (entries, name, separator) => {
        const text = exportedList({ language: 'fr', entries, words: [] }, name, separator)
        const back = await read(name, text.replace(/^\uFEFF/, ''), 'fr')
        expect([back.entries, back.source.table?.doubt], text).toEqual([entries, undefined])
      },
    )
    await fc.assert(property, { numRuns: 1000 })
  })
})

test('--export-words writes the separator of the country, and never over a stored list', async () => {
  await imported(caseFile('latin.csv'), 'la')
  const swiss = { ...countryOf({}), separator: ';' } as const
  await run(exportWords, join(home, 'out.csv'), null, { words: 'latin' }, swiss)
  expect(readFileSync(join(home, 'out.csv'), 'utf8')).toMatch(
    /^Word;Meaning\r\n"amicus, -i m.";Freund\r\n/,
  )
  expect((await run(exportWords, join(folder, 'latin.json'), null, { words: 'latin' })).ok).toBe(
    false,
  )
})
