import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { seededRandom } from '../../../../src/core/game/random'
import { dailyPuzzle } from '../../../../src/core/calendar/daily-puzzle'
import table from '../../../../src/core/calendar/daily-puzzles.json'
import { climb, positionOf, rulesUpTo } from '../../../../src/core/reasoning/ladder'
import {
  checkPuzzle,
  gradeOf,
  makeLessonPuzzle,
  makePuzzle,
} from '../../../../src/core/reasoning/puzzle'
import { fittingSecrets } from '../../../../src/core/reasoning/rows'
import { everySecret, fitsRow, KINDS, rowsFrom } from './support'

const { colours, lock } = KINDS

test.each(Object.keys(KINDS))('a %s puzzle has one answer, its grade and no spare row', (kind) => {
  const rules = KINDS[kind]
  const secrets = everySecret(rules)
  const random = seededRandom(3)
  for (const grade of [1, 2, 3, 4, 1, 2, 3, 4]) {
    const { rows, secret } = makePuzzle(rules, grade, random)
    expect(secrets.filter((code) => rows.every((row) => fitsRow(rules, code, row)))).toEqual([
      secret,
    ])
    expect(gradeOf(rules, rows)).toBe(grade)
    for (const row of rows) {
      const rest = rows.filter((other) => other !== row)
      expect(fittingSecrets(rules, rest, 2).length > 1 || gradeOf(rules, rest) > grade).toBe(true)
    }
  }
})

test('a seed gives the same puzzle again', () => {
  const make = (seed) => makePuzzle(colours, 3, seededRandom(seed))
  expect(make(1)).toEqual(make(1))
  expect(make(1)).not.toEqual(make(2))
})

test.each(rulesUpTo(4).flatMap(({ name, tier }) => (tier > 0 && name !== 'ownPins' ? name : [])))(
  'a puzzle for the lesson on %s needs that rule',
  (name) => {
    const { rows, secret } = makeLessonPuzzle(colours, name, seededRandom(1))
    const { steps, known } = climb(positionOf(colours, rows))
    expect(known.placed.join('')).toBe(secret)
    expect(steps.map(({ rule }) => rule)).toContain(name)
  },
)

test('typed rows are a puzzle only if exactly one secret fits', () => {
  const check = (rules, text) => checkPuzzle(rules, rowsFrom(rules, text))
  expect(check(colours, '2543=0/4,6624=0/2,1334=0/2').value).toMatchObject({
    secret: '3452',
    grade: 1,
  })
  expect(check(lock, '739=0/1,429=0/2,283=2/0').value.secret).toBe('243')
  expect(check(colours, '1122=1/0,1344=0/1,3526=1/2').error).toEqual({ cause: 'several', count: 7 })
  expect(check(colours, '1122=0/0,3456=1/1,1111=1/0').error).toEqual({
    cause: 'none',
    rows: [0, 2],
  })
})

test('the daily puzzle is easy on Monday and hard on Sunday', () => {
  const week = [21, 22, 23, 24, 25, 26, 27].map((day) => dailyPuzzle(`2026-12-${day}`))
  expect(week.map(({ grade }) => grade)).toEqual([1, 2, 2, 2, 3, 3, 4])
  for (const puzzle of week) expect(checkPuzzle(colours, puzzle.rows).value).toEqual(puzzle)
})

test('the table of daily puzzles is frozen, and starts again after its last day', () => {
  expect(createHash('sha256').update(table.join()).digest('hex').slice(0, 16)).toBe(
    'a5f4f91945fcbead',
  )
  expect(dailyPuzzle('2036-01-03')).toEqual(dailyPuzzle('2026-01-01'))
})
