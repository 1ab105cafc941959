// One folder under an older and a newer Pinwise.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { makeHistory } from '../../../../scripts/bench/statistics/history'
import { listsFolder, readLists } from '../../../../src/main/lists/store'
import { WORTH_CACHING } from '../../../../src/main/stats/entries'
import { exportHistory } from '../../../../src/main/stats/export'
import { LoadedHistory } from '../../../../src/main/stats/loaded-history'
import { isFormat1 } from '../../../../src/main/storage/format-1'
import { makeLine } from '../../../../src/main/storage/history-lines'
import { lineOf, playOf } from './samples'
import { idsIn, makeFolder, recordsIn } from './support'

const SAMPLES = join(import.meta.dirname, '../../../data-folders')

function copyOf(sample: string) {
  const folder = makeFolder()
  cpSync(join(SAMPLES, sample), folder.data, { recursive: true })
  return folder
}

async function exported(folder, run) {
  const path = join(folder.local, 'games.csv')
  const done = await exportHistory({ ...run, dataFolder: folder.data }, path, ',')
  return { ...done.value, lines: readFileSync(path, 'utf8').trimEnd().split('\r\n') }
}

const listsIn = async (folder) => (await readLists(listsFolder(folder.data))).stored

describe('the folder that release 1.0 wrote', () => {
  test('opens whole, and exports what 1.0 did', async () => {
    const folder = copyOf('release-1.0')
    const run = await folder.open()
    const { players, player, settings, plays, bags } = run.storage.profile()
    expect(run.notices).toEqual([])
    expect(players.map(({ name }) => name)).toEqual(['', 'Player A', '"Q', 'x;y', '🎲', 'Zoë'])
    expect([player.name, settings]).toMatchObject(['Zoë', { zoom: 1.1, sounds: false }])
    const saved = JSON.parse(folder.read('playing.json')).plays.map(({ play }) => play)
    expect([saved.length, Object.values(plays)]).toEqual([5, saved])
    expect(Object.keys(plays)).toContain('words-5|en|2026-12-27')
    expect(bags['words-4|de|Tiere'].last).toBe('BAER')
    expect(await listsIn(folder)).toMatchObject([
      { list: { name: 'Tiere', words: ['BAER', 'HUND', 'KATZE', 'MAUS'] } },
    ])
    const old = readFileSync(join(SAMPLES, 'release-1.0.csv'), 'utf8').trimEnd().split('\r\n')
    const { lines } = await exported(folder, run)
    expect(lines.map((line, index) => line.slice(0, old[index].length))).toEqual(old)
  })

  test('stays in format 1 for a player who uses nothing new', async () => {
    const folder = copyOf('release-1.0')
    const before = folder.names()
    const { players, storage, win } = await folder.open()
    await players.enter('Ann')
    await players.changeSettings(players.current().id, { theme: 'dark', lastGame: 'words-3' })
    await storage.savePlay('guest', playOf('open', ['WINE']))
    await win('a')
    expect(folder.names()).toEqual(before)
    for (const name of ['settings.json', 'playing.json', 'history.jsonl'])
      expect(folder.read(name)).not.toMatch(/"format": ?[^ 1]/)
  })
})

