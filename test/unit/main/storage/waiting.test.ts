// What cannot be written waits on this computer, and goes home.
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { filesIn, textIn } from '../../../../scripts/setup/logs'
import { clear } from '../../../../src/main/storage/clearing'
import { logError } from '../../../../src/main/storage/log'
import { RETRY_MS } from '../../../../src/main/storage/saver'
import { campaignAt, matchPoint, playOf } from './samples'
import { idsIn, kill, makeFolder } from './support'

const disk = vi.hoisted(() => ({ isReadOnly: /$^/ }))

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  const writeFileSync = (path, ...rest) => {
    if (disk.isReadOnly.test(path)) throw Object.assign(new Error(path), { code: 'EROFS' })
    fs.writeFileSync(path, ...rest)
  }
  return { ...fs, writeFileSync }
})

afterEach(() => {
  disk.isReadOnly = /$^/
  vi.restoreAllMocks()
  vi.useRealTimers()
})

/** One of every kind of thing that is stored. */
async function playOn({ storage, players, finish }) {
  await players.enter('Ann')
  const { id } = players.current()
  await finish(matchPoint('match', [id, 'guest']))
  await storage.settle(id, 'lesson', { lesson: { id: 'pins' } })
  await storage.savePlay(id, playOf('open', ['WINE']))
  await storage.listFiles.write('new.json', 'new')
}

async function expectAll(run) {
  const { player, plays } = run.storage.profile()
  expect([player.name, plays['words-4'].roundId, await idsIn(run)]).toEqual([
    'Ann',
    'open',
    ['match'],
  ])
  expect(await run.storage.facts(player.id)).toMatchObject({ match: [{}], lesson: [{}] })
  expect((await run.storage.listFiles.read('new.json', 99)).value).toBe('new')
}

describe('a stick that is pulled', () => {
  async function pulled() {
    const folder = makeFolder()
    folder.write('wordlists/pets.json', 'pets')
    const run = await folder.open()
    const away = `${folder.data}-away`
    renameSync(folder.data, away)
    await playOn(run)
    return {
      run,
      folder,
      away,
      waiting: () => readdirSync(join(run.storage.folders.home, 'waiting')),
    }
  }

  test('is told and not made anew; all plays on, and goes home when it is back', async () => {
    const { run, folder, away, waiting } = await pulled()
    const { storage } = run
    await expectAll(run)
    expect((await storage.listFiles.names()).value).toEqual(['pets.json', 'new.json'])
    expect((await storage.listFiles.read('pets.json', 99)).value).toBe('pets')
    expect((await clear(run.history, () => true)).error.key).toBe('data.folderGone')
    await logError(storage.folders, 'an error')
    expect([existsSync(folder.data), storage.isSafe]).toEqual([false, true])

    renameSync(away, folder.data)
    await storage.saveTheRest()
    expect(run.told()).toEqual(['data.folderGone', 'data.resultWaits', 'data.savedAgain'])
    expect(waiting()).toEqual([])
    await expectAll(await folder.open('elsewhere'))
  })

  test('leaves a list in play that was opened with the first board', async () => {
    const folder = makeFolder()
    folder.write('wordlists/pets.json', 'pets')
    const { listFiles } = (await folder.open('', { looks: false })).storage
    await listFiles.names()
    renameSync(folder.data, `${folder.data}-away`)
    expect((await listFiles.names()).value).toEqual(['pets.json'])
    expect((await listFiles.read('pets.json', 99)).value).toBe('pets')
  })

  test('gets it all at a later start, under another letter', async () => {
    const { run, folder, away, waiting } = await pulled()
    run.storage.close()
    const next = await folder.open('', { at: away })
    expect([next.storage.strays(), waiting()]).toEqual([[], []])
    await expectAll(await folder.open('elsewhere', { at: away }))
    next.storage.close()
    expect(readdirSync(next.own('')).sort()).toEqual(['results.jsonl', 'state.json'])
  })

  test('is not taken for a copy of it in the same place, of which the player is asked once', async () => {
    const folder = makeFolder()
    ;(await folder.open()).storage.close()
    const [other, away] = [`${folder.data}-other`, `${folder.data}-away`]
    cpSync(folder.data, other, { recursive: true })
    const run = await folder.open()
    renameSync(folder.data, away)
    renameSync(other, folder.data)
    await playOn(run)
    const { storage } = await folder.open()
    const [stray] = storage.strays()
    expect(stray).toMatchObject({ folder: folder.data, players: ['', 'Ann'], games: 1 })
    await storage.answerStray(stray.id, false)
    expect([(await folder.open()).storage.strays(), filesIn(folder.data, '.jsonl')]).toEqual([
      [],
      [],
    ])
    await expectAll(await folder.open('', { at: away }))
  })

  test('keeps a list that was changed on it meanwhile beside the waiting one', async () => {
    const { run, folder, away } = await pulled()
    await run.storage.listFiles.write('pets.json', 'ours')
    renameSync(away, folder.data)
    folder.write('wordlists/pets.json', 'theirs')
    await run.storage.saveTheRest()
    const texts = (await run.storage.listFiles.contents()).map(([, bytes]) => `${bytes}`)
    expect(texts.sort()).toEqual(['new', 'ours', 'theirs'])
  })
})

