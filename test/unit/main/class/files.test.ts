import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { cellsOf, classTables } from '../../../../src/core/class/class-table'
import { loadTranslator } from '../../../../src/core/text/languages'
import { decodeClassFile, makeClassCsv, parseClassFile } from '../../../../src/main/class/files'

const t = await loadTranslator('en')
const text = (name) => readFileSync(`test/cases/class-files/${name}.pinwise`, 'utf8')
const [handout, kim] = [JSON.parse(text('Pets')), JSON.parse(text('Kim'))]
const changed = (changes) => Buffer.from(JSON.stringify({ ...kim, ...changes }))
const allEasy = kim.words.map((word) => ({ word, guesses: 1, grade: 'easy' }))

test.each([
  [
    'a byte order mark and CRLF',
    Buffer.from(`\uFEFF${JSON.stringify(kim, null, 2).replaceAll('\n', '\r\n')}`),
  ],
  ['UTF-16', Buffer.from(`\uFEFF${text('Kim')}`, 'utf16le')],
])('a file that was saved again with %s is the same', async (_, bytes) => {
  expect(await decodeClassFile('a.pinwise', bytes)).toMatchObject({
    ok: true,
    value: { pupil: kim.pupil, entries: { length: 3 } },
  })
})

test.each([
  ['empty', Buffer.alloc(0), 'class.unreadable'],
  ['cut off', Buffer.from(text('Kim').slice(0, 200)), 'class.unreadable'],
  ['a plain list', changed({ kind: undefined }), 'class.unreadable'],
  ['without a name', changed({ pupil: { id: 'p', name: ' ' } }), 'class.unreadable'],
  ['with a letter that its language lacks', changed({ words: ['AÑO'] }), 'class.unreadable'],
  ['of a later version', changed({ format: 4 }), 'lists.fault.newer'],
  ['of 2,001 words', changed({ words: Array(2001).fill('CHAT') }), 'practice.tooManyWords'],
  ['too large', Buffer.alloc(4_000_001), 'textFile.tooLarge'],
])('a file that is %s is named with its cause', async (_, bytes, key) => {
  expect(await decodeClassFile('a.pinwise', bytes)).toMatchObject({
    error: { key, values: { file: 'a.pinwise' } },
  })
})

test('Ñ is the same letter after an editor has taken it apart', async () => {
  const spanish = { ...handout, language: 'es', words: ['AÑO'], details: {} }
  const bytes = Buffer.from(JSON.stringify(spanish).normalize('NFD'))
  expect(await decodeClassFile('a.pinwise', bytes)).toMatchObject({
    value: { entries: [{ written: 'AÑO' }] },
  })
})

test('the table has each pupil’s latest file, namesakes apart, and the hardest word first', () => {
  const files = [
    kim,
    { ...kim, saved: '2026-03-09T09:00:00.000Z', attempts: [] },
    { ...kim, pupil: { id: 'p2', name: 'Kim' }, attempts: allEasy },
    { ...kim, pupil: { id: 'p3', name: 'Ada' }, attempts: [kim.attempts[1]] },
    { ...kim, name: 'Another list' },
  ]
  const tables = classTables(
    files.map((file) => parseClassFile('a', JSON.stringify(file)).value),
    t,
  )
  expect(tables.map(({ name }) => name)).toEqual(['Pets', 'Another list'])
  expect(cellsOf(tables[0], t)).toEqual([
    ['Word', 'Meaning', 'Played by', 'Hard for', 'Ada', 'Kim', 'Kim (2)'],
    ['', '', '', '', '1 of 3', 'finished', 'finished'],
    ['le lapin', 'rabbit', '3', '2', 'hard', 'hard', 'easy'],
    ['le chien', 'dog', '2', '1', '', 'missed', 'easy'],
    ['le chat', 'cat', '2', '0', '', 'easy', 'easy'],
  ])
})

test('in the CSV, text stays text and counts stay numbers', () => {
  const cells = [
    ['=1+1', '-ing', '@Ada', '007', '1/2', '3:30', 'a; "b", c', 'élève', '0', '35', '2 of 3'],
  ]
  expect(makeClassCsv(cells, 'en')).toBe(
    `\uFEFF'=1+1,'-ing,'@Ada,'007,'1/2,'3:30,"a; ""b"", c",élève,0,35,2 of 3\r\n`,
  )
  expect(makeClassCsv([['a', 'b,c']], 'de')).toBe('\uFEFFa;"b,c"\r\n')
})
