import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { makeDictionary } from '../../../../src/core/words/finding/dictionary'
import { findWords } from '../../../../src/core/words/finding/find-words'
import { warningsOf } from '../../../../src/core/words/finding/warnings'
import { readText } from '../../../../src/core/words/formats/read-text'
import { sift } from '../../../../src/core/words/sift'
import type { TableChoice } from '../../../../src/core/words/source'

const KNOWN = {
  en: 'CAT DOG BIRD FISH RABBIT PET BLACK BROWN WORD TERM ONE NOUN TOTAL WATER BACK ELEPHANT SHIP SHOP SHED',
  fr: 'CHAT CHIEN LAPIN ELEPHANT',
  de: 'LAMPE KIND HAUS HUND ELEFANTEN',
}
const dictionaryOf = (language: string) =>
  makeDictionary(language, KNOWN[language]?.split(' ') ?? [])
const readList = (text: string, file: string) => readText(text, file, 'en')

async function read(
  text: string,
  file = 'list.txt',
  language = 'en',
  choice?: Partial<TableChoice>,
) {
  const sheet = await readText(text, file, language)
  if (!sheet.ok) throw new Error(sheet.error.fault)
  const source = findWords(sheet.value, dictionaryOf(language), choice)
  return { ...sift(source, source.language ?? language), table: source.table }
}

