// Each step of saving a finished round fails in turn, as if the disk or the process had died there.
import { readFileSync, writeFileSync } from 'node:fs'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { GUEST } from '../../../../src/core/basics/players'
import { emptyDraft } from '../../../../src/core/game/draft'
import { standingOfPlay } from '../../../../src/core/game/modes'
import { recordOf } from '../../../../src/core/stats/record'
import { RETRY_MS } from '../../../../src/main/storage/saver'
import { SharedFile } from '../../../../src/main/storage/shared-file'
import { lineOf, playOf, wonPlay, wonRecord } from './samples'
import { idsIn, makeFolder } from './support'

const disk = vi.hoisted(() => ({
  /** Writes to paths that match fail for lack of space. An append gets half its text out first. */
  full: null as RegExp | null,
  bytesRead: 0,
}))

vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>()
  const noSpace = () => Object.assign(new Error('no space'), { code: 'ENOSPC' })
  return {
    ...fs,
    open: async (path: string, flags?: string) => {
      const file = await fs.open(path, flags)
      const read = file.read.bind(file) as (...args: unknown[]) => Promise<{ bytesRead: number }>
      return Object.assign(file, {
        read: async (...args: unknown[]) => {
          const result = await read(...args)
          disk.bytesRead += result.bytesRead
          return result
        },
        ...(disk.full?.test(path) && {
          appendFile: async (text: string) => {
            await file.write(text.slice(0, text.length / 2))
            throw noSpace()
          },
        }),
      })
    },
  }
})

vi.mock('atomically', async (original) => {
  const real = await original<typeof import('atomically')>()
  return {
    writeFile: (path: string, content: never, options: never) =>
      disk.full?.test(path)
        ? Promise.reject(Object.assign(new Error('no space'), { code: 'ENOSPC' }))
        : real.writeFile(path, content, options),
  }
})

afterEach(() => {
  disk.full = null
  vi.restoreAllMocks()
  vi.useRealTimers()
})

async function beforeTheWin() {
  const folder = makeFolder()
  folder.write('history.jsonl', lineOf('old'))
  const run = await folder.open()
  await run.storage.savePlay('guest', playOf('r1', ['WINE']))
  const win = () => run.storage.savePlay('guest', wonPlay('r1'), wonRecord('r1'))
  return { folder, ...run, win }
}

const openRound = { 'words-4': playOf('r1', ['WINE']) }

describe('a kill', () => {
  test('before the append leaves the round open, with its rows', async () => {
    const { folder } = await beforeTheWin()
    const next = await folder.open()
    expect(next.storage.profile().plays).toEqual(openRound)
    expect(await idsIn(next)).toEqual(['old'])
    expect(next.told()).toEqual([])
  })

  test.each([1, 12, 150, -2])('after %i bytes of the line lets it be won again', async (cut) => {
    const { folder } = await beforeTheWin()
    folder.write('history.jsonl', lineOf('old') + lineOf('r1').slice(0, cut))
    const next = await folder.open()
    expect(next.storage.profile().plays).toEqual(openRound)
    await next.storage.savePlay('guest', wonPlay('r1'), wonRecord('r1'))
    expect(next.told()).toEqual(['data.damaged.history'])
    expect(folder.read('history.jsonl')).toBe(lineOf('old') + lineOf('r1'))
  })

  test.each([
    ['before the clearing', lineOf('r1')],
    ['before the line break', lineOf('r1').trimEnd()],
    [
      'followed by a large import',
      lineOf('r1') + Array.from({ length: 900 }, (_, n) => lineOf(`i${n}`)).join(''),
    ],
  ])('%s does not bring the round back', async (_name, appended) => {
    const { folder } = await beforeTheWin()
    folder.write('history.jsonl', lineOf('old') + appended)
    const next = await folder.open()
    expect(next.storage.profile().plays).toEqual({})
    expect(JSON.parse(folder.read('playing.json')).plays).toEqual([])
    expect(folder.read('history.jsonl')).toBe(lineOf('old') + appended)
    expect(next.told()).toEqual([])
  })

  test('before the clearing lets a campaign go on from the level that was won', async () => {
    const folder = makeFolder()
    const round = { setup: { game: 'level-1-normal' }, secret: '12', origin: 'drawn' as const }
    const level = (...codes: string[]) =>
      playOf('r1', [], {
        setup: { game: 'campaign-normal' },
        round: { ...round, moves: codes.map((code) => ({ type: 'guess', code })) },
        draft: emptyDraft(2),
      })
    await (await folder.open()).storage.savePlay('guest', level('34'))
    const record = recordOf(level('34', '12'), GUEST)
    folder.write('history.jsonl', `${JSON.stringify({ format: 1, ...record })}\n`)
    const play = (await folder.open()).storage.profile().plays['campaign-normal']!
    expect(standingOfPlay(play)).toMatchObject({ next: 'level-2-normal', score: 917 })
  })

  test('after a waiting result was appended does not append it again', async () => {
    const folder = makeFolder()
    folder.write('history.jsonl', lineOf('r1'))
    folder.write('unwritten.jsonl', lineOf('r1') + lineOf('r2'))
    await folder.open()
    expect(folder.read('history.jsonl')).toBe(lineOf('r1') + lineOf('r2'))
    expect(folder.names()).not.toContain('unwritten.jsonl')
  })
})

