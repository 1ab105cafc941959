import fc from 'fast-check'
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { makeHistory } from '../../../../scripts/bench/statistics/history'
import { textIn, writeLog } from '../../../../scripts/setup/logs'
import { clear } from '../../../../src/main/storage/clearing'
import { Ledger } from '../../../../src/main/storage/ledger'
import { WORTH_CACHING } from '../../../../src/main/storage/logs'
import { Storage } from '../../../../src/main/storage/storage'
import { lineOf, matchPoint, playOf } from './samples'
import { idsIn, makeFolder } from './support'

const LOG = join('computers', 'other', 'results.jsonl')
const [a, b, c] = ['a', 'b', 'c'].map((id) => lineOf(id)) as [string, string, string]

describe('another computer’s log', () => {
  test.each([
    ['a torn line in the middle', `${a + c.slice(0, 40)}\n${b}`, 2],
    ['zeros from a power cut', `${a + '\0'.repeat(200_000)}\n${b}`, 2],
    ['a lost line end', a.trim() + b, 1],
    ['a whole line right after a torn one', a + c.slice(0, 40) + b, 2],
    ['JSON that is no record', `null\n${a}${b}`, 1],
  ])(
    'with %s keeps every intact game, is mentioned once, and is left',
    async (_name, text, line) => {
      const folder = makeFolder()
      folder.write(LOG, text)
      const run = await folder.open()
      const values = { count: 1, line, file: folder.path(LOG) }
      expect(run.notices).toEqual([{ key: 'data.damaged.log', values }])
      expect([await idsIn(run), (await folder.open()).notices]).toEqual([['a', 'b'], []])
      expect(folder.read(LOG)).toBe(text)
    },
  )

  test('that has half arrived is no damage, and its line counts once it is whole', async () => {
    const folder = makeFolder()
    folder.write(LOG, a + b.slice(0, 40))
    const run = await folder.open()
    appendFileSync(folder.path(LOG), b.slice(40))
    expect([await idsIn(run), run.notices]).toEqual([['a', 'b'], []])
  })

  test('as an editor on Windows saves it is not damaged', async () => {
    const folder = makeFolder()
    folder.write(LOG, `\uFEFF${a}\n${b}${c.trimEnd()}`.replaceAll('\n', '\r\n'))
    const run = await folder.open()
    expect([await idsIn(run), run.notices]).toEqual([['a', 'b', 'c'], []])
  })

  test('loses no line to any bytes in another', async () => {
    const folder = makeFolder()
    const property = fc.asyncProperty(
      fc.oneof(fc.string({ unit: 'binary' }), fc.json()),
      async (junk) => {
        folder.write(LOG, `${a}${junk}\n${b}`)
        expect(await idsIn(new Storage(folder.foldersOf()))).toEqual(['a', 'b'])
      },
    )
    await fc.assert(property, { seed: 1 })
  })

  test('that cannot be read is told once, and the game goes on', async () => {
    const folder = makeFolder()
    mkdirSync(join(folder.path(LOG), 'within'), { recursive: true })
    const { win, storage, notices, history } = await folder.open()
    await win('a')
    await storage.look()
    expect((await history.ledger()).entries).toHaveLength(1)
    if (process.platform !== 'win32') expect(notices).toMatchObject([{ key: 'data.cannotRead' }])
  })
})

test('a later version’s lines and games count nowhere, and outlast saving and clearing', async () => {
  const folder = makeFolder()
  const { own, win, storage } = await folder.open()
  await storage.savePlay('guest', { ...playOf('later', ['WINE']), twist: 1 })
  const unknown = [
    '{"format":4}\n',
    a.replace('words-4', 'chess'),
    b.replace('"seconds"', '"mood":1,$&'),
  ]
  writeFileSync(own('results.jsonl'), `${unknown.join('')}{"torn`)
  await win('c')
  const run = await folder.open()
  expect([await idsIn(run), run.storage.profile().plays]).toEqual([['c'], {}])
  expect(run.told()).toEqual(['data.damaged.log', 'data.unknownKinds'])
  await run.storage.savePlay('guest', playOf('new', ['WINE']))
  await clear(run.history, () => true)
  expect(textIn(folder.data, '.jsonl')).toContain(`${unknown.join('')}{"torn\n`)
  expect(textIn(folder.data, 'state.json')).toContain('twist')
})

