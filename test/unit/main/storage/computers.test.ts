// Computers that each have a copy of one folder, between which a sync tool carries files.
import fc from 'fast-check'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { textIn } from '../../../../scripts/setup/logs'
import { setupKey } from '../../../../src/core/game/setup'
import { matchRecords } from '../../../../src/core/stats/matches'
import { findPlayed } from '../../../../src/main/stats/find-played'
import { LoadedHistory } from '../../../../src/main/stats/loaded-history'
import { bring } from '../../../../src/main/storage/bring'
import { clear, findBackups, restore } from '../../../../src/main/storage/clearing'
import { FEW_COMPUTERS } from '../../../../src/main/storage/sources'
import { campaignAt, matchPoint, playOf, wonRecord } from './samples'
import { idsIn, kill, makeFolder, recordsIn } from './support'

afterEach(() => void vi.useRealTimers())

const namesOf = ({ players }) => players.list().map(({ name }) => name)
const openGame = ({ storage }, slot = 'words-4') => storage.profile().plays[slot]

/** Carries the files that the first has written. Where `how` says so, one is late or is a copy. */
function carry(from, to, how = (_file: string) => 'whole') {
  const [source, target] = [from, to].map(({ storage }) => storage.folder)
  for (const part of [join('computers', source.computer), 'backups']) {
    const folder = join(source.path, part)
    for (const name of existsSync(folder)
      ? readdirSync(folder).filter((it) => /\.jsonl?$/.test(it))
      : []) {
      const way = how(name)
      const path = join(target.path, part, way === 'copy' ? name.replace('.', ' (copy).') : name)
      mkdirSync(dirname(path), { recursive: true })
      if (way !== 'late' && !(way === 'copy' && part === 'backups'))
        cpSync(join(folder, name), path)
    }
  }
}

async function twoComputers() {
  const folders = [makeFolder(), makeFolder()]
  const [desk, laptop] = [await folders[0].open(), await folders[1].open()]
  async function sync() {
    carry(desk, laptop)
    carry(laptop, desk)
    for (const { storage } of [desk, laptop]) await storage.look()
  }
  return { desk, laptop, sync, restartDesk: () => folders[0].open() }
}