describe('a folder that takes no token', () => {
  async function readOnly() {
    const folder = makeFolder()
    disk.isReadOnly = /run-/
    const run = await folder.open()
    expect(run.notices).toMatchObject([{ key: 'data.cannotWrite', values: { cause: 'readOnly' } }])
    await playOn(run)
    void kill(run.storage)
    return folder
  }

  test('has its data at each start, and gets it once it can be written', async () => {
    const folder = await readOnly()
    const second = await folder.open()
    await expectAll(second)
    void kill(second.storage)
    disk.isReadOnly = /$^/
    await folder.open()
    await expectAll(await folder.open('elsewhere'))
  })

  test('is not known in a copy, which gets the data if the player says so', async () => {
    const folder = await readOnly()
    disk.isReadOnly = /$^/
    const at = `${folder.data}-copy`
    cpSync(folder.data, at, { recursive: true })
    const run = await folder.open('', { at })
    expect(await idsIn(run)).toEqual([])
    await run.storage.answerStray(run.storage.strays()[0].id, true)
    await expectAll(await folder.open('elsewhere', { at }))
  })
})

test('an append that a full disk cuts short is taken back, and tried again', async () => {
  const folder = makeFolder()
  const run = await folder.open()
  await run.win('a')
  const handle = await open(run.own('results.jsonl'))
  await handle.close()
  vi.spyOn(Object.getPrototypeOf(handle), 'appendFile').mockImplementationOnce(
    async function (text) {
      await this.write(text.slice(0, 50))
      throw Object.assign(new Error('full'), { code: 'ENOSPC' })
    },
  )
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  await run.win('b')
  expect(textIn(folder.data, '.jsonl').split('\n')).toEqual([expect.any(String), ''])
  vi.advanceTimersByTime(RETRY_MS)
  vi.useRealTimers()
  await expect.poll(run.told).toEqual(['data.cannotWrite', 'data.resultWaits', 'data.savedAgain'])
  expect(await idsIn(await folder.open('elsewhere'))).toEqual(['a', 'b'])
})

test('a file that another program holds for a moment is waited for, in silence', async () => {
  const { win, own, notices, history } = await makeFolder().open()
  await win('a')
  const handle = await open(own('results.jsonl'))
  await handle.close()
  const busy = Object.assign(new Error('busy'), { code: 'EBUSY' })
  vi.spyOn(Object.getPrototypeOf(handle), 'appendFile').mockRejectedValueOnce(busy)
  await win('b')
  expect([notices, history.pending]).toEqual([[], []])
})

test('a result that can be kept nowhere is not safe, and does not clear its round', async () => {
  const folder = makeFolder()
  const { storage, win, own } = await folder.open()
  await storage.savePlay('guest', playOf('r', ['WINE']))
  mkdirSync(own('results.jsonl'))
  cpSync(own('state.json'), join(storage.folders.home, 'waiting'))
  await win('r')
  expect(storage.isSafe).toBe(false)
  rmSync(own('results.jsonl'), { recursive: true })
  expect((await folder.open()).storage.profile().plays['words-4'].round.moves).toHaveLength(1)
})

describe('a kill between the append and the state', () => {
  async function killedAfter(open, finished) {
    const folder = makeFolder()
    const { storage, finish } = await folder.open()
    await storage.savePlay('guest', open)
    // The token's write and the append get through.
    await Promise.race([kill(storage, 2), finish(finished)])
    expect(textIn(folder.data, 'state.json')).toContain(JSON.stringify(open.round))
    return (await folder.open('', { looks: false })).storage
  }

  test('at the match point leaves the match won, and over by the first board', async () => {
    const players = ['guest', 'rival']
    const storage = await killedAfter(matchPoint('r', players, []), matchPoint('r', players))
    expect([storage.profile().plays, (await storage.facts('rival')).match.length]).toEqual([{}, 1])
  })

  test('lets a campaign go on from the level that was won', async () => {
    const storage = await killedAfter(campaignAt(2, 'r', false), campaignAt(2, 'r', true))
    expect(storage.profile().plays['campaign-normal']).toEqual(campaignAt(2, 'r', true))
  })
})

test('a round or a stopped match that is sent twice is written once', async () => {
  const folder = makeFolder()
  const { storage, win } = await folder.open()
  const stopped = { ...matchPoint('m', ['guest', 'rival']), stopped: true }
  delete stopped.mode.pointsToWin
  await Promise.all([
    win('a'),
    win('a'),
    storage.savePlay('guest', stopped),
    storage.savePlay('guest', stopped),
  ])
  expect(textIn(folder.data, '.jsonl').match(/(?<="kind":")(played|settled)/g)).toEqual([
    'played',
    'settled',
  ])
})
