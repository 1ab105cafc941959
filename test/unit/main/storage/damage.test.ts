import fc from 'fast-check'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { standingOfPlay } from '../../../../src/core/game/modes'
import { DEFAULT_SETTINGS } from '../../../../src/core/settings'
import { Storage } from '../../../../src/main/storage/storage'
import { lineOf, playOf, wonPlay, wonRecord } from './samples'
import { idsIn, makeFolder, recordsIn } from './support'

const [a, b, c] = ['a', 'b', 'c'].map((id) => lineOf(id)) as [string, string, string]

describe('the history', () => {
  test.each([
    ['a torn last line', a + b + c.slice(0, 40), 3],
    ['a torn line in the middle', `${a + c.slice(0, 40)}\n${b}`, 2],
    ['zeros from a power cut', `${a + '\0'.repeat(200_000)}\n${b}`, 2],
    ['a lost line end', a.trim() + b, 1],
    ['a whole line right after a torn one', a + c.slice(0, 40) + b, 2],
    ['zeros between two records', a.trim() + '\0'.repeat(99) + b, 1],
    ['JSON that is no record', `null\n${a}${b}`, 1],
    ['a round against the rules', a + c.replace('WINE', 'W1NE') + b, 2],
  ])('with %s keeps every intact game and the original, once', async (_name, text, line) => {
    const folder = makeFolder()
    folder.write('history.jsonl', text)
    const run = await folder.open()
    const [copy] = folder.copies() as [string]
    const values = { count: 1, line, copy: folder.path(copy) }
    expect(run.notices).toEqual([{ key: 'data.damaged.history', values }])
    expect(folder.read(copy)).toBe(text)
    expect(await idsIn(run)).toEqual(['a', 'b'])
    expect((await folder.open()).notices).toEqual([])
    expect(folder.copies()).toEqual([copy])
  })

  test('is found damaged where an earlier check found it sound', async () => {
    const folder = makeFolder()
    folder.write('history.jsonl', a + b + c)
    await folder.open()
    folder.write('history.jsonl', a + b.replace('WINE', 'W1NE') + c)
    const run = await folder.open()
    expect(run.notices[0]?.values).toMatchObject({ count: 1, line: 2 })
    expect(await idsIn(run)).toEqual(['a', 'c'])
  })

  test('numbers its lines rightly beyond an earlier check', async () => {
    const folder = makeFolder()
    folder.write('history.jsonl', `${a}\n${b}`)
    await folder.open()
    folder.write('history.jsonl', `${a}\n${b}x\n${c}y\n`)
    expect((await folder.open()).notices[0]?.values).toMatchObject({ count: 2, line: 4 })
    expect(folder.read('history.jsonl')).toBe(`${a}\n${b}${c}`)
  })

  test('as an editor on Windows saves it is not damaged', async () => {
    const folder = makeFolder()
    folder.write('history.jsonl', `\uFEFF${a}\n${b}${c.trimEnd()}`.replaceAll('\n', '\r\n'))
    const run = await folder.open()
    await run.storage.savePlay('guest', wonPlay('d'), wonRecord('d'))
    expect(await idsIn(run)).toEqual(['a', 'b', 'c', 'd'])
    expect(run.notices).toEqual([])
  })

  test('loses no line to any bytes in another', async () => {
    const folder = makeFolder()
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string({ unit: 'binary' }), fc.json()), async (junk) => {
        folder.write('history.jsonl', `${a}${junk}\n${b}`)
        expect(await idsIn(new Storage(folder.data, folder.local))).toEqual(['a', 'b'])
      }),
    )
  })

  test('that cannot be read is told, and the game goes on', async () => {
    const folder = makeFolder()
    mkdirSync(folder.path('history.jsonl'))
    const run = await folder.open()
    expect(run.notices).toMatchObject([{ key: 'data.cannotRead', values: { cause: 'folder' } }])
    await run.storage.savePlay('guest', wonPlay('a'), wonRecord('a'))
    expect(folder.read('unwritten.jsonl')).toBe(a)
  })
})

describe.each(['settings', 'playing'])('%s.json', (name) => {
  test.each(['', '{"format": 1, "pla', '[]', 'null', '{}', '\0\0\0'])('as %j', async (text) => {
    const folder = makeFolder()
    folder.write(`${name}.json`, text)
    const run = await folder.open()
    expect(run.told()).toEqual([`data.damaged.${name}`])
    expect(run.storage.profile().settings).toEqual(DEFAULT_SETTINGS)
    expect((await folder.open()).notices).toEqual([])
    expect(folder.copies().map(folder.read)).toEqual([text])
  })
})

test('one bad setting, player or game costs no other', async () => {
  const folder = makeFolder()
  const ann = { id: 'p1', name: 'Ann', settings: { theme: 'dark', zoom: 'huge', tips: true } }
  const players = [{ id: 7 }, ann, { id: 'p2', name: 'ANN' }, { id: 'p3', name: 'Bo' }]
  folder.write('settings.json', JSON.stringify({ format: 1, current: 'p1', players, window: 3 }))
  const plays = [{ game: 'chess' }, playOf('r', ['WINE'])].map((play) => ({ playerId: 'p1', play }))
  folder.write('playing.json', JSON.stringify({ format: 1, plays }))
  const { storage, told } = await folder.open()
  const profile = storage.profile()
  expect(told()).toEqual(['data.damaged.settings', 'data.damaged.playing'])
  expect(profile.players.map(({ name }) => name)).toEqual(['', 'Ann', 'Bo'])
  expect(profile.settings).toEqual({ ...DEFAULT_SETTINGS, theme: 'dark', tips: true })
  expect(profile.plays).toEqual({ 'words-4': playOf('r', ['WINE']) })
})

