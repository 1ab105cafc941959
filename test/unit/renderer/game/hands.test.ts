import { afterEach, expect, test, vi } from 'vitest'
import { resultFigures } from '../../../../src/core/wording/figures'
import { play } from '../../../../src/renderer/features/play'
import { sitDown } from './support'

afterEach(() => vi.restoreAllMocks())

test('a repeated guess is held back once, naming its row, and by nothing else', async () => {
  const holdsBack = vi.fn(() => false)
  const { game, table, start, guess, draft } = await sitDown({ hooks: { holdsBack } })
  await start('words-4', 'THIS')
  guess('WINE', 'HOUR')
  holdsBack.mockReturnValue(true)
  for (const rows of [2, 3]) {
    game.type('HOUR')
    game.play()
    expect([table.rows.length, draft()]).toEqual([rows, 'HOUR'])
    expect(table.remark?.text).toMatch(/^You played that in row 2/)
    game.play()
    expect(table.rows).toHaveLength(rows + 1)
  }
})

test('a number is a repeat however it is written, and can be copied', async () => {
  const { game, table, start, guess, draft } = await sitDown()
  await start('higher-lower-normal', '42')
  guess('7', '007')
  expect(table.rows).toHaveLength(1)
  game.copyRow(0)
  expect(draft()).toMatch(/^7_+$/)
})

test('a piece that leaves a held field lets it go, and a swap keeps it held', async () => {
  const { game, table, start, draft } = await sitDown()
  await start('words-4', 'THIS')
  game.type('AB')
  game.toggleHold(0)
  expect(table.remark?.text).toBe('Field 1 stays filled for the next row.')
  game.swap(0, 1)
  expect([draft(), table.play.draft.held]).toEqual(['BA__', [0]])
  game.swap(0, 3)
  expect([draft(), table.play.draft.held]).toEqual(['_A_B', []])
  game.type('C')
  expect(draft()).toBe('CA_B')
})

test('Enter does nothing for the first half second of a result', async () => {
  const { game, table, start, guess, events } = await sitDown()
  const feature = play({ game, table })
  await start('words-4', 'THIS')
  guess('THIS')
  vi.spyOn(performance, 'now').mockReturnValue(1000)
  for (const event of events) feature.hear(event)
  const swallows = (key, ms) => feature.takeKey({ key, timeStamp: 1000 + ms })
  expect([90, 250, 499, 500].map((ms) => swallows('Enter', ms))).toEqual([true, true, true, false])
  expect(swallows('ArrowUp', 90)).toBe(false)
  await game.goOn()
  expect(swallows('Enter', 250)).toBe(false)
})

test('a result leads with the guesses and the score', async () => {
  const { table, session, start, guess } = await sitDown()
  await start('bulls-classic', '1234')
  guess('5678', '1234')
  expect(resultFigures(session.t, table.play)).toEqual({
    lead: ['Guesses: 2', 'Score: 8'],
    rest: ['Tries left: 8'],
  })
})
