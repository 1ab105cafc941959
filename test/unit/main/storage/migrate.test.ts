// The sample folders were written by the builds da4fac3 (format 1) and fcdccdc (format 2).
import iconv from 'iconv-lite'
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { filesIn } from '../../../../scripts/setup/logs'
import { answersIn } from '../../../../src/core/class/answers'
import { standingOfPlay } from '../../../../src/core/game/modes'
import { matchRecords } from '../../../../src/core/stats/matches'
import { findList } from '../../../../src/main/lists/store'
import { exportHistory } from '../../../../src/main/stats/export'
import { clear, findBackups, restore } from '../../../../src/main/storage/clearing'
import { playOf as olderPlayOf } from '../../../../src/main/storage/migrate/plays'
import { Storage } from '../../../../src/main/storage/storage'
import { playOf, wonRecord } from './samples'
import { idsIn, kill, makeFolder, recordsIn } from './support'

const SAMPLES = join(import.meta.dirname, '../../../data-folders')
const ZOE = 'pfd14b95e1a25435'
const DAN = 'pec314e8bc0db365'

function copyOf(format: number) {
  const folder = makeFolder()
  for (const part of ['data', 'local']) {
    cpSync(join(SAMPLES, `format-${format}`, part), folder[part], { recursive: true })
  }
  return folder
}

const oldLine = (id: string, more = {}) =>
  `${JSON.stringify({ format: 1, ...wonRecord(id), mode: undefined, ...more })}\n`
const linesOf = (path: string) => readFileSync(path, 'utf8').trimEnd().split('\r\n')

async function exported(folder, { history, players }) {
  const path = join(folder.local, 'games.csv')
  await exportHistory({ history, players, dataFolder: folder.data }, path, ',')
  return linesOf(path)
}

describe.each([1, 2])('format %i', (format) => {
  const GAMES = format === 1 ? 15 : 18

  test('has its players, settings and open games by the first board', async () => {
    const folder = copyOf(format)
    const { storage, players, notices } = await folder.open('', { looks: false })
    const { player, settings, plays, bags } = storage.profile()
    const names = players.list().map(({ name }) => name)
    expect(names).toEqual(['', 'Player A', '"Q', 'x;y', '🎲', 'Cleo', 'Zoë', 'Dan', 'Ben'])
    expect([player.id, players.known().removed, notices]).toMatchObject([
      ZOE,
      [{ name: 'Gone' }],
      [],
    ])
    const clueCheck = format === 1 ? 'off' : 'refuse'
    expect(settings).toMatchObject({ tips: true, sounds: false, zoom: 1.1, clueCheck })
    const { window } = JSON.parse(folder.read('settings.json'))
    expect([storage.firstStart, storage.local.get('window')]).toEqual([false, window])

    for (const {
      play: { duel: _, sender: __, ...old },
      playerId,
    } of JSON.parse(folder.read('playing.json')).plays) {
      if (playerId === ZOE)
        expect(Object.values(plays)).toContainEqual(expect.objectContaining(old))
    }
    expect(standingOfPlay(plays['campaign-normal']).score).toBe(2889)
    expect(plays['words-5|en|2026-12-31'].mode).toMatchObject({ standing: 'onTime' })
    expect(plays['words-3'].mode).toMatchObject({
      kind: 'match',
      players: format === 1 ? [ZOE, DAN] : [DAN, ZOE],
    })
    expect(Object.keys(bags)).toEqual(['words-4|fr|Pets', 'words-3|en|'])
    const ben = players.named('Ben').value.id
    expect(storage.plays.of(ben).plays['words-4'].round.moves).toEqual([
      { type: 'guess', code: 'CART' },
    ])
    expect((await findList(storage.listFiles, 'Pets')).value.list.words).toContain('DEUX')
  })

  test('exports what its own build did, with waiting results and a sync tool’s copy', async () => {
    const folder = copyOf(format)
    const lines = await exported(folder, await folder.open())
    const old = linesOf(join(SAMPLES, `format-${format}`, 'export.csv'))
    // The first release did not read a copy.
    const known = lines.filter((line) => format === 2 || !line.includes(',Ben,'))
    expect(known.map((line, at) => line.slice(0, old[at]?.length))).toEqual(old)
    expect(lines).toHaveLength(1 + GAMES)
  })

  test('can be exported before any window has opened it, which changes nothing', async () => {
    const folder = copyOf(format)
    const before = folder.names()
    const storage = new Storage(folder.foldersOf())
    await storage.read()
    expect([(await exported(folder, storage)).length, folder.names()]).toEqual([1 + GAMES, before])
  })

  test('keeps its files as they are; they can then go, and its cleared games come back', async () => {
    const folder = copyOf(format)
    await folder.open()
    const sample = join(SAMPLES, `format-${format}`, 'data')
    for (const name of readdirSync(sample, { recursive: true, encoding: 'utf8' })) {
      if (!statSync(join(sample, name)).isFile()) continue
      expect(folder.read(name)).toBe(readFileSync(join(sample, name), 'utf8'))
      if (!name.startsWith('wordlists')) rmSync(folder.path(name))
    }
    const run = await folder.open('elsewhere')
    expect([(await idsIn(run)).length, run.players.current().id, run.notices]).toEqual([
      GAMES,
      ZOE,
      [],
    ])
    const [backup, ...others] = (await findBackups(run.history)).value
    expect([backup, others]).toMatchObject([{ count: 2, players: [{ name: 'Cleo' }] }, []])
    await restore(run.history, backup.file)
    expect(await idsIn(run)).toHaveLength(GAMES + 2)
  })

  test('is not repeated by another computer, and doubles nothing if two do it at once', async () => {
    const folder = copyOf(format)
    const both = await Promise.all([folder.open(), folder.open('laptop')])
    const files = filesIn(folder.data, '.jsonl')
    const third = await folder.open('third')
    expect(filesIn(folder.data, '.jsonl')).toEqual(files)
    for (const run of [...both, third]) expect(await idsIn(run)).toHaveLength(GAMES)
    const matches = matchRecords(await third.storage.facts(ZOE), ZOE)
    expect(matches).toEqual(format === 1 ? {} : { [DAN]: { won: 1, lost: 0 } })
  })

  test.each([0, 1, 2, 3, 4, 5])('is finished after a kill at write %i', async (writes) => {
    const folder = copyOf(format)
    const storage = new Storage(folder.foldersOf())
    await Promise.race([kill(storage, writes), storage.open().then(() => storage.look())])
    const run = await folder.open()
    const backups = (await findBackups(run.history)).value
    expect([(await idsIn(run)).length, run.players.list().length, backups.length]).toEqual([
      GAMES,
      9,
      1,
    ])
  })
})