test.each([
  ['cut off', (text) => text.slice(0, text.indexOf('"roundId"')), 'data.damaged.state', 'dark'],
  ['empty', () => '', 'data.damaged.state', 'system'],
  ['no object', () => 'null', 'data.damaged.state', 'system'],
  ['a later version’s', () => '{"format":4}', 'data.newer', 'system'],
])(
  'a state that is %s is kept and told once; its players come back',
  async (_, spoil, key, theme) => {
    const folder = makeFolder()
    const { players, storage, own, win } = await folder.open()
    await players.enter('Ann')
    const ann = players.current()
    await players.changeSettings(ann.id, { theme: 'dark' })
    await win('a')
    await storage.savePlay(ann.id, playOf('r', ['WINE']))
    const text = spoil(readFileSync(own('state.json'), 'utf8'))
    writeFileSync(own('state.json'), text)
    const run = await folder.open()
    expect([run.told(), run.players.list()[1], run.players.settingsOf(ann.id).theme]).toEqual([
      [key],
      ann,
      theme,
    ])
    expect(readFileSync(run.notices[0].values.file, 'utf8')).toBe(text)
    expect((await folder.open()).notices).toEqual([])
  },
)

test('reading changes nothing, and opening sweeps only our own temporary files', async () => {
  const folder = makeFolder()
  const storage = new Storage(folder.foldersOf())
  await storage.read()
  expect([await idsIn(storage), folder.names()]).toEqual([[], []])
  const files = [storage.folder.computer, 'other'].map((id) =>
    join('computers', id, 'state.json.123'),
  )
  for (const file of files) folder.write(file, 'half')
  await folder.open()
  expect(files.map((file) => existsSync(folder.path(file)))).toEqual([false, true])
})

test('the state does not grow with the games that are played', async () => {
  const folder = makeFolder()
  const { storage, win } = await folder.open()
  for (let game = 0; game < 10; game++) {
    await storage.savePlay('guest', playOf(`r${game}`, ['WINE']))
    await win(`r${game}`)
  }
  expect(textIn(folder.data, 'state.json').match(/play:/g)).toHaveLength(1)
})

describe('the cache of a long history', () => {
  const RECORDS = makeHistory(WORTH_CACHING + 1, 100)
  const CACHE = '../local/history.cache'

  async function cachedFolder() {
    const folder = makeFolder()
    writeLog(folder.data, RECORDS)
    await (await folder.open('', { looks: false })).finish(matchPoint('m', ['guest', 'rival']))
    await folder.open()
    return folder
  }

  async function start(folder) {
    const add = vi.spyOn(Ledger.prototype, 'add')
    const storage = new Storage(folder.foldersOf())
    const { entries } = await storage.history.ledger()
    const parsed = add.mock.calls.length
    add.mockRestore()
    const sorted = entries.toSorted((one, other) => (one.id < other.id ? -1 : 1))
    return { parsed, all: JSON.stringify([sorted, await storage.facts('guest')]) }
  }

  async function withoutCache(folder) {
    rmSync(folder.path(CACHE), { force: true })
    return (await start(folder)).all
  }

  test('gives the same, and only later lines are read', async () => {
    const folder = await cachedFolder()
    writeLog(folder.data, [RECORDS[0], { ...RECORDS[1], id: RECORDS[2].id }])
    const { parsed, all } = await start(folder)
    expect([parsed, all === (await withoutCache(folder))]).toEqual([2, true])
  })

  test.each([
    ['the log was edited', LOG, (text) => text.replace('"seconds":', '"seconds":1')],
    ['the log was cut', LOG, (text) => text.slice(0, text.indexOf('\n') + 1)],
    ['it is damaged', CACHE, (text) => text.replace('"won"', '"lost"')],
    ['it is cut', CACHE, (text) => text.slice(0, 50)],
  ])('is ignored once %s', async (_, name, change) => {
    const folder = await cachedFolder()
    folder.write(name, change(folder.read(name)))
    expect((await start(folder)).all === (await withoutCache(folder))).toBe(true)
  })

  test('holds back what the first board asks until the first look', async () => {
    const { storage } = await (await cachedFolder()).open('', { looks: false })
    const answered = vi.fn()
    void storage.afterStart().then(answered)
    await storage.saveTheRest()
    expect(answered).not.toHaveBeenCalled()
    await storage.look()
    expect(answered).toHaveBeenCalled()
  })

  test('keeps nothing of the games that are cleared', async () => {
    const folder = await cachedFolder()
    const { history, storage } = await folder.open()
    await clear(history, () => true)
    await storage.look()
    const kept = readdirSync(folder.local).map((name) =>
      readFileSync(join(folder.local, name), 'utf8'),
    )
    expect(kept.join('')).not.toContain('"won"')
  })
})