describe('words with their meanings', () => {
  test.each([
    ['a.txt', 'chat: cat\nchien: dog\nlapin: rabbit'],
    ['a.txt', 'chat      cat\nchien     dog\nlapin     rabbit'],
    ['a.txt', 'chat, cat\nchien, dog\nlapin, rabbit'],
    ['a.txt', 'Week 4\n\ncat\nchat\n\ndog\nchien\n\nrabbit\nlapin'],
    ['a.txt', 'Animals\nchat\tcat\nchien\tdog\n\nGarden\nlapin\trabbit\nTotal\t3'],
    [
      'a.txt',
      'cat\t<b>chat</b>[sound:a.mp3]\ndog\t"<div class=""x"">chien</div>"\nrabbit\tlapin<img src=a>',
    ],
    [
      'a.txt',
      '#separator:Semicolon\n#guid column:1\nabc;chat;cat\ndef;chien;dog\nghi;lapin;rabbit',
    ],
    ['a.txt', '{{c1::chat::cat}} et {{c2::chien::dog}}\nun {{c1::lapin::rabbit}} court'],
    ['a.csv', 'noun,cat,m,chat\nnoun,dog,m,chien\nnoun,rabbit,m,lapin'],
    [
      'a.csv',
      'le;chat;Le chat dort.;/ʃa/;cat\nle;chien;Mon chien joue.;/ʃjɛ̃/;dog\nle;lapin;Un lapin court.;/lapɛ̃/;rabbit',
    ],
    [
      'a.md',
      '---\ntags: [a]\n---\n# Pets\nLearn these.\n\n| English | Français |\n|---|---|\n| cat | **chat** |\n| dog | `chien` |\n\n## More\n| English | Français |\n|--|--|\n| rabbit | lapin |',
    ],
    ['a.md', '- Pets\n  - **chat** cat\n  - [x] *chien* – dog\n- lapin\n  - rabbit'],
    ['a.csv', 'Nr.;Mot;Sens\n#REF!;chat;cat\n2;chien;dog\n3;lapin;rabbit'],
    [
      'a.txt',
      '{{c1::chat::cat}}\tp. three\n{{c1::chien::dog}}\tsee above\n{{c1::lapin::rabbit}}\tnew',
    ],
    ['a.txt', 'chat- cat\nchien- dog\nlapin- rabbit'],
    ['a.txt', 'chat—cat\nchien—dog\nlapin—rabbit'],
    ['a.txt', 'le chat / cat\nle chien / dog\nle lapin / rabbit'],
    ['a.txt', 'chat:cat;chien:dog;lapin:rabbit'],
    ['a.txt', 'chat : cat\nchien: dog\nlapin:rabbit'],
    ['a.txt', 'chat-cat\nchien-dog\nlapin-rabbit'],
    ['a.txt', 'chat - chats - cat\nchien - chiens - dog\nlapin - lapins - rabbit'],
    ['a.txt', 'chat>>cat\nchien>>dog\nlapin>>rabbit'],
    ['a.txt', 'chat:cat\nchien:dog\nlapin:rabbit'],
    ['a.txt', 'chat (cat)\nchien (dog)\nlapin (rabbit)'],
    ['a.txt', 'chat ..... cat\nchien .... dog\nlapin .... rabbit'],
    ['a.txt', 'chat,cat;chien,dog;lapin,rabbit;'],
    ['a.txt', 'Les animaux\nchat\ncat\nchien\ndog\nlapin\nrabbit'],
    ['a.tsv', 'chat, chatte\tcat\nle chien, la chienne\tdog\nlapin, e\trabbit'],
    ['a.csv', 'chat,chats,cat\nchien,chiens,dog\nlapin,lapins,rabbit'],
    ['a.csv', 'Mot;Féminin;Anglais\nchat;chatte;cat\nchien;chienne;dog\nlapin;hase;rabbit'],
    ['a.csv', 'French,English,,French,English\nchat,cat,,lapin,rabbit\nchien,dog,,,'],
    ['a.csv', 'English,French,cat,chat\nEnglish,French,dog,chien\nEnglish,French,rabbit,lapin'],
    ['a.csv', 'francuski;polski\nchat;cat\nchien;dog\nlapin;rabbit'],
    ['a.csv', 'Teacher,Mrs Smith\nClass,7B\n\nchat,cat\nchien,dog\nlapin,rabbit'],
    ['a.csv', 'MAISON;HOUSE\nchat;cat\nchien;dog\n;\nJARDIN;GARDEN\nlapin;rabbit\nScore;/3'],
    ['a.csv', 'Maison;\nChat;cat\nChien;dog\nJardin;\nLapin;rabbit'],
    ['a.md', '- chat --> cat\n- chien --> dog\n- lapin --> rabbit'],
    ['a.md', '- chat (cat)\n- chien (dog)\n- lapin (rabbit)'],
    ['a.md', '---\ntitle: Pets\n---\n\nchat - cat\n\nchien - dog\n\nlapin - rabbit'],
    ['a.md', '# Pets\n\nchat::cat\nchien::dog\nlapin::rabbit'],
    ['a.md', '|en|fr|\n|-|-|\n|cat|chat|\n|dog|chien|\n\n|fr|en|\n|-|-|\n|lapin|rabbit|'],
    [
      'a.jsonl',
      '{"fr":"chat","en":"cat"}\n{"fr":"chien","en":"dog"}\n{"fr":"lapin","en":"rabbit"}\n',
    ],
    [
      'a.json',
      '{"1":{"fr":"chat","en":"cat"},"2":{"fr":"chien","en":"dog"},"3":{"fr":"lapin","en":"rabbit"}}',
    ],
    ['a.json', '{"chat":"cat","chien":"dog","lapin":"rabbit"}'],
    ['a.json', '[["cat","chat"],["dog","chien"],["rabbit","lapin"]]'],
    [
      'a.json',
      '{"a":{"b":[{"en":"cat","fr":"chat"},{"en":"dog","fr":"chien"}]},"c":[{"en":"rabbit","fr":"lapin"}]}',
    ],
    [
      'a.json',
      '{"chat":{"meanings":["cat"]},"chien":{"meanings":["dog"]},"lapin":{"meanings":["rabbit"]}}',
    ],
    [
      'a.json',
      '{"words":[{"word":"chat","translation":{"en":"cat"}},{"word":"chien","translation":{"en":"dog"}},{"word":"lapin","translation":{"en":"rabbit"},"tags":["pet"]}]}',
    ],
  ])('%s %j', async (file, text) => {
    const { words, entries, skipped } = await read(text, file, 'fr')
    expect(words.map((word, at) => `${word} ${entries[at]?.meaning}`).join()).toBe(
      'CHAT cat,CHIEN dog,LAPIN rabbit',
    )
    expect(skipped).toEqual([])
  })
})

