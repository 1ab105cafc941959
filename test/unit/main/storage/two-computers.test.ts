import fc from 'fast-check'
import { appendFileSync, cpSync, renameSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { LoadedHistory } from '../../../../src/main/stats/loaded-history'
import { findPlayed } from '../../../../src/main/stats/find-played'
import { Storage } from '../../../../src/main/storage/storage'
import { lineOf, playOf, wonRecord } from './samples'
import { idsIn, makeFolder, recordsIn } from './support'

const namesOf = ({ players }) => players.list().map(({ name }) => name)
const courseOf = ({ round }) => round.moves.map(({ code }) => code).join(' ')

async function twoComputers() {
  const folder = makeFolder()
  return { folder, desk: await folder.open('desk'), laptop: await folder.open('laptop') }
}

describe('two computers on one folder', () => {
  test('keep each other’s players, settings, open games and progress', async () => {
    const { folder, desk, laptop } = await twoComputers()
    for (const [{ players, storage }, name, theme] of [
      [desk, 'Ann', 'dark'],
      [laptop, 'Bo', 'light'],
    ]) {
      await players.enter(name)
      const { id } = players.current()
      await players.changeSettings(id, { theme, lastGame: 'words-8' })
      await storage.savePlay(id, playOf(name, ['WINE']))
      await storage.saveProgress('guest', { topic: 'lessons', key: name, value: true })
    }
    await desk.storage.savePlacement({ x: 0, y: 0, width: 900, height: 800, maximized: false })
    expect([namesOf(desk), desk.players.current().name]).toEqual([['', 'Ann', 'Bo'], 'Ann'])

    const { players, storage, notices } = await folder.open()
    const found = players.list().map(({ id }) => {
      const { theme, lastGame } = players.settingsOf(id)
      return [theme, lastGame, storage.plays.of(id).plays['words-4']?.roundId]
    })
    expect(found.slice(1)).toEqual([
      ['dark', 'words-8', 'Ann'],
      ['light', 'words-8', 'Bo'],
    ])
    expect(storage.progress.of('guest').lessons).toEqual({ Ann: true, Bo: true })
    expect(notices).toEqual([])
  })

  test('do not bring back a player or a game that the other has removed or finished', async () => {
    const folder = makeFolder()
    const desk = await folder.open('desk')
    await desk.storage.savePlay('guest', playOf('r', ['WINE']))
    await desk.players.add([{ id: 'p1', name: 'Ann' }])
    const laptop = await folder.open('laptop')
    await desk.win('r')
    await desk.storage.removePlayer('p1')
    await laptop.players.enter('Bo')
    await laptop.storage.savePlay(laptop.players.current().id, playOf('other', ['WINE']))
    const next = await folder.open()
    expect([namesOf(next), next.storage.plays.of('guest').plays]).toEqual([['', 'Bo'], {}])
  })

  test.each([{}, { easyPins: true }])(
    'lose no open game %j to a board without a guess',
    async (more) => {
      const { folder, desk, laptop } = await twoComputers()
      const [begun, untouched] = [playOf('begun', ['WINE']), playOf('untouched', [])]
      for (const { setup } of [begun, untouched]) Object.assign(setup, more)
      await desk.storage.savePlay('guest', begun)
      await laptop.storage.savePlay('guest', untouched)
      expect((await folder.open()).storage.profile().plays).toEqual({ 'words-4': begun })
      await desk.storage.savePlay('guest', untouched)
      expect((await folder.open()).storage.profile().plays).toEqual({ 'words-4': untouched })
    },
  )

  test('keep an open game when the other finishes another of its kind', async () => {
    const { folder, desk, laptop } = await twoComputers()
    await laptop.storage.savePlay('guest', playOf('won', ['WINE']))
    await desk.storage.savePlay('guest', playOf('open', ['WINE']))
    await laptop.win('won')
    expect((await folder.open()).storage.profile().plays['words-4'].roundId).toBe('open')
  })

  test('both count a round that they finish in different ways', async () => {
    const { folder, desk, laptop } = await twoComputers()
    const statistics = new LoadedHistory(laptop)
    await statistics.entries()
    await desk.win('r', ['WINE', 'THIS'])
    await laptop.win('r', ['WINE', 'PENS', 'THIS'])
    const entries = (await statistics.entries()).value
    expect(entries.map(({ guesses }) => guesses)).toEqual([2, 3])
    const { history } = await folder.open()
    const boards = await Promise.all(entries.map(({ id }) => findPlayed(history, id, () => {})))
    expect(boards.map(({ value }) => courseOf(value))).toEqual(['WINE THIS', 'WINE PENS THIS'])
  })

  test('lose no game that the other appends over, as on a network drive', async () => {
    const { folder, desk } = await twoComputers()
    await desk.win('a')
    const handle = await open(folder.path('history.jsonl'))
    await handle.close()
    const flush = vi.spyOn(Object.getPrototypeOf(handle), 'datasync')
    onTestFinished(() => flush.mockRestore())
    flush.mockImplementationOnce(() => folder.write('history.jsonl', lineOf('a') + lineOf('c')))
    await desk.win('b')
    expect([await idsIn(await folder.open()), desk.notices]).toEqual([['a', 'c', 'b'], []])
  })

  test('do not take a player whom only the history names for a removed one', async () => {
    const { desk, laptop } = await twoComputers()
    await laptop.players.enter('Bo')
    await laptop.win('a')
    const allGames = (await new LoadedHistory(desk).allGames()).value
    expect(allGames.playerOf(laptop.players.current().id)).toMatchObject({
      name: 'Bo',
      removed: false,
    })
  })

  test('lose no game that one adds while the other rewrites the history', async () => {
    const { folder, desk } = await twoComputers()
    await desk.win('a')
    const cleared = await desk.history.remove(() => {
      appendFileSync(folder.path('history.jsonl'), lineOf('b'))
      return true
    })
    expect(cleared.error.values.cause).toBe('busy')
    expect(await idsIn(desk)).toEqual(['a', 'b'])
  })
})

describe('a sync tool’s copy', () => {
  test.each([
    'history (conflicted copy 2026-03-01).jsonl',
    'history-LAPTOP.jsonl',
    'history.sync-conflict-20260301-101500-ABCDEFG.jsonl',
    'history 2.jsonl',
    'unwritten (1).jsonl',
  ])('%s gives its new games and their players, once, and is kept', async (file) => {
    const folder = makeFolder()
    const text = `${lineOf('a')}torn\n${lineOf('c', { id: 'p1', name: 'Ann' })}`
    folder.write('history.jsonl', lineOf('a') + lineOf('b'))
    await folder.open()
    folder.write(file, text)
    const run = await folder.open()
    expect(run.notices).toEqual([{ key: 'data.copyMerged', values: { count: 1, file } }])
    expect([await idsIn(run), namesOf(run)]).toEqual([
      ['a', 'b', 'c'],
      ['', 'Ann'],
    ])
    const again = await folder.open('laptop')
    expect([again.notices, await idsIn(again), folder.read(file)]).toEqual([
      [],
      ['a', 'b', 'c'],
      text,
    ])
  })

  test('does not bring back games that were cleared', async () => {
    const folder = makeFolder()
    folder.write('history.jsonl', lineOf('a'))
    await (await folder.open()).history.remove(() => true)
    folder.write('history-LAPTOP.jsonl', lineOf('a') + lineOf('b'))
    expect(await idsIn(await folder.open())).toEqual(['b'])
  })

  test('of the settings or the progress gives the players and values that are missing', async () => {
    const [folder, other] = [makeFolder(), makeFolder()]
    const [here, there] = [await folder.open(), await other.open()]
    const learn = ({ storage }, key, value) =>
      storage.saveProgress('guest', { topic: 'lessons', key, value })
    await here.players.add([{ id: 'p1', name: 'Gone' }])
    await here.storage.removePlayer('p1')
    await learn(here, 'both', true)
    await there.players.add([{ id: 'p1', name: 'Gone' }])
    await there.players.enter('Bo')
    await there.players.changeSettings(there.players.current().id, { theme: 'dark' })
    await learn(there, 'both', false)
    await learn(there, 'there', true)
    for (const name of ['settings', 'progress'])
      cpSync(other.path(`${name}.json`), folder.path(`${name}-LAPTOP.json`))
    await folder.open()
    const { players, storage } = await folder.open()
    expect(namesOf({ players })).toEqual(['', 'Bo'])
    expect(players.settingsOf(players.list()[1].id).theme).toBe('dark')
    expect(storage.progress.of('guest').lessons).toEqual({ both: true, there: true })
  })

  /** Both work apart, and the sync tool then puts the laptop's files beside the desk's. */
  async function syncedAfter(work: (desk, laptop) => Promise<unknown>) {
    const [folder, other] = [makeFolder(), makeFolder()]
    await work(await folder.open(), await other.open())
    for (const name of other.names())
      cpSync(other.path(name), folder.path(name.replace('.', ' 2.')))
    return folder
  }

  test('gives a new player’s open games and settings, before the window asks for them', async () => {
    const eased = playOf('eased', ['WINE'])
    eased.setup.easyPins = true
    const folder = await syncedAfter(async (desk, { players, storage }) => {
      await desk.storage.savePlay('guest', playOf('desk', ['WINE']))
      await players.changeSettings('guest', { useEveryClue: true })
      await storage.savePlay('guest', playOf('laptop', ['PENS']))
      for (const play of [playOf('plain', ['WINE']), eased]) {
        await players.enter(play.roundId)
        await storage.savePlay(players.current().id, play)
      }
    })
    const storage = new Storage(folder.data, folder.local)
    await storage.open()
    await storage.saveTheRest()
    for (const { players, plays } of [storage, (await folder.open()).storage]) {
      const found = players
        .list()
        .map(({ id }) => [
          plays.of(id).plays['words-4'].roundId,
          players.settingsOf(id).useEveryClue,
        ])
      expect(found).toEqual([
        ['desk', false],
        ['plain', true],
        ['eased', true],
      ])
    }
  })

  test.each([
    ['takes the place of a game without a guess', playOf('fresh', []), 2],
    ['takes the place of its earlier state', playOf('r', ['WINE']), 2],
    ['leaves its later state', playOf('r', ['WINE', 'PENS', 'CART']), 3],
  ])('of an open game %s', async (_name, atDesk, rows) => {
    const folder = await syncedAfter(async (desk, laptop) => {
      await desk.storage.savePlay('guest', atDesk)
      await laptop.storage.savePlay('guest', playOf('r', ['WINE', 'PENS']))
    })
    const { roundId, round } = (await folder.open()).storage.profile().plays['words-4']
    expect([roundId, round.moves.length]).toEqual(['r', rows])
  })

  test('does not open a game again that was finished long before', async () => {
    const folder = await syncedAfter(async (desk, laptop) => {
      await laptop.storage.savePlay('guest', playOf('r', ['WINE']))
      await desk.win('r')
      await desk.history.appendAll(Array.from({ length: 500 }, (_, at) => wonRecord(`w${at}`)))
      await desk.win('last')
    })
    expect((await folder.open()).storage.profile().plays).toEqual({})
  })
})

const STEPS = ['guess', 'guess', 'win', 'win', 'winBoth', 'player', 'import', 'restart'] as const
const ACCIDENTS = ['pull', 'conflict', 'tear'] as const
const anySteps = fc.array(
  fc.tuple(fc.constantFrom(...STEPS, ...ACCIDENTS), fc.constantFrom(0, 1)),
  { minLength: 5, maxLength: 16 },
)

test('in any order, every finished round counts exactly once', async () => {
  const property = fc.asyncProperty(anySteps, async (steps) => {
    const folder = makeFolder()
    const start = async (at: number) => {
      const run = await folder.open(`${at}`)
      const statistics = new LoadedHistory(run)
      await statistics.entries()
      return { ...run, statistics }
    }
    const computers = [await start(0), await start(1)]
    const [finished, names] = [[], ['']]
    /** Each ending has its own number of guesses, by which the statistics tell it from the others. */
    const ending = () => [...Array(finished.push(finished.length + 1) - 1).fill('WINE'), 'THIS']
    const over = [new Set(), new Set()]
    // Both take up the same saved round whenever there is one.
    const roundOf = (at: number, number: number) => {
      const saved = computers[at].storage.profile().plays['words-4']?.roundId
      return saved && !over[at].has(saved) ? saved : `r${number}`
    }
    const win = (at: number, number: number) => {
      const id = roundOf(at, number)
      over[at].add(id)
      return computers[at].win(id, ending())
    }

    for (const [number, [step, at]] of steps.entries()) {
      const { storage, players, history } = computers[at]
      if (step === 'guess')
        await storage.savePlay(players.current().id, playOf(roundOf(at, number), ['WINE']))
      if (step === 'win') await win(at, number)
      if (step === 'winBoth') await Promise.all([win(at, number), win(1 - at, number)])
      if (step === 'player') await players.enter(names[names.push(`Player ${number}`) - 1])
      if (step === 'restart') computers[at] = await start(at)
      if (step === 'import') {
        const { round } = playOf('', ending())
        await history.appendAll([{ ...wonRecord(`i${number}`), round }])
      }
      if (step === 'tear') appendFileSync(folder.path('history.jsonl'), '{"format":1,"ki')
      if (step === 'pull') {
        renameSync(folder.data, `${folder.data}-pulled`)
        await win(at, number)
        renameSync(`${folder.data}-pulled`, folder.data)
      }
      if (step === 'conflict') {
        // This computer's version loses, and is left beside the one that lacks its game.
        appendFileSync(folder.path('history.jsonl'), '')
        const theirs = folder.read('history.jsonl')
        await win(at, number)
        renameSync(folder.path('history.jsonl'), folder.path(`history (${number}).jsonl`))
        folder.write('history.jsonl', theirs)
      }
    }

    for (const { storage } of computers) await storage.saveTheRest()
    for (const at of [0, 1]) await start(at)
    const last = await start(2)
    const counted = (await recordsIn(last)).map(({ round }) => round.moves.length)
    expect(counted.sort((a, b) => a - b)).toEqual(finished)
    for (const { statistics } of [...computers, last]) {
      const shown = (await statistics.entries()).value.map(({ guesses }) => guesses)
      expect(shown.sort((a, b) => a - b)).toEqual(finished)
    }
    expect(namesOf(last).sort()).toEqual(names.sort())
  })
  await fc.assert(property, { seed: 13, numRuns: 40 })
})
