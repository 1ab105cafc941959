import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { classTables } from '../../../../src/core/class/class-table'
import { wordCells } from '../../../../src/core/class/table-text'
import { loadTranslator } from '../../../../src/core/text/languages'
import { gather, makeClassCsv, readClassFile } from '../../../../src/main/class/files'

const t = await loadTranslator('en')
const text = (name) => readFileSync(`test/cases/class-files/${name}.pinwise`, 'utf8')
const [handout, kim] = [JSON.parse(text('Pets')), JSON.parse(text('Kim'))]
const changed = (changes) => Buffer.from(JSON.stringify({ ...kim, ...changes }))
const allEasy = kim.words.map((word) => ({ word, guesses: 1, grade: 'easy' }))

test('a file that was saved again with a byte order mark and CRLF is the same', () => {
  const bytes = Buffer.from(`\uFEFF${JSON.stringify(kim, null, 2).replaceAll('\n', '\r\n')}`)
  expect(readClassFile('a.pinwise', bytes)).toMatchObject({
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
])('a file that is %s is named with its cause', (_, bytes, key) => {
  expect(readClassFile('a.pinwise', bytes)).toMatchObject({
    error: { key, values: { file: 'a.pinwise' } },
  })
})

test('Ñ is the same letter after an editor has taken it apart', () => {
  const spanish = { ...handout, language: 'es', words: ['AÑO'], details: {} }
  const bytes = Buffer.from(JSON.stringify(spanish).normalize('NFD'))
  expect(readClassFile('a.pinwise', bytes)).toMatchObject({
    value: { entries: [{ written: 'AÑO' }] },
  })
})

test('two Kims of version 1 share their list, and a bad file keeps neither from the table', async () => {
  const files = [changed({}), Buffer.from('{'), changed({ attempts: allEasy })]
  const { results, unreadable } = await gather(
    files.map((bytes, at) => ({ fileName: `${at}`, bytes })),
  )
  expect(unreadable).toMatchObject([{ values: { file: '1' } }])
  expect(results[0].entries).toBe(results[1].entries)
  const [head, , hardest] = wordCells(classTables(results, 'en')[0], t)
  expect(head.slice(4, 6)).toEqual(['Kim', 'Kim (2)'])
  expect(hardest.slice(4, 6)).toEqual([expect.stringContaining('not known'), 'right first time'])
})

test('a list without meanings is not taken for a later one of the same words', () => {
  const entries = kim.words.map((word) => kim.details[word])
  for (const later of [{}, { format: 3, id: 'a', details: undefined, entries, answers: [] }]) {
    const bare = readClassFile('a', changed({ details: undefined }))
    expect(bare.value.entries[0]).toEqual({ written: 'CHAT' })
    expect(readClassFile('b', changed(later)).value.entries).toEqual(entries)
  }
})

test('a list that differs in one letter is not taken for the one before', () => {
  const read = (written: string, answers: unknown[] = []) =>
    readClassFile(
      'a',
      changed({ format: 3, id: 'a', words: undefined, entries: [{ written }], answers }),
    )
  expect(['thé', 'thé', 'the'].map((word) => read(word).value.entries[0].written)).toEqual([
    'thé',
    'thé',
    'the',
  ])
  const day = '2026-03-01'
  const wrong = [[1, 'right', day], [-1, 'right', day], [0, 'easy', day], [0, 'found', day, 7], 'x']
  expect(wrong.filter((answer) => read('the', [answer]).ok)).toEqual([])
})

test('a path that is a folder or is gone is named, and the others are read', async () => {
  const paths = ['test/cases', 'gone.pinwise', 'test/cases/class-files/Kim.pinwise']
  expect(await gather(paths)).toMatchObject({
    results: [{ fileName: 'Kim.pinwise' }],
    unreadable: [{ key: 'textFile.notAFile' }, {}],
  })
})

test('in the CSV, text stays text and counts stay numbers', () => {
  const cells = [
    ['=1+1', '-ing', '@Ada', '007', '1/2', '3:30', 'a; "b", c', 'élève', '0', '35', '2 of 3'],
  ]
  expect(makeClassCsv(cells, ',')).toBe(
    `\uFEFF'=1+1,'-ing,'@Ada,'007,'1/2,'3:30,"a; ""b"", c",élève,0,35,2 of 3\r\n`,
  )
  expect(makeClassCsv([['a', 'b,c']], ';')).toBe('\uFEFFa;"b,c"\r\n')
})