test.each([
  [
    'en',
    'to run|the dog (n.)|an apple|bank 1|bat²|swim v.|to borrow sth.|hello!',
    'RUN DOG APPLE BANK BAT SWIM BORROW HELLO',
  ],
  [
    'de',
    'die Lampe, -n|das Haus, die Häuser|Hund, der|sich freuen|r Tisch, -e|Lehrer/in|die Wand, ¨-e',
    'LAMPE HAUS HUND FREUEN TISCH LEHRER WAND',
  ],
  [
    'fr',
    'l’eau (f.)|un(e) ami(e)|se laver|s’asseoir|de l’huile|chat n.m.|acteur / actrice|le/la prof|beau, adj.',
    'EAU AMI LAVER ASSEOIR HUILE CHAT ACTEUR PROF BEAU',
  ],
  [
    'es',
    'el/la estudiante|amigo, -a|rojo/a|¿dónde?|los niños|casa [ˈkasa] f',
    'ESTUDIANTE AMIGO ROJO DONDE NIÑOS CASA',
  ],
  ['de', 'auf·stehen;die Leute Pl.', 'AUFSTEHEN LEUTE'],
  ['en', 'able adj. A2|°pencil|*to swim|teacher /ˈtiːtʃə/ n', 'ABLE PENCIL SWIM TEACHER'],
  ['it', 'lo zaino|un’amica|gli occhi|l’albero (m.)', 'ZAINO AMICA OCCHI ALBERO'],
  ['nl', 'het huis|fiets, de|’t kind|zich wassen', 'HUIS FIETS KIND WASSEN'],
])('entries as a dictionary of %s writes them', async (language, entries, words) => {
  const { words: found, skipped } = await read(entries.replaceAll('|', '\n'), 'a.txt', language)
  expect([found.join(' '), skipped]).toEqual([words, []])
})

test.each([
  ['de', 'BŠr', 'schšn', 'Fu§', 'K„se', 'BÃ¤r', 'B?r', '™l', 'B\ufffdr'],
  ['fr', 'Žcole', 'h™tel', 'Ã©tÃ©', 'caf‚'],
  ['es', 'ni–o', 'ni¤o', 'azœcar'],
])('a garbled word of %s is named as such', async (language, ...words) => {
  const { skipped } = await read(words.join('\n'), 'a.txt', language)
  expect(skipped.map(({ reason }) => reason)).toEqual(words.map(() => 'encoding'))
})

describe('vocabulary', async () => {
  test.each([
    ['list.txt', 'chat - cat\nchien - dog'],
    ['list.txt', 'Unit 3\n\n1. chat – cat, tomcat\n2. chien – dog'],
    ['list.txt', 'chat=cat\nchien = dog'],
    ['list.csv', 'Unit;Word;Meaning\none;chat;cat\none;chien;dog'],
    ['list.csv', 'chat;cat - a pet\nchien;dog - a pet'],
    ['list.csv', 'Chat;cat\nchien;dog'],
  ])('%s with %j gives the words and not their meanings', async (file, text) => {
    expect((await read(text, file, 'fr')).words.slice(0, 3)).toEqual(['CHAT', 'CHIEN'])
  })

  test('one entry with a dash makes no table', async () => {
    const { words, table } = await read('cat\nice - cream\ndog')
    expect([words, table]).toEqual([['CAT', 'DOG'], undefined])
  })
})

