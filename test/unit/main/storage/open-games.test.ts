// A game in progress on several computers: the window's game on the real storage.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ok } from '../../../../src/core/basics/result'
import { answer } from '../../../../src/renderer/features/class/practice/answering'
import * as practising from '../../../../src/renderer/features/class/practice/practising'
import { sitDown } from '../../renderer/game/support'
import { makeFolder } from './support'

const WORDS = ['chat', 'chien', 'lapin', 'cheval', 'vache', 'mouton']

/** A window on a computer that has its own copy of the data folder. */
async function computer() {
  const { storage } = await makeFolder().open()
  const entries = WORDS.map((written, at) => ({ written, meaning: `number ${at}` }))
  const list = { id: 'id', name: 'Animals', language: 'fr', entries }
  const api = {
    savePlay: ({ playerId, play, record }) => storage.savePlay(playerId, play, record),
    saveSettings: ({ playerId, changes }) => storage.players.changeSettings(playerId, changes),
    profile: async () => structuredClone(storage.profile()),
    facts: (id) => storage.facts(id),
    loadOwnList: async () => ok(list),
    listWithId: async () => list,
    kept: async () => ({}),
  }
  const seat = await sitDown({ api })
  const { game, table, session } = seat
  const app = { game, table, session, api, t: session.t, commands: { run() {} } }
  return {
    ...seat,
    app,
    list,
    storage,
    saved: () => Object.values(storage.profile().plays)[0],
    async beginSitting() {
      const progress = await practising.loadProgress(app, list.name)
      await practising.begin(app, progress, practising.askingOf(progress), 'usual')
      await game.flush()
    },
    async answerWords(count) {
      for (let at = 0; at < count; at++) {
        answer(app, table.play.mode.task.answer)
        await practising.goOn(app, table.play)
        await game.flush()
      }
    },
  }
}

/** Only as far as main. */
async function carry(from, to) {
  await from.game.flush()
  const { own, computer } = from.storage.folder
  cpSync(own, join(to.storage.folder.path, 'computers', computer), { recursive: true })
  await to.storage.look()
}

async function send(from, to) {
  await carry(from, to)
  await to.game.players.takeInArrivals()
}

/** A puzzle, whose clock runs on both, with three symbols typed on the laptop. */
async function puzzleOnBoth() {
  const [desk, laptop] = [await computer(), await computer()]
  await laptop.game.start({ game: 'puzzle-mini', grade: 1 })
  laptop.game.type('123')
  await send(laptop, desk)
  await desk.game.players.openLast()
  expect(desk.draft()).toBe('123')
  return { desk, laptop }
}

describe('a puzzle that is open on two computers', () => {
  test.each(['desk', 'laptop'])('stays erased where that was done on the %s', async (where) => {
    const both = await puzzleOnBoth()
    const [busy, idle] = where === 'desk' ? [both.desk, both.laptop] : [both.laptop, both.desk]
    busy.game.erase()
    idle.clock.advance(60_000)
    await send(idle, busy)
    await send(busy, idle)
    expect([busy.draft(), idle.draft()]).toEqual(['___', '___'])
  })

  test('keeps the time for which it was only looked at', async () => {
    const { desk } = await puzzleOnBoth()
    desk.clock.advance(600_000)
    await desk.game.flush()
    expect(desk.saved().roundMs).toBe(600_000)
  })
})

describe('a sitting', () => {
  async function sittingOnBoth() {
    const [desk, laptop] = [await computer(), await computer()]
    await desk.beginSitting()
    await desk.answerWords(1)
    await send(desk, laptop)
    await laptop.game.players.openLast()
    await laptop.answerWords(3)
    return { desk, laptop }
  }

  test('goes on at the further word', async () => {
    const { desk, laptop } = await sittingOnBoth()
    await desk.answerWords(1)
    await send(desk, laptop)
    await send(laptop, desk)
    for (const { table } of [desk, laptop]) expect(table.play.mode.done).toHaveLength(4)
  })

  test('outlasts an edit of the list in a window that is behind', async () => {
    const { desk, laptop } = await sittingOnBoth()
    await carry(laptop, desk)
    for (const entry of desk.list.entries) entry.meaning += ' mended'
    await practising.followList(desk.app)
    await send(desk, laptop)
    expect(laptop.table.play.mode.done).toHaveLength(4)
  })

  test.each([
    ['half done, and came before', 2, true],
    ['finished, and came before', WORDS.length, true],
    ['finished, and comes after', WORDS.length, false],
  ])('that is new replaces one that is %s', async (_, words, cameBefore) => {
    const [desk, laptop] = [await computer(), await computer()]
    await laptop.beginSitting()
    await laptop.answerWords(words)
    if (cameBefore) await send(laptop, desk)
    await desk.beginSitting()
    const { roundId } = desk.table.play
    expect(roundId).not.toBe(laptop.table.roundId)
    await send(laptop, desk)
    expect([desk.table.roundId, desk.saved().roundId]).toEqual([roundId, roundId])
  })
})
