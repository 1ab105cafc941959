// The data folder as people treat it: on a stick, in an editor, under a virus scanner.
import iconv from 'iconv-lite'
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { listsFolder, saveList } from '../../../../src/main/lists/store'
import { LoadedHistory } from '../../../../src/main/stats/loaded-history'
import { writeAtomically } from '../../../../src/main/storage/files'
import { logError } from '../../../../src/main/storage/log'
import { lineOf, playOf } from './samples'
import { idsIn, makeFolder, recordsIn } from './support'

/** `holds` is how many more reads of settings.json find it held. */
const disk = vi.hoisted(() => ({ holds: 0, afterAccess: () => {} }))

vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>()
  const readFile = (path: string) =>
    /\Wdata\Wsettings\.json$/.test(path) && disk.holds-- > 0
      ? Promise.reject(Object.assign(new Error('busy'), { code: 'EBUSY' }))
      : fs.readFile(path)
  const access = (path: string, mode?: number) => fs.access(path, mode).then(disk.afterAccess)
  return { ...fs, readFile, access }
})

afterEach(() => void Object.assign(disk, { holds: 0, afterAccess: () => {} }))

describe('a stick that is pulled', () => {
  async function pulled() {
    const folder = makeFolder()
    folder.write('history.jsonl', lineOf('old'))
    const run = await folder.open()
    renameSync(folder.data, `${folder.data}-away`)
    return { ...run, folder, plugIn: () => renameSync(`${folder.data}-away`, folder.data) }
  }

  test('is told, and a result goes home when the stick is back', async () => {
    const { folder, plugIn, win, storage, told, history, players } = await pulled()
    const statistics = new LoadedHistory({ history, players })
    await win('a')
    await statistics.entries()
    expect(told()).toEqual(['data.folderGone', 'data.resultWaits'])
    expect(readFileSync(join(folder.local, 'unwritten.jsonl'), 'utf8')).toBe(lineOf('a'))

    plugIn()
    await storage.saveTheRest()
    expect(told().at(-1)).toBe('data.savedAgain')
    expect(folder.read('history.jsonl')).toBe(lineOf('old') + lineOf('a'))
    expect(readdirSync(folder.local)).toEqual([])
    expect((await statistics.entries()).value).toHaveLength(2)
  })

  test('gets its result at a later start', async () => {
    const { folder, plugIn, win } = await pulled()
    await win('a')
    plugIn()
    await folder.open()
    expect(folder.read('history.jsonl')).toBe(lineOf('old') + lineOf('a'))
  })

  test('in the middle of a save is not replaced by a new folder', async () => {
    const { data, path, write } = makeFolder()
    write('playing.json', 'old')
    disk.afterAccess = () => renameSync(data, `${data}-away`)
    await expect(writeAtomically(path('playing.json'), 'new')).rejects.toThrow('ENOENT')
    expect(existsSync(data)).toBe(false)
  })

  test('is not replaced by a new folder, whatever is saved', async () => {
    const { folder, storage, players, history } = await pulled()
    await players.enter('Ann')
    await storage.savePlay('guest', playOf('r', ['WINE']))
    await storage.saveProgress('guest', { topic: 'lessons', key: 'a', value: true })
    await history.remove(() => true)
    await logError(folder, 'an error')
    const list = { name: 'Pets', language: 'en', words: ['CAT'] }
    expect((await saveList(listsFolder(folder.data), list, 'merge')).ok).toBe(false)
    expect(existsSync(folder.data)).toBe(false)
  })
})

describe('a history that an editor has saved again', () => {
  const names = ['Zoë', 'Jürgen Weiß', 'Œdipe €', 'Núñez', 'É', 'Françoise’s']
  const text = names.map((name, id) => lineOf(`r${id}`, { id: `p${id}`, name })).join('')

  test.each([
    ['utf-16le', true],
    ['utf-16le', false],
    ['utf-16be', true],
    ['utf-8', true],
    ['windows-1252', false],
  ])('as %s (BOM: %s) is read whole, before and after it grows', async (encoding, addBOM) => {
    const folder = makeFolder()
    folder.write('history.jsonl', iconv.encode(text.replaceAll('\n', '\r\n'), encoding, { addBOM }))
    const run = await folder.open()
    const namesIn = async (run) => (await recordsIn(run)).map(({ playerName }) => playerName)
    expect(await namesIn(run)).toEqual(names)
    await run.win('new', undefined, { id: 'p9', name: '李娜' })
    const next = await folder.open()
    expect(await namesIn(next)).toEqual([...names, '李娜'])
    expect([run.notices, next.notices, folder.copies()]).toEqual([[], [], []])
  })

  test('as UTF-32 is left untouched, with the cause', async () => {
    const folder = makeFolder()
    const bytes = iconv.encode(text, 'utf-32le', { addBOM: true })
    folder.write('history.jsonl', bytes)
    const run = await folder.open()
    await run.win('a')
    expect(run.notices[0]).toMatchObject({ key: 'data.cannotRead', values: { cause: 'notText' } })
    expect(readFileSync(folder.path('history.jsonl')).equals(bytes)).toBe(true)
    expect(folder.read('unwritten.jsonl')).toBe(lineOf('a'))
  })
})

describe('settings that another program holds at the start', () => {
  async function heldFor(reads: number) {
    const folder = makeFolder()
    await (await folder.open()).players.enter('Ann')
    disk.holds = reads
    return { folder, ...(await folder.open()) }
  }

  test('for a moment are waited for', async () => {
    const { players, notices } = await heldFor(3)
    expect([players.current().name, notices]).toEqual(['Ann', []])
  })

  test('for longer are told, and are merged and saved once they are free', async () => {
    const { folder, players, notices, win } = await heldFor(11)
    expect(notices).toMatchObject([{ key: 'data.cannotRead', values: { cause: 'busy' } }])
    await players.enter('Bo')
    await win('a')
    const next = await folder.open()
    expect(next.players.list().map(({ name }) => name)).toEqual(['', 'Ann', 'Bo'])
    expect(await idsIn(next)).toEqual(['a'])
  })
})
