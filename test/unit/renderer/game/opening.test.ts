import { describe, expect, test, vi } from 'vitest'
import { fail, ok } from '../../../../src/core/basics/result'
import { onwardOf, standingOfPlay } from '../../../../src/core/game/modes'
import { statusOf } from '../../../../src/core/game/round'
import { timeLeft } from '../../../../src/core/game/series'
import { sitDown, times } from './support'

describe('a series', () => {
  test('keeps its score over a loss', async () => {
    const { game, start, guess, figures } = await sitDown()
    await start('higher-lower-normal', '42', '7', '9')
    guess('42')
    await game.goOn()
    guess(...times(7, '1'))
    expect(figures()).toContain('Score: 1')
    await game.goOn()
    guess('9')
    expect(figures()).toContain('Score: 2')
  })

  test('left on a won level, goes on with the next after a restart', async () => {
    const first = await sitDown()
    await first.start('campaign-expert', '12', '123')
    first.guess('12')
    expect(onwardOf(first.table.play)).toBe('nextLevel')
    const { game, table } = await sitDown({ disk: first.disk })
    await game.players.openAsked({})
    expect(table.round).toMatchObject({ setup: { game: 'level-2-expert' }, secret: '123' })
  })

  test('left on a lost level, still offers Retry and Quit after a restart', async () => {
    const first = await sitDown()
    await first.start('campaign-expert', '12')
    first.guess(...times(6, '99'))
    const { game, table, disk } = await sitDown({ disk: first.disk })
    await game.players.openAsked({})
    expect(onwardOf(table.play)).toBe('retry')
    game.stopSeries()
    const totals = { score: 0, guesses: 6, completed: false, next: null }
    expect(standingOfPlay(table.play)).toEqual(totals)
    expect([disk.records.length, disk.plays]).toEqual([1, {}])
  })
})

describe('the timed run', () => {
  test('counts only time at the board, from the first key', async () => {
    const { game, table, start, clock } = await sitDown()
    await start('higher-lower-timed', '5')
    clock.advance(90_000)
    game.type('1')
    clock.advance(10_000)
    game.attend(false)
    clock.advance(90_000)
    expect(timeLeft(table.play)).toBe(50_000)
  })

  test('goes from round to round at once, and drops the one that is cut off', async () => {
    const { table, start, guess, clock, events, disk } = await sitDown()
    await start('higher-lower-timed', '5', '6')
    guess('5')
    await vi.waitUntil(() => table.round.secret === '6')
    guess('50')
    clock.advance(60_000)
    expect(events.filter(({ type }) => type === 'tick')).toHaveLength(59)
    expect(events.filter(({ type }) => type === 'finished')).toHaveLength(1)
    expect(table.playing).toBe(false)
    expect(disk.records.map(({ round }) => round.secret)).toEqual(['5'])
  })

  test('waits for a key after a restart', async () => {
    const first = await sitDown()
    await first.start('higher-lower-timed', '5')
    first.guess('50')
    first.clock.advance(0)
    const { game, table, clock } = await sitDown({ disk: first.disk })
    await game.players.openAsked({})
    clock.advance(90_000)
    game.wake()
    clock.advance(1000)
    expect(timeLeft(table.play)).toBe(59_000)
  })
})

describe('replacing a round', () => {
  test('asks, records the old one as ended, and names its secret', async () => {
    const { game, table, start, guess, hooks, disk } = await sitDown()
    await start('words-4', 'THIS')
    guess('THEM')
    await game.restart(table.play)
    expect(hooks.mayReplace).toHaveBeenCalledOnce()
    expect(disk.records.map(({ round }) => statusOf(round).outcome)).toEqual(['ended'])
    expect(table.remark.text).toContain('THIS')
    expect(table.rows).toEqual([])
  })

  test('leaves all as it is after a no', async () => {
    const { table, start, guess, disk } = await sitDown({
      hooks: { mayReplace: async () => false },
    })
    await start('words-4', 'THIS')
    guess('THEM')
    expect(await start('words-4', 'WORD')).toBe(false)
    expect([table.round.secret, disk.records]).toEqual(['THIS', []])
  })

  test('does not ask about an untouched one, which follows the settings', async () => {
    const { game, table, hooks } = await sitDown()
    await game.open({ game: 'words-4' })
    await game.changeSettings({ wordLanguage: 'de' })
    expect(table.round.setup.language).toBe('de')
    expect(hooks.mayReplace).not.toHaveBeenCalled()
  })

  test('keeps the old one if the new one has no words', async () => {
    const message = { key: 'refusal.noWords', values: { length: 4 } }
    const { table, start, guess, events } = await sitDown({
      api: { loadWords: async () => fail(message) },
    })
    await start('words-4', 'THIS')
    guess('THEM')
    expect(await start('words-4')).toBe(false)
    expect(events.at(-1)).toEqual({ type: 'trouble', message })
    expect(table.playing && table.round.secret).toBe('THIS')
  })
})

describe('resuming', () => {
  test('finds a game as it was put aside, draft and all', async () => {
    const { game, table, start, guess, draft } = await sitDown()
    await start('words-4', 'THIS')
    guess('THEM')
    game.type('TH')
    await game.open({ game: 'colours-classic' })
    await game.open({ game: 'words-4' })
    expect([table.rows.length, draft()]).toEqual([1, 'TH__'])
    expect(Object.keys(table.plays).sort()).toEqual(['colours-classic', 'words-4'])
  })

  test('a daily has its own place, and the ordinary game follows it', async () => {
    const { game, table, start, guess, hooks } = await sitDown()
    await start('colours-classic', '1444')
    guess('1122')
    await game.daily.open('colours-classic')
    guess(table.round.secret)
    await game.goOn()
    expect([table.round.secret, table.rows.length]).toEqual(['1444', 1])
    expect(hooks.mayReplace).not.toHaveBeenCalled()
  })
})

test('a game whose words were still loading does not come to the next player', async () => {
  const first = await sitDown()
  await first.game.changeSettings({ realWords: true })
  await first.game.start({ game: 'words-4' })
  first.game.type('TH')
  await first.game.flush()
  const { disk } = first
  disk.players.push({ id: 'ben', name: 'Ben' })
  disk.others.ben = { plays: {}, settings: { ...disk.settings, lastGame: 'colours-classic' } }

  let arrive
  const words = new Promise((resolve) => (arrive = resolve))
  const { api, game, table } = await sitDown({ disk, api: { loadWords: () => words } })
  const opening = game.players.openLast()
  await game.players.change(() => api.switchPlayer('ben'))
  arrive(ok(['THIS']))
  await opening
  expect(table.play.setup.game).toBe('colours-classic')
})