describe('plain text', async () => {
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
    'a) cat\nb) dog\n🐦 bird\n☐ fish',
    '1. cat    2. dog\n3. bird   4. fish',
    'Spellings\ncat\ndog\nbird\nfish',
    'pets\n----\ncat\ndog\nbird\nfish',
    'Home\ncat\ndog\n\nWild\nbird\nfish',
  ])('%j', async (text) => {
    expect(await read(text)).toMatchObject({ words: ['CAT', 'DOG', 'BIRD', 'FISH'], skipped: [] })
  })

  test('a word that could be a heading stays in a plain list', async () => {
    expect((await read('word\nterm\ncat')).words).toEqual(['WORD', 'TERM', 'CAT'])
  })

  test('each skipped entry has its line and its reason', async () => {
    const { words, skipped } = await read(
      '[Unit 3]\n\n$cat\naño\nr2d2\nx\nextraordinarilyextraordinarilyx\ndog\nDog',
      'a.txt',
      'es',
    )
    expect(words).toEqual(['AÑO', 'DOG'])
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`).join()).toBe(
      '3 symbol,5 symbol,6 short,7 long,9 duplicate',
    )
  })

  test('accents follow the language, composed or not', async () => {
    expect(await read('Bär\nBa\u0308r\nGrößenordnung', 'a.txt', 'de')).toMatchObject({
      words: ['BAER'],
      skipped: [{ reason: 'duplicate' }],
    })
    expect((await read('Bär\nniño', 'a.txt', 'fr')).words).toEqual(['BAR', 'NINO'])
    expect((await read('NIN\u0303O\ncafé', 'a.txt', 'es')).words).toEqual(['NIÑO', 'CAFE'])
  })
})

test.each([
  ['a.csv', 'Week 1,Week 2\ncat,dog\nbird,fish', 'CAT DOG BIRD FISH'],
  ['a.csv', 'Nouns;Adjectives\ncat;black\ndog;brown', 'CAT BLACK DOG BROWN'],
  [
    'a.txt',
    'cat    dog    ship\nbird   fish   shop\npet    one    shed',
    'CAT DOG SHIP BIRD FISH SHOP PET ONE SHED',
  ],
  ['a.txt', 'Pet: cat, dog, rabbit\nWater: ship, fish, bird', 'CAT DOG RABBIT SHIP FISH BIRD'],
  ['a.csv', 'Sound,Words\nsh,"ship, shop, shed"', 'SHIP SHOP SHED'],
  ['a.md', '# Pets\n\ncat\ndog\n\n- bird', 'CAT DOG BIRD'],
])('%s %j has words in more than one place', async (file, text, words) => {
  expect((await read(text, file)).words.join(' ')).toBe(words)
})

test.each([
  ['de', 'Hund\nlaufen\nschnell\n\nKind\nspielen\nklein', 6],
  ['en', 'Ant;Myra\nBird;\nCamel;Kamel', 3],
  ['en', 'Week 1\nMonday\nFriday\n\nWeek 2\nred\nblue\ngreen\npink\ngrey', 7],
  ['en', 'cat\n\nLondon\n\ndog\n\nbird', 4],
  ['de', 'Hund;\nKind;child\nHaus;house\nLampe;lamp', 4],
  ['en', 'Teacher,Lehrer\nSchool,Schule\n\nDog,Hund\nCat,Katze', 4],
])('in %s, %j has no heading', async (language, text, count) => {
  expect((await read(text, 'a.csv', language)).words).toHaveLength(count)
})

test.each(['ñîáàêà', '¿ó³w', 'w¹¿'])('the meaning %s is named as garbled', async (meaning) => {
  const sifted = await read(`dog;${meaning}\ncat;kot`, 'a.csv')
  expect(warningsOf(sifted)).toEqual([{ key: 'lists.warning.encoding', values: { text: meaning } }])
})

describe('tables', async () => {
  test.each([
    ['a.csv', 'Word,Meaning\nchat,"cat, tom"\nchien,"a\ndog"\nlapin,rabbit'],
    ['a.csv', 'sep=;\nchat;cat\nchien;dog\nlapin;rabbit'],
    ['a.csv', 'Unit 3;\n;\nMot;Sens\nchat;cat\nchien;dog\nMot;Sens\nlapin;rabbit\n;'],
    ['a.csv', 'Nr.;Wort\n1;chat\n2;chien\n3;lapin'],
    ['a.csv', ',Word,Notes\n,chat,\n,chien,pet\n,lapin,'],
    ['a.csv', 'Unit 3\n\nWord\nchat\nchien\nlapin'],
    ['a.txt', 'French,English\nchat,cat\nchien,dog\nlapin,rabbit'],
    ['a.txt', 'chat\tcat\nchien\tdog\nlapin\trabbit'],
  ])('%s %j gives its first column of words, to be confirmed', async (file, text) => {
    expect(await read(text, file, 'fr')).toMatchObject({
      words: ['CHAT', 'CHIEN', 'LAPIN'],
      skipped: [],
      table: {},
    })
  })

  test('the player chooses the column and says whether there is a header', async () => {
    const text = 'Tier;Pet\nKatze;cat\nHund;dog'
    const words = async (choice) => (await read(text, 'a.csv', 'en', choice)).words
    expect(await words({ column: 1, header: true })).toEqual(['CAT', 'DOG'])
    expect(await words({ column: 1, header: false })).toEqual(['PET', 'CAT', 'DOG'])
    expect(await words({ column: 'all', header: true })).toEqual(['KATZE', 'CAT', 'HUND', 'DOG'])
  })

  test('a header alone is no list', async () => {
    expect((await read('Word,Meaning', 'a.csv')).words).toEqual([])
  })

  test('lines are counted past a cell with a line break', async () => {
    expect((await read('Word,Meaning\n\nchat,"a\ncat"\nx,ox', 'a.csv')).skipped).toEqual([
      { text: 'x', line: 5, reason: 'short' },
    ])
  })
})

test('a table of contents in Markdown holds no words, but a linked word is one', async () => {
  const text = '- [Pets](#pets)\n- [Food](food.md)\n\n# Pets\n\n- cat\n- [dog](https://example.org)'
  expect((await read(text, 'a.md')).words).toEqual(['CAT', 'DOG'])
})

test('a dash within a span of Markdown divides nothing', async () => {
  const { entries } = await read(
    '- **sure** `claro` _coffee? - sure_\n- **cat** *n.* - gato',
    'a.md',
  )
  expect(entries.map(({ written }) => written)).toEqual(['sure', 'cat n.'])
})

test('a list in a program is refused', async () => {
  expect(await readList('words = [\n"cat"\n]', 'a.txt')).toMatchObject({ error: { line: 1 } })
})

test('Markdown that nests without end is read as plain text', async () => {
  expect((await read(`${'>'.repeat(20_000)}\ncat`, 'a.md')).words).toEqual(['CAT'])
})

describe('JSON', async () => {
  test('what is no text is skipped', async () => {
    expect(await read('["cat", null, true, 1234, ["dog"], {}]')).toMatchObject({
      words: ['CAT', 'DOG'],
      skipped: { length: 3 },
    })
  })

  test('our own format names the part that is wrong, and takes any tag of a language', async () => {
    const file = (language: unknown, words: unknown) =>
      readList(JSON.stringify({ format: 1, language, words }), 'a.json')
    expect(await file('en', 'CAT')).toMatchObject({ error: { part: 'words' } })
    expect(await file('French', [])).toMatchObject({ error: { part: 'language' } })
    expect(await file('FR-ca', [])).toMatchObject({ value: { language: 'fr' } })
  })

  test('our own format is held to capitals', async () => {
    expect(await read('{"format":1,"language":"fr","words":["CHAT","été"]}')).toMatchObject({
      words: ['CHAT', 'ETE'],
      untidy: [{ text: 'été', reason: 'notPlain' }],
    })
  })

  test.each([
    ['{"format":4}', 'newer'],
    ['{"name":"pinwise"}', 'shape'],
    ['{\\rtf1 cat}', 'document'],
    ['<!doctype html>\ncat', 'document'],
  ])('%s is refused', async (text, fault) => {
    expect(await readList(text, 'a.txt')).toEqual({ ok: false, error: { fault } })
  })

  test.each([
    ['[\n"cat",\n]', 3],
    ['[\r\n"cat,\r\n"dog"]', 2],
    ['{\n"a": [\n"cat"\n\n', 3],
    ["{\n'a': 1}", 2],
    ['{"a": {}, "b": [[], -1.5e3],\n"c" 1}', 2],
    ['[]\n\n[]', 3],
    ['{"a":1}\n{"a":2}\n{"a" 3}', 3],
  ])('%j breaks in line %i', async (json, line) => {
    expect(await readList(json, 'a.json')).toMatchObject({ error: { line } })
  })
})

test('whatever the text, only words fit for the board come out, and every entry is accounted for', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...',;\t\n\r"[]{}: ', 'cat', 'Word', 'Bär', 'sep=', '"WordsWith3"'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  )
  const texts = fc.oneof(fc.string({ unit: piece, maxLength: 40, size: 'max' }), fc.json())
  await fc.assert(
    fc.asyncProperty(
      texts,
      fc.constantFrom('a.txt', 'a.csv', 'a.json', 'a.md'),
      async (text, file) => {
        const sheet = await readList(text, file)
        if (!sheet.ok) return
        const source = findWords(sheet.value, dictionaryOf('de'))
        const { words, entries, skipped } = sift(
          { entries: source.entries.map(({ text }) => ({ text })) },
          'de',
        )
        expect(words.filter((word) => !/^[A-Z]{3,12}$/.test(word))).toEqual([])
        expect(entries.length + skipped.length).toBe(source.entries.length)
      },
    ),
    { numRuns: 500, seed: 1 },
  )
})
