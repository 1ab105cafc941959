import { expect, test } from 'vitest'
import { hintCostOf } from '../../../../src/core/game/modes'
import { sitDown } from './support'

test('only the first hint of a round that counts costs anything', async () => {
  const { game, table, start } = await sitDown()
  await start('colours-classic')
  expect(hintCostOf(table.play)).toBe('bests')
  game.hint()
  expect(hintCostOf(table.play)).toBeNull()

  await start('bulls-classic', '1234')
  expect(hintCostOf(table.play)).toBeNull()
  await game.visit({ ...table.round, origin: 'drawn' }, { kind: 'secondTry' })
  expect(hintCostOf(table.play)).toBeNull()
})

test('in a daily it costs the day of the streak, unless the daily is late', async () => {
  const { game, table } = await sitDown()
  await game.daily.open('bulls-classic')
  expect(hintCostOf(table.play)).toBe('streak')
  await game.daily.open('bulls-classic', { date: '2026-03-01' })
  expect(hintCostOf(table.play)).toBeNull()
})