describe('after a sync', () => {
  test('one player’s clearing holds, takes nobody else’s games, and can be undone anywhere', async () => {
    const { desk, laptop, sync } = await twoComputers()
    for (const { players } of [desk, laptop]) await players.enter('Ann')
    const ann = desk.players.current()
    await desk.win('ann-1')
    await desk.finish(matchPoint('ann-2', [ann.id, 'guest']))
    await sync()
    await laptop.players.enter('Ben')
    for (const id of ['ben-1', 'ben-2', 'ben-3']) await laptop.win(id)
    await clear(laptop.history, ({ playerId }) => playerId === ann.id)
    await desk.win('ann-3')
    await sync()
    for (const run of [desk, laptop]) {
      expect(await idsIn(run)).toEqual(['ann-3', 'ben-1', 'ben-2', 'ben-3'])
      expect(matchRecords(await run.storage.facts(ann.id), ann.id).guest).toEqual({
        won: 1,
        lost: 0,
      })
    }
    expect(readFileSync(desk.own('results.jsonl'), 'utf8').match(/"secret"/g)).toHaveLength(1)

    const [backup] = (await findBackups(desk.history)).value
    expect(backup).toMatchObject({ count: 2, players: [ann] })
    expect((await restore(desk.history, backup.file)).value).toBe(2)
    await sync()
    expect(await idsIn(laptop)).toHaveLength(6)
    expect((await findBackups(laptop.history)).value).toEqual([])
    expect((await laptop.storage.facts(ann.id)).match).toHaveLength(1)
  })

  test('an open window hears of what has arrived, and only then', async () => {
    const { desk, laptop, sync } = await twoComputers()
    const heard = (desk.storage.onArrival = vi.fn())
    await desk.win('own')
    await desk.storage.look()
    expect(heard).not.toHaveBeenCalled()
    await laptop.storage.settle('guest', 'l', { lesson: { id: 'pins' } })
    await sync()
    expect([heard.mock.calls.length, (await desk.storage.facts('guest')).lesson.length]).toEqual([
      1, 1,
    ])
  })

  test.each(['state.json', 'none'])('a completed campaign is over, with %s late', async (late) => {
    const { desk, laptop, sync } = await twoComputers()
    for (const level of [1, 2]) await desk.finish(campaignAt(level, `d${level}`, true))
    await sync()
    for (const level of [3, 4, 5]) await laptop.finish(campaignAt(level, `l${level}`, true))
    carry(laptop, desk, (name) => (name === late ? 'late' : 'whole'))
    await desk.storage.look()
    // Its window saves once more, as its clock has run.
    await desk.storage.savePlay('guest', { ...campaignAt(2, 'd2', true), seriesMs: 99_000 })
    expect(desk.storage.profile().plays).toEqual({})
  })

  test('a campaign is over also where its last level was dealt anew', async () => {
    const { desk, laptop, sync } = await twoComputers()
    await desk.storage.savePlay('guest', campaignAt(5, 'desk', false))
    await laptop.finish(campaignAt(5, 'laptop', true))
    await sync()
    expect(desk.storage.profile().plays).toEqual({})
  })

  test('a campaign that both have played on counts each level once', async () => {
    const { desk, laptop, sync } = await twoComputers()
    for (const level of [1, 2, 3, 4, 5]) await desk.finish(campaignAt(level, `d${level}`, true))
    for (const level of [3, 4, 5]) await laptop.finish(campaignAt(level, `l${level}`, true))
    await sync()
    const bests = (await new LoadedHistory(desk).allGames()).of('guest').bests()
    expect(bests[setupKey({ game: 'campaign-normal' })]).toEqual({ guesses: 5, score: 15_000 })
  })

  test('marks outlast a fresh board, but not one that the player asks for', async () => {
    const { desk, laptop, sync, restartDesk } = await twoComputers()
    const marked = playOf('marked', [], { notes: { E: 'out' } })
    await laptop.storage.savePlay('guest', marked)
    await desk.storage.savePlay('guest', playOf('fresh', []))
    await sync()
    await desk.storage.savePlay('guest', playOf('fresh', []))
    expect([openGame(desk), openGame(await restartDesk())]).toEqual([marked, marked])
    await desk.storage.savePlay('guest', marked)
    await desk.storage.savePlay('guest', playOf('asked', []))
    await sync()
    expect(openGame(laptop).roundId).toBe('asked')
  })

  test('of two games begun in one slot, one waits for the other to end', async () => {
    const { desk, laptop, sync } = await twoComputers()
    await desk.storage.savePlay('guest', playOf('desk', ['WINE']))
    await laptop.storage.savePlay('guest', playOf('laptop', ['PENS']))
    await sync()
    expect([openGame(desk).roundId, openGame(laptop).roundId]).toEqual(['desk', 'laptop'])
    await desk.win('desk')
    await desk.storage.savePlay('guest', playOf('next', []))
    expect(openGame(desk).roundId).toBe('laptop')
  })

  test('a round that both have finished in different ways counts twice, also through an export', async () => {
    const { desk, laptop, sync } = await twoComputers()
    await desk.win('r', ['WINE', 'THIS'])
    await laptop.win('r', ['WINE', 'PENS', 'THIS'])
    await sync()
    const ids = await idsIn(desk)
    const boards = (await findPlayed(laptop.history, ids)).value
    expect(boards.map(({ round }) => round.moves.length).sort()).toEqual([2, 3])
    await desk.history.appendAll(boards)
    expect(await idsIn(desk)).toEqual(ids)
  })

  test('a name entered anew keeps the settings that it has elsewhere, whatever the clock', async () => {
    const { desk, laptop, sync } = await twoComputers()
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2099, 0) })
    await laptop.players.enter('Ann')
    const { id } = laptop.players.current()
    await laptop.players.changeSettings(id, { theme: 'dark', zoom: 2 })
    vi.setSystemTime(new Date(2001, 0))
    await desk.players.changeSettings('guest', { theme: 'light' })
    await desk.players.enter('ANN')
    await sync()
    await desk.players.changeSettings(id, { zoom: 1.5 })
    await sync()
    expect(laptop.players.settingsOf(id)).toMatchObject({ theme: 'dark', zoom: 1.5 })
    expect(namesOf(desk)).toEqual(namesOf(laptop))
  })
})

