import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { adviceOf, outlookOf } from '../../../../src/core/solver/outlook'
import { reviewRows } from '../../../../src/core/solver/review'
import { allSecrets, fitting, pinRules, rowsFor, smallGames } from './support'

const rules = pinRules('colours-classic')
const review = (secret: string, ...guesses: string[]) =>
  reviewRows({ rules, rows: rowsFor(rules, secret, guesses) })

test("counts before and after each row of Knuth's example", () => {
  const rows = review('3632', '1122', '1344', '3526', '1462', '3632')
  expect(rows.map(({ before }) => before.count)).toEqual([1296, 256, 44, 7, 1])
  expect(rows.map(({ after }) => after.count)).toEqual([256, 44, 7, 1, 1])
  expect(rows[0]!.better?.guess).toBe('1123')
  expect(rows[4]).toMatchObject({ skill: 1, luck: null, better: null })
})

test('a guess played twice has no skill and no luck, and a first-row win all the luck', () => {
  expect(review('3632', '1123', '1123')[1]).toMatchObject({ skill: 0, luck: null })
  expect(review('1123', '1123')[0]!.luck).toBeGreaterThan(0.999)
})

test('the advised guess has full skill, and over all possible secrets luck averages a half', () => {
  fc.assert(
    fc.property(smallGames(2), ({ rules, rows }) => {
      const { guess } = adviceOf(outlookOf({ rules, rows }))!
      const possible = fitting(allSecrets(rules), rows)
      const lasts = possible.map((secret) =>
        reviewRows({ rules, rows: [...rows, ...rowsFor(rules, secret, [guess])] }).at(-1)!,
      )
      expect(lasts.every(({ skill, better }) => skill === 1 && better === null)).toBe(true)
      expect(lasts.reduce((sum, { luck }) => sum + (luck ?? 0.5), 0) / lasts.length).toBeCloseTo(
        0.5,
      )
    }),
    { numRuns: 20 },
  )
})

test('a word on no list leaves rows that cannot be judged', () => {
  const rules = pinRules('words-4')
  const words = { secrets: ['THIS', 'WINE'], guesses: ['THIS', 'WINE'] }
  const [first, second] = reviewRows({
    rules,
    words,
    rows: rowsFor(rules, 'ZZZZ', ['THIS', 'ZZZZ']),
  })
  expect(first).toMatchObject({ before: { count: 2 }, after: { count: 0 }, skill: 1, luck: null })
  expect(second).toMatchObject({ skill: null, luck: null, better: null })
})

test('higher/lower: the middle is best, and the smaller side is the lucky one', () => {
  const { rules } = gameOf('higher-lower-normal')
  const [first, second] = reviewRows({ rules, rows: rowsFor(rules, '95', ['90', '96']) })
  expect(first).toMatchObject({ after: { count: 10 }, better: { guess: '50' }, luck: 0.94 })
  expect(first!.skill).toBeLessThan(0.5)
  expect(second).toMatchObject({ skill: 1, better: null })
})