test('format 2 keeps its lessons, its way through a list, its marks and a late daily', async () => {
  const { storage } = await copyOf(2).open()
  expect(await storage.facts(ZOE)).toMatchObject({
    lesson: [{ value: { id: 'pins' } }],
    oldPractice: [
      { value: { list: 'Pets', attempts: [{ word: 'DEUX' }], settings: { clue: true } } },
    ],
  })
  const { plays } = storage.profile()
  expect(plays['puzzle-colours'].notes).toEqual({ 1: 'out', 2: 'out' })
  expect(plays['words-5|en|2026-12-20'].mode.standing).toBe('late')
})

test('an open word of a list reopens as a sitting, and counts for that word', async () => {
  const folder = copyOf(2)
  const settings = folder.read('settings.json')
  folder.write('settings.json', settings.replace(/"lastGame": ".*"/g, '"lastGame": "words-4"'))
  const { storage, finish } = await folder.open()
  const { list } = (await findList(storage.listFiles, 'Pets')).value
  const profile = storage.profile()
  const play = profile.plays[profile.settings.lastSlot]
  expect(play).toMatchObject({
    mode: { kind: 'practice', list: list.id, task: { written: 'le chat', clue: 'cat' } },
    round: { secret: 'CHAT', moves: [{ code: 'ZZZZ' }] },
  })
  const moves = [...play.round.moves, { type: 'guess', code: 'CHAT' }]
  await finish({ ...play, round: { ...play.round, moves } })
  const answers = answersIn(list, await storage.facts(ZOE))
  expect(answers.map(([entry, grade]) => [list.entries[entry].written, grade])).toEqual([
    ['deux', 'right'],
    ['le chat', 'found'],
  ])
})

test('a daily secret that was seen, and the name of a hand-out, are remembered', async () => {
  const folder = makeFolder()
  const settings = { dailySeen: { 'words-5|en': '2026-12-25', 'bulls-classic': '2026-12-24' } }
  const players = [{ id: 'guest', name: '', settings }]
  folder.write('settings.json', JSON.stringify({ format: 1, players }))
  const value = { seed: 1, attempts: [], handout: 'Pets' }
  const entries = [{ playerId: 'guest', kind: 'lists', key: 'Pets (2)', value }]
  folder.write('progress.json', JSON.stringify({ format: 2, entries }))
  const { storage } = await folder.open()
  const { dailiesSeen } = storage.profile().settings
  expect(dailiesSeen).toEqual(['words-5|en|2026-12-25', 'bulls-classic|2026-12-24'])
  const [fact] = (await storage.facts('guest')).oldPractice
  expect(fact.value).toMatchObject({ list: 'Pets (2)', handout: 'Pets' })
})

test('the marks that version 1.0 kept for single tiles are read', () => {
  const notes = { W: 'out', '0:1': 'out', '0:0': 'placed', '0:2': 'in', '0:3': 'out', '9:0': 'in' }
  expect(olderPlayOf(playOf('r', ['EELS'], { notes })).notes).toEqual({
    W: 'out',
    E: 'placed',
    'E@0': 'placed',
    'E@1': 'out',
    L: 'in',
    S: 'out',
  })
})

