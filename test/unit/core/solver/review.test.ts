import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { obeys } from '../../../../src/core/reasoning/known'
import { computerTurn } from '../../../../src/core/solver/computer'
import { adviceOf, outlookOf } from '../../../../src/core/solver/outlook'
import { QUESTIONS } from '../../../../src/core/questions'
import { reviewOf } from '../../../../src/core/solver/review'
import { allSecrets, fitting, pinRules, rowsFor, smallGames } from './support'

const rules = pinRules('colours-classic')
const reviewRows = (puzzle) => reviewOf(puzzle).rows
const review = (secret: string, ...guesses: string[]) =>
  reviewRows({ rules, rows: rowsFor(rules, secret, guesses) })
const FREE = { guesses: 0, exact: true }

test("counts and costs of Knuth's example", () => {
  const rows = review('3632', '1122', '1344', '3526', '1462', '3632')
  expect(rows.map(({ before }) => before.count)).toEqual([1296, 256, 44, 7, 1])
  expect(rows.map(({ after }) => after.count)).toEqual([256, 44, 7, 1, 1])
  expect(rows.map(({ possible }) => possible?.length)).toEqual([...Array(3), 7, 1])
  expect(rows.every(({ cost }) => cost!.exact)).toBe(true)
  // The best play after 1122 totals 5702.
  expect(rows[0]).toMatchObject({ cost: { guesses: 77 / 1296 }, better: { guess: '1123' } })
  expect(rows[4]).toMatchObject({ cost: FREE, luck: null, better: null, toldNothing: false })
})

test('a guess played twice tells nothing, and costs a whole guess', () => {
  expect(review('3632', '1123', '1123')[1]).toMatchObject({
    cost: { guesses: 1, exact: true },
    luck: null,
    toldNothing: true,
  })
})

test('a winning row has no better guess, however wild it was', () => {
  const [row] = review('1111', '1111')
  expect(row).toMatchObject({ cost: FREE, better: null })
  expect(row!.luck).toBeGreaterThan(0.999)
})

test('hint, review and computer agree; over all possible secrets luck averages a half', () => {
  fc.assert(
    fc.property(smallGames(2), fc.boolean(), (game, easyPins) => {
      const rules = { ...game.rules, easyPins }
      const played = game.rows.map(({ guess }) => guess).filter((guess) => guess !== game.secret)
      const rows = rowsFor(rules, game.secret, played)
      const { guess } = adviceOf(outlookOf({ rules, rows }))!
      expect(computerTurn({ rules, rows })).toMatchObject({ guess })
      const parts = new Map<string, { size: number; luck: number }>()
      const possible = fitting(allSecrets(rules), rows, rules)
      for (const secret of possible) {
        const [row] = rowsFor(rules, secret, [guess])
        const key = JSON.stringify(row)
        if (!parts.has(key)) {
          const { cost, better, luck } = reviewRows({ rules, rows: [...rows, row!] }).at(-1)!
          expect([cost!.guesses, better]).toEqual([0, null])
          parts.set(key, { size: 0, luck: luck ?? 0.5 })
        }
        parts.get(key)!.size++
      }
      const sum = [...parts.values()].reduce((sum, { size, luck }) => sum + size * luck, 0)
      expect(sum / possible.length).toBeCloseTo(0.5)
    }),
    { numRuns: 20 },
  )
})

test('where the search is too slow, the cost is called an estimate', () => {
  const rules = pinRules('colours-super')
  const [row] = reviewRows({ rules, rows: rowsFor(rules, '12345', ['11111']) })
  expect(row).toMatchObject({ cost: { exact: false }, better: { guess: '11234' } })
  expect(row!.cost!.guesses).toBeCloseTo(0.55, 1)
})

test('a word on no list leaves rows that cannot be judged', () => {
  const rules = pinRules('words-4')
  const words = { secrets: ['THIS', 'WINE'], guesses: ['THIS', 'WINE'] }
  const [first, second] = reviewRows({
    rules,
    words,
    rows: rowsFor(rules, 'ZZZZ', ['THIS', 'ZZZZ']),
  })
  expect(first).toMatchObject({ before: { count: 2 }, after: { count: 0 }, cost: FREE, luck: null })
  expect(second).toMatchObject({ cost: null, luck: null, better: null })
})

test('higher/lower: the middle is best, and the smaller side is the lucky one', () => {
  const { rules } = gameOf('higher-lower-normal')
  const [first, second] = reviewRows({ rules, rows: rowsFor(rules, '95', ['90', '96']) })
  expect(first).toMatchObject({ after: { count: 10 }, better: { guess: '50' }, luck: 0.94 })
  // 100 + 503 for the 89 below + 29 for the 10 above, against 580 by halving.
  expect(first!.cost).toEqual({ guesses: 0.52, exact: true })
  expect(second).toMatchObject({ cost: FREE, better: null })
})

test("skill is one less the mean cost before the win, and the statistics' is the review's", () => {
  const puzzle = { rules, rows: rowsFor(rules, '3632', ['1123', '1123', '3632']) }
  expect(reviewOf(puzzle).skill).toBe(0.5)
  expect(QUESTIONS.skill(puzzle)).toBe(0.5)
  expect(QUESTIONS.skill({ rules, rows: rowsFor(rules, '3632', ['3632']) })).toBeNull()
})

test('what a row calls known or ignored holds for every possible secret', () => {
  fc.assert(
    fc.property(smallGames(3), fc.boolean(), (game, easyPins) => {
      const rules = { ...game.rules, easyPins }
      const played = game.rows.map(({ guess }) => guess).filter((guess) => guess !== game.secret)
      const rows = rowsFor(rules, game.secret, played)
      for (const { index, known, slip, possible } of reviewRows({ rules, rows })) {
        const fit = fitting(allSecrets(rules), rows.slice(0, index), rules)
        expect(possible).toEqual(fit.length <= 12 ? fit : null)
        expect(slip ? 0 : 1).toBe(fitting([played[index]], rows.slice(0, index), rules).length)
        const ignored = slip?.why ? [slip.why.fact] : []
        expect(ignored.some((fact) => obeys(played[index], fact))).toBe(false)
        for (const fact of [...known, ...ignored])
          expect(fit.every((secret) => obeys(secret, fact))).toBe(true)
      }
    }),
    { numRuns: 30 },
  )
})

test("the coach's own play has no fault, though some of its guesses cannot be the secret", () => {
  const reviews = ['3632', '6655', '1212', '4444'].map((secret) =>
    reviewOf({ rules, rows: rowsFor(rules, secret, QUESTIONS.play({ rules, secret })) }),
  )
  for (const review of reviews) expect(review).toMatchObject({ lesson: null, skill: 1 })
  const tests = reviews.flatMap(({ rows }) => rows.filter(({ slip }) => slip))
  expect(new Set(tests.map(({ ignoredAClue }) => ignoredAClue))).toEqual(new Set([false]))
})

test("a puzzle's given rows are not judged", () => {
  const rows = rowsFor(rules, '3452', ['2543', '6624', '1334', '3455', '3452'])
  expect(reviewOf({ rules, rows, given: 3 }).rows).toMatchObject([
    { index: 3, possible: ['3452'], ignoredAClue: true },
    { index: 4, slip: null },
  ])
})

test('a second try can get any secret that fits the rows, and no other', () => {
  const rows = rowsFor(rules, '3632', ['1122', '1344', '3526'])
  const drawn = Array.from({ length: 80 }, (_, seed) => QUESTIONS.draw({ rules, rows, seed }))
  expect([...new Set(drawn)].sort()).toEqual(fitting(allSecrets(rules), rows))
})
