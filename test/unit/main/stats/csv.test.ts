import { parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { text as textOf } from 'node:stream/consumers'
import { describe, expect, it } from 'vitest'
import { byTimeThenId, COLUMNS } from '../../../../src/core/stats/csv/row'
import { recordSchema } from '../../../../src/core/stats/record-schema'
import { loadTranslator } from '../../../../src/core/text/languages'
import { makeCsv } from '../../../../src/main/stats/export'
import { readCsv } from '../../../../src/main/stats/read-csv'
import { anyGames, played } from '../../core/stats/records'

const t = await loadTranslator('en')
const NINE = 'id,date,time,player,game,result,guesses,score,seconds\r\n'
const sample = (name) => readFileSync(`test/cases/statistics/${name}.csv`, 'utf8')
const read = async (text, order?) => (await readCsv(text, order)).value
const gamesIn = async (text, order?) => (await read(text, order)).games
const datesIn = async (text, order?) => (await gamesIn(text, order)).map(({ date }) => date)
const problemsIn = async (text) =>
  (await read(text)).problems.map(({ line, cause }) => [line, t(cause.key, cause.values)])

/** Each name is a player of its own. Reading the text drops the BOM, as reading a file does. */
function write(games, delimiter = ',') {
  const players = games.map(({ playerName }) => ({ id: `p${playerName}`, name: playerName }))
  const records = games.map((game) => ({ ...game, playerId: `p${game.playerName}` }))
  return textOf(makeCsv(records, { players, removed: [] }, delimiter)).then((text) =>
    text.replace(/^\uFEFF/, ''),
  )
}

const bulls = {
  setup: { game: 'bulls-easy' },
  secret: '0123',
  time: '18:30:05',
  date: '2026-12-25',
}
const GAMES = [
  played('0045 hint 0123', { ...bulls, id: 'a', playerName: 'Zoë' }),
  played('MARS TRUE', { id: 'b', secret: 'TRUE' }),
]
  .map(({ playerId: _, ...game }) => game)
  .sort(byTimeThenId)

describe('export', () => {
  it('writes the stated format', async () => {
    expect((await write(GAMES)).split('\r\n')).toEqual([
      `${NINE.trim()},language,word_list,real_words,custom,time_limit,origin,secret,moves,series,series_game,utc_offset,easy_pins,grade,rows,daily_date,mode,daily_standing,every_clue,list_id,entry,asked,puzzle_level,techniques,hint_techniques`,
      'b,2026-03-02,12:00:00,,words-4,won,2,,30,en,,,,,drawn,[TRUE],[MARS] [TRUE],,,UTC+01:00,,,,,solo,,,,,,,,',
      'a,2026-12-25,18:30:05,Zoë,bulls-easy,won,2,,30,,,,,,drawn,[0123],[0045] hint [0123],,,UTC+01:00,,,,,solo,,,,,,,,',
      '',
    ])
  })

  it('writes a puzzle with its rows, which must fit its secret to come back', async () => {
    const game = played('042', { setup: { game: 'puzzle-lock', grade: 2 }, secret: '042' })
    game.round.given = ['682', '614']
    const text = await write([game])
    expect(text).toContain('UTC+01:00,,2,"[682=1/0,614=0/1]",,solo,,,,,,,,\r\n')
    expect(await problemsIn(text.replace('=1/0', '=0/1'))).toEqual([
      [2, '“[682=0/1,614=0/1]” is not valid in the column rows.'],
    ])
  })

  it('carries a training puzzle’s rating and what each hint showed', async () => {
    const { playerId: _, ...game } = played('hint hint 042', {
      setup: { game: 'puzzle-lock' },
      secret: '042',
    })
    game.round.given = ['682', '614']
    game.round.moves[1].technique = 'no-white'
    game.mode = { kind: 'training', rating: { level: 6, needs: ['one-row', 'no-white'] } }
    const text = await write([game])
    expect(text).toContain(',6,one-row no-white,none no-white\r\n')
    expect(await gamesIn(text)).toEqual([game])
    expect(await problemsIn(text.replace(',none no-white', ',no-white'))).toEqual([
      [2, '“no-white” is not valid in the column hint_techniques.'],
    ])
    expect(await problemsIn(text.replace(',6,one-row', ',21,one-row'))).toHaveLength(1)
  })

  it('comes back whole from an import, and lets no cell start a formula', async () => {
    await fc.assert(
      fc.asyncProperty(anyGames, fc.constantFrom(',', ';'), async (games, delimiter) => {
        const text = await write(games, delimiter)
        const back = await gamesIn(text)
        expect(back).toEqual(games.toSorted(byTimeThenId))
        expect(await write(back, delimiter)).toBe(text)
        for (const cell of parse(text, { delimiter }).flat())
          expect(cell).not.toMatch(/^[=+\-@\t\r\n]/)
      }),
      { numRuns: 300 },
    )
  })
})

describe('a file that went through a spreadsheet', () => {
  const respell = (rows) =>
    rows.map((row) =>
      row.map(
        (cell) =>
          ({
            '2026-12-25': '12/25/26',
            '2026-03-02': '3/2/26',
            '18:30:05': '6:30:05 PM',
            '12:00:00': '12:00 PM',
            30: '30.00',
          })[cell] ?? cell,
      ),
    )
  it.each([
    ['semicolons', (rows) => stringify(rows, { delimiter: ';' })],
    ['tabs', (rows) => stringify(rows, { delimiter: '\t' })],
    ['quotes around everything', (rows) => stringify(rows, { quoted: true, quoted_empty: true })],
    ['spaces after commas', (rows) => stringify(rows, { delimiter: ', ' })],
    ['CR as the line end', (rows) => stringify(rows, { record_delimiter: '\r' })],
    ['no last line end', (rows) => stringify(rows, { eof: false })],
    [
      'reordered and extra columns',
      (rows) => stringify(rows.map((row) => ['a, b', ...row.toReversed(), ''])),
    ],
    [
      'another header case',
      ([head, ...rows]) =>
        stringify([head.map((name) => name.toUpperCase().replace('_', ' ')), ...rows]),
    ],
    [
      'a title and empty rows',
      ([head, ...rows]) =>
        `sep=,\n"Our games\n\n${stringify([head, [], ['', ''], ...rows, ['', '']])}`,
    ],
    ['the file twice over', (rows) => stringify([...rows, ...rows])],
    ['American dates and times', (rows) => stringify(respell(rows))],
  ])('imports with %s', async (_, save) => {
    expect(await gamesIn(save(parse(await write(GAMES))))).toEqual(GAMES)
  })

  it('asks where no date of the file tells day from month', async () => {
    const text = `${NINE}a,03/04/2026,10:00,A,words-4,won,3,,`
    expect((await read(text)).date).toEqual({
      line: 2,
      text: '03/04/2026',
      dmy: '2026-04-03',
      mdy: '2026-03-04',
    })
    expect(await datesIn(text, 'mdy')).toEqual(['2026-03-04'])
    const dayFirst = `${text}\nb,13/04/2026,10:00,A,words-4,won,3,,`
    expect(await datesIn(dayFirst)).toEqual(['2026-04-03', '2026-04-13'])
    expect((await read(`${dayFirst}\nc,04/13/2026,10:00,A,words-4,won,3,,`)).kind).toBe('question')
  })
})

it('imports the nine fixed columns as summaries', async () => {
  expect(
    await gamesIn(`${NINE}7,2026-01-02,10:00:00,'=x,bulls-classic,won,3,7,41\r\n`),
  ).toMatchObject([
    {
      kind: 'summary',
      id: '7',
      playerName: '=x',
      setup: { game: 'bulls-classic' },
      guesses: 3,
      score: 7,
      seconds: 41,
    },
  ])
})

it.each([
  ['12.4', 12],
  ['"12,75"', 13],
  ['41.58301', 42],
  ['"1,200"', 1200],
  ['', null],
])('reads %j as %j seconds', async (cell, seconds) => {
  const games = await gamesIn(`${NINE}g1,2026-01-02,10:00:00,A,words-4,won,3,,${cell}\r\n`)
  expect(games).toMatchObject([{ seconds }])
})

describe('a bad line', () => {
  it.each([
    [{ id: '' }, 'The column id is empty.'],
    [{ id: 'x'.repeat(65) }, 'more than 64 characters'],
    [{ id: 'b' }, 'Line 2 has the id “b” too'],
    [{ date: '2026-02-30' }, '“2026-02-30” is not a valid date'],
    [{ time: '25:00:00' }, 'not a valid time'],
    [{ player: 'x'.repeat(41) }, 'more than 40 characters'],
    [{ game: 'chess' }, '“chess” in the column game'],
    [{ game: 'level-1-normal' }, 'not valid in the column secret'],
    [{ result: 'lost' }, 'result says “lost”, but the moves give “won”'],
    [{ guesses: '3' }, 'guesses says “3”, but the moves give “2”'],
    [{ score: '5' }, 'score says “5”'],
    [{ seconds: '-1' }, 'not a whole number'],
    [{ language: 'en' }, 'language does not fit the game bulls-easy'],
    [{ moves: '' }, 'The column moves is empty.'],
    [{ moves: '[0045]' }, 'do not finish the round'],
    [{ moves: '[0123] [0123]' }, 'break the rules'],
    [{ series: '[s]', series_game: 'campaign-normal' }, 'series_game does not fit'],
    [
      { origin: '', secret: '', moves: '', game: 'bulls-medium', guesses: '11' },
      'not possible in bulls-medium',
    ],
  ])('is named for %o', async (change, cause) => {
    const rows = parse(await write(GAMES), { columns: true })
    const text = stringify([rows[0], { ...rows[1], ...change }], {
      header: true,
      columns: [...COLUMNS],
    })
    expect(await problemsIn(text)).toEqual([[3, expect.stringContaining(cause)]])
  })

  it.each(['Total,,,,,,7,,', ',,,Summe,,,7,,', ',,,,,,7,,'])(
    '%s is named as a total',
    async (row) => {
      const text = `${NINE}a,2026-01-02,10:00,Total,words-4,won,3,,\r\n${row}\r\n`
      expect(await problemsIn(text)).toEqual([[3, expect.stringContaining('row of totals')]])
    },
  )

  it('is numbered as an editor does, and found when cut, overlong or left open', async () => {
    const good = '"a\r\nb",2026-01-02,10:00,A,words-4,won,3,,'
    const top = `Title\r\n${NINE}\r\n${good}\r\n\r\n`
    expect(await problemsIn(`${top}c,2026-01-02,10:00,A,words-4,won,1`)).toEqual([
      [7, 'The line is cut short.'],
    ])
    expect(await problemsIn(`${top}${good},x\r\n`)).toEqual([
      [7, 'The line has 10 cells, but the header has 9.'],
    ])
    expect(await problemsIn(`${top}"c,2026\r\nd\r\n`)).toEqual([
      [7, expect.stringContaining('quotation mark')],
    ])
  })

  it.each(
    [
      [' \n', 'empty'],
      ['cat\ndog\n', 'noHeader'],
      [NINE.replace('result,', ''), 'missingColumns'],
      [`Date,${NINE}`, 'doubleColumn'],
      [NINE + '\n'.repeat(1_000_000), 'tooManyLines'],
    ].map(([text, key]) => [key, text]),
  )('cannot be told in a file refused as %s', async (key, text) => {
    expect((await readCsv(text)).error.key).toBe(`stats.file.${key}`)
  })
})

describe('the older file', () => {
  const HEAD = 'Name;Date;Level;Rows\r\n'

  it('keeps names as typed, and two equal lines as two games', async () => {
    const games = await gamesIn(sample('older-german'))
    expect(games.map(({ playerName }) => playerName)).toEqual([
      'Player A',
      'Player A',
      '"Q',
      'x;y',
      '🎲',
    ])
    expect(games[3]).toMatchObject({
      setup: { game: 'words-5' },
      outcome: 'won',
      guesses: 14,
      date: '2023-12-25',
    })
  })

  it('keeps its ids when it grows, is respelled, or in a later version', async () => {
    const ids = async (text) => (await gamesIn(text)).map(({ id }) => id)
    const before = await ids(sample('older-german'))
    expect((await ids(`${sample('older-german')}Player A;03.04.2023;4;9`)).slice(0, 5)).toEqual(
      before,
    )
    expect(await ids('Rows,Name,Date,Level\n14,"x;y",2023-12-25,5\n')).toEqual([before[3]])
    expect(await ids(`${HEAD}A;03.04.2023;4;9\nA;03.04.2023;4;9`)).toEqual([
      'old-20230403-1ie980c-4-9-1',
      'old-20230403-1ie980c-4-9-2',
    ])
  })

  it('reads each date by its padding', async () => {
    expect(await datesIn(sample('older-mixed-dates'))).toEqual([
      '2023-01-05',
      '2023-01-05',
      '2023-05-01',
      '2023-12-24',
      '2023-12-24',
    ])
  })

  it('stops trusting the padding once a date shows that it was changed', async () => {
    expect(await datesIn(`${HEAD}A;05/01/2023;4;1\nA;05/13/2023;4;1`)).toEqual([
      '2023-05-01',
      '2023-05-13',
    ])
    expect(await datesIn(`${HEAD}A;5/1/2023;4;1\nA;13/1/2023;4;1`)).toEqual([
      '2023-01-05',
      '2023-01-13',
    ])
  })

  it('asks where the padding cannot tell, even beside a date that can', async () => {
    expect((await read(`${sample('older-ambiguous')}A;24/12/2023;4;1`)).kind).toBe('question')
    expect(await datesIn(sample('older-ambiguous'), 'dmy')).toEqual(['2023-11-10', '2023-10-12'])
    expect(await datesIn(sample('older-ambiguous'), 'mdy')).toEqual(['2023-10-11', '2023-12-10'])
  })

  it('names every bad line', async () => {
    expect(await problemsIn(sample('older-bad-line'))).toEqual([
      [3, expect.stringContaining('“31.02.2023” is not a valid date')],
      [4, expect.stringContaining('“many” in the column Rows')],
    ])
  })

  it('exports names that look like formulas with a guard', async () => {
    const games = await gamesIn(sample('older-formula-names'))
    expect(games.map(({ playerName }) => playerName)).toEqual(['=1+1', '@home', '-x-'])
    const names = parse(await write(games), { columns: true }).map(({ player }) => player)
    expect(names.sort()).toEqual(["'-x-", "'=1+1", "'@home"])
  })
})

it('gives valid records or a cause for any damage to either kind of file', async () => {
  const scraps = fc.oneof(
    fc.constantFrom('', '"', ',', ';', '\n', '\r', '/', '0', '13', '[', ' end'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  )
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), scraps), { minLength: 1, maxLength: 3 })
  const older = fc.constantFrom('older-german', 'older-mixed-dates').map(sample)
  await fc.assert(
    fc.asyncProperty(fc.oneof(anyGames, older), edits, async (source, changes) => {
      let text = typeof source === 'string' ? source : await write(source)
      for (const [at, cut, scrap] of changes) {
        const place = text.length - (at % text.length)
        text = text.slice(0, place) + scrap + text.slice(place + cut)
      }
      const { value, error } = await readCsv(text, 'dmy')
      const causes = error ? [error] : (value.problems?.map(({ cause }) => cause) ?? [])
      for (const { key, values } of causes) expect(t(key, values)).toMatch(/\.$/)
      for (const game of value?.games ?? []) recordSchema.parse({ ...game, playerId: 'p' })
    }),
    { numRuns: 1500 },
  )
})