describe('among many computers', () => {
  /** Ann was last here, and her settings, her game and her rival come from two others. */
  async function school() {
    const folder = makeFolder()
    const there = await folder.open('there')
    await there.players.enter('Ann')
    const ann = there.players.current().id
    await there.players.changeSettings(ann, { speech: true })
    await (await folder.open('rival')).players.add([{ id: 'rival', name: 'Rival' }])
    await there.storage.savePlay(ann, matchPoint('m', [ann, 'rival'], ['WINE']))
    const write = (computer, state) =>
      folder.write(`computers/${computer}/state.json`, JSON.stringify({ format: 3, state }))
    for (let at = 0; at < FEW_COMPUTERS; at++)
      write(at, { [`players/p${at}`]: { value: { name: `Pupil ${at}`, since: at }, stamp: 0 } })
    const here = await folder.open()
    return { folder, here, ann, restart: () => folder.open('', { looks: false }) }
  }

  test('the first board reads only those that hold something of its player’s', async () => {
    const { here, restart } = await school()
    const run = await restart()
    const whole = here.storage.profile()
    expect(namesOf(run).sort()).toEqual(['', 'Ann', 'Rival'])
    expect({ ...run.storage.profile(), players: whole.players }).toEqual(whole)
    run.storage.onArrival = vi.fn()
    await run.storage.look()
    expect([run.storage.profile(), run.storage.onArrival.mock.calls]).toEqual([whole, [[]]])
  })

  test('all are read for another name, and for an opponent who is new', async () => {
    const { here, ann, restart } = await school()
    expect((await restart()).players.named('Pupil 3').value.id).toBe('p3')
    const match = { ...matchPoint('n', [ann, 'p4'], []), setup: { game: 'words-5' } }
    await here.storage.savePlay(ann, match)
    expect((await restart()).players.has('p4')).toBe(true)
  })

  test('a game that has gone on at one of the others is not lost to its older copy', async () => {
    const { here, ann, folder, restart } = await school()
    await here.storage.savePlay(ann, openGame(here))
    const further = matchPoint('m', [ann, 'rival'], ['WINE', 'PENS'])
    await (await folder.open('third')).storage.savePlay(ann, further)
    const run = await restart()
    await run.storage.savePlay(ann, openGame(run))
    await run.storage.look()
    expect(openGame(run)).toEqual(further)
  })
})