test('what a computer without the update adds later is taken in, and undoes nothing', async () => {
  const folder = copyOf(2)
  const first = await folder.open()
  await first.players.changeSettings(ZOE, { zoom: 2 })
  const open = first.storage.profile().plays['words-6']
  const moves = [...open.round.moves, { type: 'guess', code: 'PLANET' }]
  await first.finish({ ...open, round: { ...open.round, moves } })
  await clear(first.history, () => true)

  appendFileSync(folder.path('history.jsonl'), oldLine('later'))
  folder.write('progress.json', folder.read('progress.json').replace('"won": 1', '"won": 3'))
  folder.write(
    'settings.json',
    folder.read('settings.json').replace('"sounds": false', '"sounds": true'),
  )
  const run = await folder.open()
  const { settings, plays } = run.storage.profile()
  expect([await idsIn(run), settings.zoom, settings.sounds, plays['words-6']]).toEqual([
    ['later'],
    2,
    true,
    undefined,
  ])
  expect(matchRecords(await run.storage.facts(DAN), DAN)).toEqual({ [ZOE]: { won: 0, lost: 3 } })
})

test('a stale copy reopens no campaign, and no round that was cleared', async () => {
  const folder = copyOf(1)
  const file = JSON.parse(folder.read('playing.json'))
  const { play } = file.plays.find(({ play }) => play.setup.game === 'campaign-normal')
  const cleared = JSON.parse(
    folder
      .read(join('backups', readdirSync(folder.path('backups'))[0]))
      .trimEnd()
      .split('\n')
      .at(-1),
  )
  const stale = [{ ...play, earlier: [], roundId: 'stale' }, playOf(cleared.id, ['PENS'])]
  folder.write('playing.json', JSON.stringify({ format: 1, plays: [] }))
  const plays = stale.map((play) => ({ playerId: ZOE, play }))
  folder.write('playing (conflicted copy).json', JSON.stringify({ format: 1, plays }))
  expect((await folder.open()).storage.profile().plays).toEqual({})
})

describe('files that an editor has saved again', () => {
  const names = ['Zoë', 'Jürgen Weiß', 'Œdipe €', 'Núñez']
  const history = names.map((playerName, id) =>
    oldLine(`r${id}`, { playerId: `p${id}`, playerName }),
  )
  const settings = JSON.stringify({ format: 1, players: [{ id: 'p9', name: 'Françoise' }] })

  test.each([
    ['utf-16le', true],
    ['utf-16be', false],
    ['utf-8', true],
    ['windows-1252', false],
  ])('as %s (BOM: %s) are read whole', async (encoding, addBOM) => {
    const folder = makeFolder()
    folder.write(
      'history.jsonl',
      iconv.encode(history.join('').replaceAll('\n', '\r\n'), encoding, { addBOM }),
    )
    folder.write('settings.json', iconv.encode(settings, encoding, { addBOM }))
    const run = await folder.open()
    expect(run.players.list().map(({ name }) => name)).toEqual(['', 'Françoise', ...names])
    expect([(await idsIn(run)).length, run.notices]).toEqual([4, []])
  })

  test('as Windows-1252, and that have grown since, are read whole', async () => {
    const folder = makeFolder()
    folder.write('history.jsonl', iconv.encode(history.join(''), 'windows-1252'))
    appendFileSync(folder.path('history.jsonl'), oldLine('r9', { playerName: '李娜' }))
    const records = await recordsIn(await folder.open())
    expect(records.map(({ playerName }) => playerName).sort()).toEqual([...names, '李娜'].sort())
  })
})

test('damage is told once, and costs nothing that is intact', async () => {
  const folder = makeFolder()
  const ann = { id: 'p1', name: 'Ann', settings: { theme: 'dark', zoom: 'huge' } }
  folder.write(
    'settings.json',
    JSON.stringify({ format: 1, current: 'p1', players: [{ id: 7 }, ann] }),
  )
  const plays = [{ game: 'chess' }, playOf('r', ['WINE'])].map((play) => ({ playerId: 'p1', play }))
  folder.write('playing.json', JSON.stringify({ format: 1, plays }))
  folder.write('progress.json', '{"format": 2, "ent')
  folder.write(
    'history.jsonl',
    `${oldLine('a').trim()}\0\0\0${oldLine('b')}${oldLine('c').slice(0, 50)}`,
  )
  const run = await folder.open()
  expect(run.told()).toEqual(Array(4).fill('data.damaged.older'))
  expect(run.storage.profile()).toMatchObject({
    settings: { theme: 'dark', zoom: 1 },
    plays: { 'words-4': {} },
  })
  expect([await idsIn(run), (await folder.open()).notices]).toEqual([['a', 'b'], []])
})
