// What only Windows does. `npm run wine` runs these on Linux.
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { loadTranslator } from '../../../../src/core/text/languages'
import { exportHistory } from '../../../../src/main/stats/export'
import { makeFolder as makeDataFolder } from '../../../../src/main/disk/files'
import { findFolders, portableExeFolder } from '../../../../src/main/storage/folders'
import { makeFolder } from './support'

vi.mock('electron', () => ({ app: { getPath: () => process.cwd(), setPath: () => {} } }))

afterEach(() => vi.unstubAllEnvs())

/** libuv's flag for opening a file and sharing it with nobody. */
const EXCLUSIVE = 0x1000_0000

test.each([
  ['E:', 'E:\\'],
  ['E:\\Games', 'E:\\Games'],
])('the .exe in %s works in %s', (given, folder) => {
  vi.stubEnv('PORTABLE_EXECUTABLE_DIR', given)
  expect(portableExeFolder()).toBe(folder)
})

describe.runIf(process.platform === 'win32')('on Windows', () => {
  test('a drive’s root can be the data folder, and a missing drive is named', () => {
    const { root } = parse(makeFolder().data)
    expect(findFolders(root).value.data).toBe(root)
    expect(() => makeDataFolder(root)).not.toThrow()
    expect(findFolders('Q:\\data').error).toEqual({ key: 'data.noDrive', values: { path: 'Q:\\' } })
  })

  test('an export over a file that Excel holds says so, and leaves it', async () => {
    const folder = makeFolder()
    const run = await folder.open()
    const path = join(folder.local, 'games.csv')
    writeFileSync(path, 'old')
    const held = openSync(path, EXCLUSIVE)
    const { error } = await exportHistory({ ...run, dataFolder: folder.data }, path, ',')
    closeSync(held)
    const t = await loadTranslator('en')
    expect(t(error.key, error.values)).toBe(`Cannot write ${path}: it is open in another program.`)
    expect(readFileSync(path, 'utf8')).toBe('old')
    expect(readdirSync(folder.local).filter((name) => name.includes('csv'))).toEqual(['games.csv'])
  })

  test('settings that are held at the start are merged and saved once they are free', async () => {
    const folder = makeFolder()
    const first = await folder.open()
    await first.players.enter('Ann')
    const held = openSync(first.own('state.json'), EXCLUSIVE)
    const { players, notices } = await folder.open()
    closeSync(held)
    await players.enter('Bo')
    expect(notices[0].values.cause).toBe('busy')
    expect((await folder.open()).players.list().map(({ name }) => name)).toEqual(['', 'Ann', 'Bo'])
  })

  test('a result waits while another program holds the history', async () => {
    const folder = makeFolder()
    const { win, notices, storage, own } = await folder.open()
    await win('a')
    const held = openSync(own('results.jsonl'), EXCLUSIVE)
    await win('b')
    closeSync(held)
    await storage.saveTheRest()
    expect(notices[0].values.cause).toBe('busy')
    expect(readFileSync(own('results.jsonl'), 'utf8').match(/(?<="id":")\w/g)).toEqual(['a', 'b'])
  })
})
