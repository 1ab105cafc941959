import { describe, expect, test } from 'vitest'
import { checkPuzzle } from '../../../../src/core/reasoning/puzzle'
import { sitDown } from './support'

const gradeOf = ({ rules, rows }) => checkPuzzle(rules, rows).value.grade

describe('a puzzle', () => {
  test('is dealt in the grade that is asked for, and New game keeps the grade', async () => {
    const { game, table } = await sitDown()
    await game.players.launch({ setup: { game: 'puzzle-lock', grade: 3 } })
    const first = table.round
    expect([gradeOf(table), table.play.setup.grade]).toEqual([3, 3])
    await game.restart(table.play)
    expect(table.round.given).not.toEqual(first.given)
    expect(gradeOf(table)).toBe(3)
    await game.open({ game: 'puzzle-colours' })
    expect([gradeOf(table), table.play.setup.grade]).toEqual([1, 1])
  })

  test('keeps its marks over a restart, and is not replaced unasked', async () => {
    const { game, table, disk } = await sitDown()
    await game.open({ game: 'puzzle-bulls', grade: 2 })
    game.mark({ notes: { 7: 'out' } })
    const again = await sitDown({ disk })
    await again.game.players.openAsked({})
    expect(again.table.play).toMatchObject({ round: table.round, notes: { 7: 'out' } })
    await again.game.restart(again.table.play)
    expect(again.hooks.mayReplace).toHaveBeenCalledOnce()
  })

  test('counts the time before the first key', async () => {
    const { game, table, clock, guess, disk } = await sitDown()
    await game.open({ game: 'puzzle-lock' })
    clock.advance(90_000)
    guess(table.round.secret)
    expect(disk.records).toMatchObject([{ seconds: 90 }])
  })
})

test('an unrecorded round leaves no trace, and the game before it as it was', async () => {
  const { game, table, start, guess, disk } = await sitDown()
  await start('colours-classic', '1234')
  guess('1111')
  const { roundId } = table
  for (const id of ['colours-classic', 'bulls-classic']) {
    await game.visit(
      { setup: { game: id }, secret: '4321', origin: 'person', moves: [] },
      { kind: 'secondTry' },
    )
    guess('1235')
    expect(Object.values(table.plays)).toMatchObject([{ roundId }])
    guess('4321')
    expect(game.tally.after(table.play)).toBeUndefined()
  }
  await game.flush()
  expect(disk.records).toEqual([])
  expect(Object.values(disk.plays)).toMatchObject([{ roundId }])
  await game.players.openLast()
  expect([table.roundId, table.rows.length]).toEqual([roundId, 1])
})

test('marks are undone and redone, within their own round', async () => {
  const { game, table, start } = await sitDown()
  await start('colours-classic', '1234')
  game.mark({ notes: { 1: 'out' } })
  game.mark({ notes: { 1: 'in' } })
  const go = (way) => game.marking.go(way) && table.notes
  expect(['undo', 'undo', 'undo', 'redo'].map(go)).toEqual([{ 1: 'out' }, {}, false, { 1: 'out' }])
  game.mark({ notes: { 2: 'in' } })
  expect(go('redo')).toBe(false)
  await start('bulls-classic', '1234')
  expect(go('undo')).toBe(false)
})