describe('a folder of format 2', () => {
  test('opens whole, and each record is written back in its format', async () => {
    const folder = copyOf('format-2')
    const run = await folder.open()
    const records = await recordsIn(run)
    expect(run.notices).toEqual([])
    expect(
      records.map((record) => [JSON.parse(makeLine(record)).format, record.round]),
    ).toMatchObject([
      [1, { secret: 'THIS' }],
      [2, { given: ['043', '381', '487', '354'] }],
      [2, { secret: 'ELEPHANT' }],
      [2, { secret: 'NIÑO' }],
      [2, { setup: { easyPins: true } }],
      [2, { origin: 'daily', day: '2026-03-01' }],
      [2, { setup: { list: 'Casa' } }],
      [1, { secret: 'CAT' }],
      [1, { secret: 'CAT' }],
    ])
    const { player, plays, settings } = run.storage.profile()
    expect(Object.keys(plays).sort()).toEqual([
      'colours-classic',
      'list|Casa',
      'puzzle-colours',
      'words-3',
      'words-5|en|2026-03-02',
      'words-6',
      'words-7',
    ])
    expect(settings).toMatchObject({ lastGame: 'words-7', easyPins: false })
    const { lessons, lists, matches } = run.storage.progress.of(player.id)
    expect([lessons, lists.Casa.attempts.length, Object.values(matches)]).toEqual([
      { pins: true },
      1,
      [{ won: 1, lost: 0 }],
    ])
    const [{ list }] = await listsIn(folder)
    expect(list.details['NIÑO']).toEqual({ written: 'el niño', meaning: 'child' })
  })

  test('leaves in the files of 1.0 only what 1.0 knows', async () => {
    const { player, plays, settings } = (await copyOf('format-2').open()).storage.profile()
    const folder = makeFolder()
    const { storage, players } = await folder.open()
    await players.add([player])
    await players.changeSettings(player.id, { ...settings, useEveryClue: true })
    for (const play of Object.values(plays)) await storage.savePlay(player.id, play)
    await storage.saveBag(player.id, 'long', { seed: 1, last: 'ELEPHANT' })

    const playing = JSON.parse(folder.read('playing.json'))
    expect([playing.plays.map(({ play }) => play.setup.game), playing.bags]).toEqual([
      ['words-6'],
      [],
    ])
    const stored = Object.entries(JSON.parse(folder.read('settings.json')).players[1].settings)
    expect(stored.filter(([name, value]) => !isFormat1.setting(name, value))).toEqual([])
    const next = (await folder.open()).storage
    expect(next.plays.of(player.id)).toEqual({
      plays,
      bags: { long: { seed: 1, last: 'ELEPHANT' } },
    })
    expect(next.players.settingsOf(player.id)).toEqual({ ...settings, useEveryClue: true })
  })
})

describe('what is well-formed, but of an unknown kind,', () => {
  const format2 = lineOf('x').replace('"format":1', '"format":2')

  test.each([
    ['a game in format 1', lineOf('x').replace('words-4', 'chess-960')],
    ['a game in format 2', format2.replace('words-4', 'chess-960')],
    ['a kind of record', format2.replace('"played"', '"tournament"')],
    ['a field', format2.replace('"secret"', '"handicap":2,"secret"')],
  ])('such as %s, is kept, not counted and mentioned once', async (_name, line) => {
    const folder = makeFolder()
    folder.write('history.jsonl', `${lineOf('a')}${line}torn\n`)
    const run = await folder.open()
    expect(run.told()).toEqual(['data.damaged.history', 'data.unknownKinds'])
    expect(await idsIn(run)).toEqual(['a'])
    await run.history.remove(() => true)
    expect([(await folder.open()).notices, folder.read('history.jsonl')]).toEqual([[], line])
  })

  test('stops neither statistics nor export where the cache covers it', async () => {
    const folder = makeFolder()
    const lines = makeHistory(WORTH_CACHING, 100).map(makeLine)
    folder.write('history.jsonl', lineOf('x').replace('words-4', 'chess') + lines.join(''))
    await new LoadedHistory(await folder.open()).saveCache()
    const run = await folder.open()
    expect((await run.history.file.cache.checked()).unknownLines).toEqual([1])
    expect((await new LoadedHistory(run).entries()).value).toHaveLength(WORTH_CACHING)
    expect(await exported(folder, run)).toMatchObject({ count: WORTH_CACHING, leftOut: 1 })
  })

  test('outlasts the saving of games, settings and progress', async () => {
    const folder = makeFolder()
    const unknown = {
      'more-playing.json': { kind: 'play', key: 'words-4', value: { board: 'hexagonal' } },
      'more-settings.json': { kind: 'setting', key: 'theme', value: 'neon' },
      'progress.json': { kind: 'medals', key: 'gold', value: 3 },
    }
    for (const [name, entry] of Object.entries(unknown))
      folder.write(name, JSON.stringify({ format: 2, entries: [{ playerId: 'guest', ...entry }] }))
    const { storage, players, notices } = await folder.open()
    expect(notices).toEqual([{ key: 'data.unknownKinds', values: { count: 3 } }])
    expect([storage.profile().settings.theme, storage.profile().plays]).toEqual(['system', {}])
    await storage.savePlay('guest', playOf('r', ['WINE'], { pointsToWin: 3 }))
    await players.changeSettings('guest', { lastGame: 'words-8' })
    await storage.saveProgress('guest', { topic: 'lessons', key: 'a', value: true })
    for (const [name, entry] of Object.entries(unknown))
      expect(JSON.parse(folder.read(name)).entries).toMatchObject([entry, {}])
    expect((await folder.open()).notices).toEqual([])
  })
})