test.each([
  ['utf8', '\uFEFF', []],
  ['latin1', '', []],
  ['utf16le', '\uFEFF', []],
] as const)(
  'settings that an editor saved as %s keep their players',
  async (encoding, mark, told) => {
    const folder = makeFolder()
    const text = JSON.stringify({ format: 1, players: [{ id: 'p1', name: 'Zoë' }] }, null, 2)
    writeFileSync(folder.path('settings.json'), mark + text.replaceAll('\n', '\r\n'), encoding)
    const run = await folder.open()
    expect([run.told(), run.players.list()[1]?.id]).toEqual([told, 'p1'])
  },
)

test('players that the settings lost come back from the history', async () => {
  const folder = makeFolder()
  const renamed = { id: 'p1', name: 'Anna' }
  folder.write('history.jsonl', lineOf('a', { id: 'p1', name: 'Ann' }) + lineOf('b', renamed) + c)
  folder.write('settings.json', '')
  // A command gets there first, and writes new settings.
  await new Storage(folder.data, folder.local).players.add([{ id: 'p2', name: 'Bo' }])
  const { players } = await folder.open()
  expect(players.list().slice(1)).toEqual([{ id: 'p2', name: 'Bo' }, renamed])
})

test('damage among the waiting results costs no other', async () => {
  const folder = makeFolder()
  folder.write('unwritten.jsonl', `x\n${a}`)
  expect((await folder.open()).told()).toEqual(['data.damaged.unwritten'])
  expect(folder.read('history.jsonl')).toBe(a)
  expect(folder.copies().map(folder.read)).toEqual([`x\n${a}`])
})

test.each([
  ['settings.json', '{"format":2,"people":[]}'],
  ['playing.json', '{"format":2,"plays":"new"}'],
  ['history.jsonl', '{"format":3,"id":"future"}\nbroken\n'],
  ['unwritten.jsonl', '{"format":3,"id":"future"}\n'],
])('%s from a newer version is left untouched, and results still count', async (name, text) => {
  const folder = makeFolder()
  folder.write(name, text)
  const { storage, players, notices } = await folder.open()
  await players.enter('Ann')
  await storage.savePlay('guest', wonPlay('a'), wonRecord('a'))
  const newer = notices.filter(({ key }) => key === 'data.newer')
  expect(newer.map(({ values }) => values?.file)).toEqual([folder.path(name)])
  expect(await idsIn(await folder.open())).toEqual(['a'])
  expect(folder.read(name)).toBe(text)
  expect(folder.copies()).toEqual([])
})

test('a command that replaces damaged settings says so, since no window will', async () => {
  const folder = makeFolder()
  folder.write('settings.json', '{"format": 1, "pla')
  const storage = new Storage(folder.data, folder.local)
  const told: string[] = []
  storage.onNotice = ({ key }) => told.push(key)
  await storage.players.enter('Ann')
  await storage.players.enter('Bo')
  expect([told, folder.copies().length]).toEqual([['data.damaged.settings'], 1])
})

test('reading a damaged folder changes nothing', async () => {
  const folder = makeFolder()
  folder.write('settings.json', '{')
  folder.write('history.jsonl', `x\n${a}`)
  const { history } = new Storage(folder.data, folder.local)
  expect(await history.read(() => {})).toMatchObject({ value: { damagedLines: [1] } })
  expect(folder.names()).toEqual(['history.jsonl', 'settings.json'])
})

test('our stray temporary files are swept, and nobody else’s', async () => {
  const folder = makeFolder()
  for (const name of ['playing.json', 'history.jsonl', 'thesis.doc']) {
    folder.write(`${name}.tmp-0123456789abcdef`, 'half')
  }
  await folder.open()
  expect(folder.names()).toEqual(['settings.json', 'thesis.doc.tmp-0123456789abcdef'])
})

test('a data folder of format 1 opens whole', async () => {
  const folder = makeFolder()
  const sample = join(import.meta.dirname, '../../../data-folders/format-1')
  cpSync(sample, folder.data, { recursive: true })
  const run = await folder.open()
  const { players, player, settings, plays, bags } = run.storage.profile()
  expect(run.notices).toEqual([])
  expect(players.map(({ name }) => name)).toEqual(['', 'Zoë & <b>', '__proto__'])
  expect(player.name).toBe('Zoë & <b>')
  expect(settings).toMatchObject({ theme: 'dark', zoom: 1.25, language: 'de' })
  expect(run.storage.placement).toMatchObject({ width: 900, height: 820 })
  expect(plays['words-4']?.draft.fields).toEqual([null, null, 'I', null])
  expect(standingOfPlay(plays['campaign-normal']!)).toMatchObject({ score: 917 })
  expect(Object.values(bags)).toEqual([{ seed: 42, last: 'THIS' }])
  expect((await recordsIn(run)).map(({ id, kind }) => `${id} ${kind}`)).toEqual([
    'r1 played',
    'r2 played',
    'r3 summary',
    'r4 played',
  ])
  expect(folder.read('history.jsonl')).toContain(
    readFileSync(join(sample, 'history.jsonl'), 'utf8'),
  )
})