test('the round is in the history before it is cleared', async () => {
  const { folder, win } = await beforeTheWin()
  const seen: string[] = []
  const save = SharedFile.prototype.save
  vi.spyOn(SharedFile.prototype, 'save').mockImplementation(function (this: SharedFile<unknown>) {
    if (this.path.endsWith('playing.json')) seen.push(folder.read('history.jsonl'))
    return save.call(this)
  })
  await win()
  expect([...new Set(seen)]).toEqual([lineOf('old') + lineOf('r1')])
})

test('a record that is sent twice is appended once', async () => {
  const { folder, win } = await beforeTheWin()
  await Promise.all([win(), win()])
  await win()
  expect(folder.read('history.jsonl')).toBe(lineOf('old') + lineOf('r1'))
})

describe('an append that fails mid-line', () => {
  test('is taken back, told once, counted meanwhile and tried again', async () => {
    const { folder, win, storage, notices, told } = await beforeTheWin()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    disk.full = /history\.jsonl/
    await win()
    await storage.saveTheRest()
    expect(folder.read('history.jsonl')).toBe(lineOf('old'))
    expect(await idsIn(storage)).toEqual(['old', 'r1'])
    expect(told()).toEqual(['data.cannotWrite', 'data.resultWaits'])
    expect(notices[0]?.values?.cause).toBe('full')

    disk.full = null
    vi.advanceTimersByTime(RETRY_MS)
    vi.useRealTimers()
    await expect.poll(() => told().at(-1), { timeout: 60_000 }).toBe('data.savedAgain')
    expect(folder.read('history.jsonl')).toBe(lineOf('old') + lineOf('r1'))
    expect(folder.names()).toEqual(['history.jsonl', 'playing.json', 'settings.json'])
  })

  test.each([
    ['beside the history', /history\.jsonl/],
    ['in the local folder', /data.(history|unwritten)/],
  ])('is kept %s across a restart', async (_place, full) => {
    const { folder, win } = await beforeTheWin()
    const playing = readFileSync(folder.path('playing.json'))
    disk.full = full
    await win()
    // On a full disk the clearing fails too.
    writeFileSync(folder.path('playing.json'), playing)
    const stillFull = await folder.open()
    expect(stillFull.storage.profile().plays).toEqual({})
    expect(await idsIn(stillFull)).toEqual(['old', 'r1'])

    disk.full = null
    await folder.open()
    await folder.open()
    expect(folder.read('history.jsonl')).toBe(lineOf('old') + lineOf('r1'))
  })

  test('and can be kept nowhere does not clear the round', async () => {
    const { folder, win, storage } = await beforeTheWin()
    disk.full = /\.jsonl/
    await win()
    expect(JSON.parse(folder.read('playing.json')).plays).toHaveLength(1)
    disk.full = null
    await storage.saveTheRest()
    expect(JSON.parse(folder.read('playing.json')).plays).toEqual([])
    expect(folder.read('history.jsonl')).toBe(lineOf('old') + lineOf('r1'))
  })
})

test('a clearing that fails is told, and made up for at the next start', async () => {
  const { folder, win, told } = await beforeTheWin()
  const error = { key: 'data.cannotWrite' } as const
  const save = vi.spyOn(SharedFile.prototype, 'save').mockResolvedValue({ ok: false, error })
  await win()
  expect(told()).toEqual(['data.cannotWrite'])
  save.mockRestore()
  const next = await folder.open()
  expect(next.storage.profile().plays).toEqual({})
  expect(await idsIn(next)).toEqual(['old', 'r1'])
})

test('many records are added all or not at all', async () => {
  const { folder, history } = await beforeTheWin()
  const before = folder.names()
  disk.full = /history\.jsonl/
  const added = await history.appendAll([wonRecord('a'), wonRecord('b')])
  expect(added).toMatchObject({ ok: false, error: { values: { cause: 'full' } } })
  expect(await idsIn({ history })).toEqual(['old'])
  expect(folder.names()).toEqual(before)
})

test('a damaged history is not mended until its copy is safe', async () => {
  const folder = makeFolder()
  folder.write('history.jsonl', `broken\n${lineOf('a')}`)
  disk.full = /damaged/
  expect((await folder.open()).told()).toEqual(['data.damaged.history'])
  expect(folder.read('history.jsonl')).toBe(`broken\n${lineOf('a')}`)
})

test('opening reads only the end of a long history', async () => {
  const folder = makeFolder()
  folder.write('history.jsonl', Array.from({ length: 5000 }, (_, n) => lineOf(`r${n}`)).join(''))
  const { storage } = await folder.open()
  await storage.savePlay('guest', playOf('open', ['WINE']))
  disk.bytesRead = 0
  await storage.open()
  expect(disk.bytesRead).toBeLessThan(65 * 1024)
})
