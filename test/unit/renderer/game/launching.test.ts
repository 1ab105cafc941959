import { describe, expect, test } from 'vitest'
import { ok } from '../../../../src/core/basics/result'
import { dailySecret } from '../../../../src/core/calendar/secrets'
import { launchOf } from '../../../../src/core/share/launch'
import { sitDown } from './support'

const TODAY = '2026-03-10'
const COLOURS = { game: 'colours-classic' }
const ANNA = { name: 'Anna', result: { won: true, guesses: 4, hinted: false } }

describe('easy pins', () => {
  test('follow the setting, which by default gives them to long words', async () => {
    const { game, table, start } = await sitDown()
    await start('words-7', 'EXAMPLE')
    expect(table.round.setup.easyPins).toBe(true)
    await game.open(COLOURS)
    expect(table.round.setup).toEqual(COLOURS)
    await game.changeSettings({ easyPins: true })
    expect(table.round.setup).toEqual({ ...COLOURS, easyPins: true })
    await game.open({ game: 'level-1-normal' })
    expect(table.round.setup.easyPins).toBeUndefined()
  })

  test('from the flag last for the run, and are not saved', async () => {
    const { game, table, session, disk } = await sitDown()
    const launch = { setup: { ...COLOURS, easyPins: true }, easyPins: true }
    await session.adopt({ ...session, plays: {} }, launch)
    await game.players.openAsked(launch)
    await game.changeSettings({ sounds: false })
    await game.restart(table.play)
    expect([table.round.setup.easyPins, disk.settings.easyPins]).toEqual([true, null])
    await game.changeSettings({ easyPins: false })
    expect(table.round.setup).toEqual(COLOURS)
  })
})

describe('a code', () => {
  const launch = (challenge) => launchOf({ date: TODAY, ...challenge }, TODAY, async () => ok([]))

  test('keeps its own pins, and names its sender', async () => {
    const { game, table } = await sitDown()
    await game.changeSettings({ easyPins: true })
    await game.players.openAsked(await launch({ setup: COLOURS, secret: '1444', sender: ANNA }))
    expect(table.play).toMatchObject({
      mode: { kind: 'challenge', sender: ANNA },
      round: { secret: '1444', origin: 'person' },
    })
    expect(table.round.setup).toEqual(COLOURS)
    expect(table.remark.text).toBe('A challenge from Anna: Solved in 4 guesses.')
  })

  test('of today’s daily opens that daily, or goes on with it', async () => {
    const { game, table, guess, disk } = await sitDown()
    const secret = dailySecret(COLOURS, TODAY, [])
    await game.daily.open(COLOURS.game)
    guess('1111')
    await game.players.openAsked(await launch({ setup: COLOURS, secret, sender: ANNA }))
    guess(secret)
    expect([table.rows.length, table.play.mode.sender]).toEqual([2, ANNA])
    expect(disk.records.map(({ mode }) => mode)).toEqual([
      { kind: 'daily', day: TODAY, standing: 'onTime' },
    ])
  })
})

describe('a daily', () => {
  test('of a past day is late, and has a place beside today’s', async () => {
    const { game, table, guess } = await sitDown()
    await game.daily.open(COLOURS.game)
    guess('1111')
    await game.players.openAsked({ setup: COLOURS, daily: true, date: '2026-03-01' })
    const secret = dailySecret(COLOURS, '2026-03-01', [])
    expect(table.play).toMatchObject({
      round: { secret },
      mode: { day: '2026-03-01', standing: 'late' },
    })
    expect(table.remark.text).toContain('March 1, 2026. Played late')
    expect(Object.keys(table.plays)).toHaveLength(2)
  })

  test('that was given up unplayed stays seen, and spares the ordinary game', async () => {
    const { game, table, start, guess, hooks } = await sitDown()
    await start(COLOURS.game, '1444')
    guess('1122')
    for (const date of [TODAY, '2026-03-01']) {
      await game.daily.open(COLOURS.game, { date })
      game.giveUp()
    }
    await game.daily.open(COLOURS.game)
    expect(table.playing).toBe(false)
    await game.daily.open(COLOURS.game, { again: true })
    expect(table.play.mode).toEqual({ kind: 'daily', day: TODAY, standing: 'again' })
    expect(table.remark.text).toContain('does not count')
    expect(hooks.mayReplace).not.toHaveBeenCalled()
  })

  test('that was played shows its result, which no replay changes, even an earlier one', async () => {
    const { game, table, guess, clock, disk } = await sitDown()
    const secret = dailySecret(COLOURS, TODAY, [])
    const shown = async () => {
      await game.daily.open(COLOURS.game)
      return [table.playing, table.rows.length, game.daily.inProgress(COLOURS, TODAY)]
    }
    await game.daily.open(COLOURS.game)
    guess('1111', secret)
    expect(await shown()).toEqual([false, 2, undefined])

    clock.set(new Date(2026, 2, 10, 11))
    await game.daily.open(COLOURS.game, { again: true })
    expect(table.remark.text).toContain('does not count')
    guess('2222', '3333')
    expect(await shown()).toEqual([false, 2, undefined])
    await game.daily.open(COLOURS.game, { again: true })
    guess(secret)
    expect(table.rows).toHaveLength(3)
    expect(await shown()).toEqual([false, 2, undefined])
    expect(disk.records.map(({ mode }) => mode.standing)).toEqual(['onTime', 'again'])
  })

  test('puzzle has its rows and its grade', async () => {
    const { game, table } = await sitDown()
    await game.daily.open('puzzle-colours', { date: '2026-03-08' })
    expect(table.round.setup).toEqual({ game: 'puzzle-colours', grade: 4 })
    expect(table.rows.length).toBeGreaterThan(1)
  })
})

test('a challenge’s sender stays with its round, and its long word needs no list afterwards', async () => {
  const api = { loadWords: async ({ length }) => ok(length === 8 ? ['ELEPHANT'] : []) }
  const { game, table, guess } = await sitDown({ api })
  await game.players.openAsked({
    setup: { game: 'higher-lower-easy' },
    secrets: ['7'],
    challenge: true,
    sender: ANNA,
  })
  guess('7')
  await game.goOn()
  expect([table.playing, table.play.mode.sender]).toEqual([true, undefined])
  await game.players.openAsked({ setup: { game: 'words-10' }, secrets: ['BASKETBALL'] })
  guess('BASKETBALL')
  await game.goOn()
  expect(table.round.secret).toBe('ELEPHANT')
})