test('bringing a folder into a copy of itself merges the two, and can be repeated', async () => {
  const folder = makeFolder()
  const at = `${folder.data}-copy`
  await (await folder.open()).storage.savePlay('guest', playOf('first', []))
  cpSync(folder.data, at, { recursive: true })
  const [here, there] = [await folder.open(), await folder.open('', { at })]
  for (const [name, run] of Object.entries({ here, there })) {
    await run.win(`won ${name}`)
    await run.storage.savePlay('guest', playOf(`open ${name}`, ['WINE']))
    await run.storage.listFiles.write('pets.json', name)
    await run.players.add([{ id: name, name }])
  }
  await here.win('cleared', ['THIS'], { id: 'here', name: 'here' })
  await clear(here.history, ({ id }) => id === 'cleared')
  for (let turn = 0; turn < 2; turn++)
    expect((await bring(here.storage, folder.foldersOf('', at))).ok).toBe(true)
  const merged = await folder.open('', { at })
  expect([await idsIn(merged), namesOf(merged)]).toEqual([
    ['won here', 'won there'],
    ['', 'here', 'there'],
  ])
  expect(textIn(at, 'state.json').match(/"roundId":"open/g)).toHaveLength(2)
  const lists = await merged.storage.listFiles.contents()
  expect(lists.map(([, bytes]) => `${bytes}`).sort()).toEqual(['here', 'there'])
  expect((await findBackups(merged.history)).value).toMatchObject([{ count: 1 }])
})

const WRITES = [
  'win',
  'match',
  'lesson',
  'import',
  'clear',
  'restore',
  'player',
  'setting',
  'guess',
] as const
const anySteps = fc.array(
  fc.record({
    does: fc.constantFrom(...WRITES, 'win', 'guess', 'sync', 'sync', 'sync', 'restart'),
    at: fc.nat(2),
    mishap: fc.constantFrom('none', 'none', 'none', 'kill', 'pull'),
    dice: fc.nat(1000),
  }),
  { minLength: 10, maxLength: 30 },
)
const CLOCKS = [new Date(2001, 0), new Date(2027, 0), new Date(2099, 0)]

test(
  'three computers come to agree, and nothing is lost or doubled',
  { timeout: 600_000 },
  async () => {
    const property = fc.asyncProperty(anySteps, async (steps) => {
      const folders = [makeFolder(), makeFolder(), makeFolder()]
      const runs = []
      for (const folder of folders) runs.push(await folder.open())
      /** Each ending has its own number of guesses, by which it is told from the others. */
      const endings = new Set<number>()
      const [cleared, restored] = [new Set<number>(), new Set<number>()]
      const [names, lessons, begun, ended] = [[''], [], new Set<string>(), new Set<string>()]
      let matches = 0
      const counted = async (run) =>
        (await run.history.ledger()).entries.map(({ guesses }) => guesses)

      for (const [number, { does, at, mishap, dice }] of steps.entries()) {
        vi.useFakeTimers({ toFake: ['Date'], now: CLOCKS[at].getTime() + number })
        const run = runs[at]
        const { storage, players, history } = run
        const guesses = [...Array(number).fill('WINE'), 'THIS']
        const saved = openGame(run)?.roundId ?? `r${number}`
        const before = await counted(run)
        const work = {
          guess: () =>
            storage.savePlay('guest', playOf(saved, guesses.slice(0, -1).concat('PENS'))),
          win: () => run.win(saved, guesses),
          match: () =>
            run.finish({
              ...matchPoint(`m${number}`, ['guest', 'rival'], guesses),
              setup: { game: 'words-5' },
            }),
          lesson: () => storage.settle('guest', `l${number}`, { lesson: { id: `${number}` } }),
          import: () =>
            history.appendAll([{ ...wonRecord(`i${number}`), round: playOf('', guesses).round }]),
          clear: () => clear(history, ({ guesses }) => guesses % 2 === dice % 2),
          restore: async () => {
            const [backup] = (await findBackups(history)).value
            if (backup) await restore(history, backup.file)
          },
          player: () => players.add([players.named(`Player ${number}`).value]),
          setting: () => players.changeSettings('guest', { timedSeconds: 10 + number }),
          restart: () => storage.close(),
          sync: async () => {
            const from = runs[(at + 1 + (dice % 2)) % 3]
            carry(from, run, (name) => ['whole', 'whole', 'late', 'copy'][(dice + name.length) % 4])
            await storage.look()
          },
        }[does]

        const isKilled = mishap === 'kill'
        const isPulled = mishap === 'pull' && does !== 'sync'
        const { data } = folders[at]
        if (isPulled) renameSync(data, `${data}-pulled`)
        await Promise.race([work(), ...(isKilled ? [kill(storage, dice % 4)] : [])])
        if (isPulled) renameSync(`${data}-pulled`, data)
        if (isKilled || does === 'restart' || (isPulled && dice % 2)) {
          void kill(storage)
          runs[at] = await folders[at].open()
        } else await storage.look()

        // What a kill interrupts happens whole or not at all. All else happens.
        const now = runs[at]
        const after = await counted(now)
        const facts = await now.storage.facts('guest')
        const happened = {
          guess: openGame(now)?.round.moves.length === number + 1,
          win: after.includes(number + 1),
          match: after.includes(number + 1),
          import: after.includes(number + 1),
          lesson: facts.lesson.some(({ id }) => id === `l${number}`),
          player: namesOf(now).includes(`Player ${number}`),
          setting: now.players.settingsOf('guest').timedSeconds === 10 + number,
        }[does]
        if (!isKilled && !(isPulled && does === 'import')) expect(happened).not.toBe(false)
        expect(facts.match.some(({ id }) => id === `m${number}`)).toBe(does === 'match' && happened)
        if (does === 'clear') for (const it of before) if (!after.includes(it)) cleared.add(it)
        if (does === 'restore') for (const it of after) if (!before.includes(it)) restored.add(it)
        if (!happened) continue
        if (['win', 'match', 'import'].includes(does)) endings.add(number + 1)
        if (does === 'match') matches++
        if (does === 'guess') begun.add(saved)
        if (does === 'win') ended.add(saved)
        if (does === 'lesson') lessons.push(`l${number}`)
        if (does === 'player') names.push(`Player ${number}`)
      }

      for (let turn = 0; turn < 2; turn++) {
        for (const from of runs) for (const to of runs) if (from !== to) carry(from, to)
        for (const { storage } of runs) await storage.look()
      }
      const newcomer = await folders[0].open('new')
      const views = []
      for (const run of [newcomer, ...runs]) {
        const { players, settings } = run.storage.profile()
        const rounds = (await recordsIn(run))
          .map(({ id, round }) => [round.moves.length, id])
          .sort()
        views.push({ players, settings, rounds, facts: await run.storage.facts('guest') })
        expect((await counted(run)).sort()).toEqual(rounds.map(([guesses]) => guesses).sort())
      }
      for (const view of views) expect(view).toEqual(views[0])
      const [{ rounds, facts }] = views
      const live = rounds.map(([guesses]) => guesses)
      // Between a clearing and a restoring that did not know of each other, either may win.
      const isSure = (ending) => !(cleared.has(ending) && restored.has(ending))
      expect(live.filter(isSure).sort()).toEqual(
        [...endings].filter((it) => !cleared.has(it)).sort(),
      )
      expect(namesOf(newcomer).sort()).toEqual(names.sort())
      expect([facts.match.length, facts.lesson.map(({ id }) => id).sort()]).toEqual([
        matches,
        lessons.sort(),
      ])

      for (const { file } of (await findBackups(newcomer.history)).value)
        await restore(newcomer.history, file)
      expect((await counted(newcomer)).sort()).toEqual([...endings].sort())
      const open = []
      for (let play; (play = openGame(newcomer)); open.push(play.roundId))
        await newcomer.win(play.roundId)
      expect(open.sort()).toEqual([...begun].filter((id) => !ended.has(id)).sort())
      for (const { storage } of [...runs, newcomer]) void kill(storage)
    })
    await fc.assert(property, {
      seed: 13,
      numRuns: Number(process.env.SYNC_RUNS ?? 25),
      endOnFailure: true,
    })
  },
)
