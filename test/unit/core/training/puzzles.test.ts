import { expect, test } from 'vitest'
import { seededRandom } from '../../../../src/core/game/random'
import { rulesOf } from '../../../../src/core/game/setup'
import { TECHNIQUES } from '../../../../src/core/game/techniques'
import { solutionOf } from '../../../../src/core/reasoning/solution'
import { techniqueOf } from '../../../../src/core/reasoning/step'
import { disguised, puzzleIn } from '../../../../src/core/training/from-rounds'
import { makeOrdered } from '../../../../src/core/training/make'
import { FIRST_LEVEL, orderAt } from '../../../../src/core/training/orders'
import { everySecret, fitsRow } from '../reasoning/support'

const fitting = ({ game, rows }) => {
  const rules = rulesOf({ game })
  return everySecret(rules).filter((code) => rows.every((row) => fitsRow(rules, code, row)))
}
const roundOf = (game, secret, guesses) => ({
  setup: { game },
  secret,
  origin: 'drawn',
  moves: guesses.map((code) => ({ type: 'guess', code })),
})

test.each(TECHNIQUES)('the first puzzle for %s has one secret, its level, and that step', (one) => {
  const puzzle = makeOrdered(orderAt(1, one), seededRandom(4))
  const { game, secret, rows, level, needs } = puzzle
  expect(fitting(puzzle)).toEqual([secret])
  expect(level).toBe(FIRST_LEVEL[one])
  expect(needs).toContain(one)
  expect(needs.filter((other) => FIRST_LEVEL[other] > level)).toEqual([])
  const { steps } = solutionOf(rulesOf({ game }), rows)
  expect(steps.flatMap(({ parts }) => parts.map(techniqueOf))).toContain(one)
  // Whoever meets the same rows elsewhere rates them alike.
  const given = rows.map(({ guess }) => guess)
  expect(puzzleIn({ ...roundOf(game, secret, []), given })).toEqual(puzzle)
})

test('the solution that is shown keeps to the techniques that its level has taught', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { game, rows, level } = makeOrdered(orderAt(4), seededRandom(seed))
    const used = solutionOf(rulesOf({ game }), rows).steps.map(({ technique }) => technique)
    expect(
      used.filter((technique) => FIRST_LEVEL[technique] > level),
      `seed ${seed}`,
    ).toEqual([])
  }
})

test('the board grows with the level', () => {
  expect([1, 3, 4, 14, 15, 20].map((level) => rulesOf(orderAt(level)).length)).toEqual([
    3, 3, 4, 4, 5, 5,
  ])
})

test('a disguise has another secret, and just one', () => {
  const round = {
    ...roundOf('puzzle-colours', '3214', []),
    given: ['5322', '5136', '6414', '3356'],
  }
  for (let seed = 0; seed < 5; seed++) {
    const puzzle = disguised(round, seededRandom(seed))
    expect(puzzle.secret).not.toBe('3214')
    expect(fitting(puzzle)).toEqual([puzzle.secret])
  }
})

test('a game gives a puzzle only where one secret was left and the guess was another', () => {
  const rows = ['5322', '5136', '6414', '3356']
  const slipped = puzzleIn(roundOf('colours-classic', '3214', [...rows, '3241', '3214']))
  expect(slipped).toMatchObject({ game: 'puzzle-colours', secret: '3214', grade: 3 })
  expect(slipped.rows.map(({ guess }) => guess)).toEqual(rows)
  expect(puzzleIn(roundOf('colours-classic', '3214', [...rows, '3214']))).toBeNull()
  expect(puzzleIn(roundOf('colours-classic', '3214', ['1111', '3214']))).toBeNull()
})
