import { expect, test } from 'vitest'
import { seededRandom } from '../../../../src/core/game/random'
import { LESSON_OF } from '../../../../src/core/game/techniques'
import { loadTranslator } from '../../../../src/core/text/languages'
import { disguised } from '../../../../src/core/training/from-rounds'
import { dayIn, nextOf, orderAfter, progressIn } from '../../../../src/core/training/next'
import { FIRST_LEVEL } from '../../../../src/core/training/orders'
import { outcomeLine } from '../../../../src/core/wording/training'

const TODAY = '2026-03-10'
const ALL = ['pins', ...Object.values(LESSON_OF)]
let serial = 0

/** Rows that no other attempt has. `moves` come before the right answer. */
function attempt(level, needs, moves = [], date = TODAY) {
  const given = [...(serial++).toString(4).padStart(5, '0')].map(
    (digit, at) => '1234'.slice(0, +digit) + String(5 + (at % 2)).repeat(4 - +digit),
  )
  const round = {
    setup: { game: 'puzzle-colours' },
    secret: '1234',
    origin: 'drawn',
    given,
    moves: [...moves, { type: 'guess', code: '1234' }],
  }
  return { date, round, rating: { level, needs }, dealt: true }
}
const hint = (technique) => [{ type: 'hint', technique }]
const WRONG = [{ type: 'guess', code: '1111' }]
const pastOf = (attempts, lessons = ALL, more = {}) => ({
  attempts,
  lessons: lessons.map((id) => ({ id, date: '2026-01-01', after: 0 })),
  oversights: [],
  ...more,
})

/** Takes what is offered, all on one day, and misses what needs a technique that is lacked. */
function walk(steps, lacked = []) {
  const past = pastOf([], [])
  const offered = []
  while (offered.length < steps) {
    const next = nextOf(past, TODAY)
    offered.push(next.id ?? `${next.order.level} ${next.order.technique}`)
    if (next.kind === 'lesson')
      past.lessons.push({ id: next.id, date: TODAY, after: past.attempts.length })
    else {
      const { level, technique } = next.order
      const needs = [...new Set(['one-row', 'last-left', technique])]
      past.attempts.push(attempt(level, needs, lacked.includes(technique) ? hint(technique) : []))
    }
  }
  return { past, offered }
}

test('a newcomer gets three lessons, and then each lesson just before a puzzle that needs it', () => {
  expect(walk(14).offered).toEqual([
    ...['pins', 'oneRow', 'lastOne', '1 last-left', '1 last-left'],
    ...['needed', '2 who-earned', '2 who-earned'],
    ...['taken', '3 none-to-spare', '4 none-to-spare'],
    ...['repeats', '5 repeats', 'missing'],
  ])
})

test('one who lacks a technique stays near its level, and solves about four in five', () => {
  const { past } = walk(70, ['compare'])
  const later = progressIn(past).course.slice(15)
  const clean = later.filter(({ clean }) => clean).length / later.length
  expect(clean).toBeGreaterThan(0.7)
  expect(clean).toBeLessThan(0.9)
  for (const { exact } of later) expect(Math.abs(exact - FIRST_LEVEL.compare)).toBeLessThan(2)
  expect(progressIn(past).skills).toMatchObject({
    'no-white': { mastery: 'mastered' },
    compare: { mastery: 'learning' },
    suppose: { mastery: 'new' },
  })
})

test('lessons give the start, and once a puzzle is solved the puzzles alone decide', () => {
  expect(progressIn(pastOf([], [])).level).toBe(1)
  expect(
    progressIn(
      pastOf(
        [],
        ALL.filter((id) => id !== 'repeats'),
      ),
    ).level,
  ).toBe(4)
  const attempts = [
    attempt(6, ['compare'], WRONG),
    attempt(4, ['one-row']),
    attempt(5, ['repeats']),
  ]
  expect(progressIn(pastOf(attempts, [])).exact).toBe(progressIn(pastOf(attempts)).exact)
})

test('a far too hard miss, a far too easy solve and the same rows again change nothing', () => {
  const first = attempt(8, ['compare'])
  const { exact } = progressIn(pastOf([first]))
  for (const other of [attempt(19, ['suppose'], WRONG), attempt(2, ['one-row']), first]) {
    expect(progressIn(pastOf([first, other])).exact).toBe(exact)
  }
})

test('an easier puzzle raises the level less', () => {
  const first = attempt(5, ['repeats'])
  const after = (level) => progressIn(pastOf([first, attempt(level, ['one-row'])])).exact
  expect([6, 5, 3].map(after)).toEqual([7, 6.75, 6.25])
})

test('after early misses, mastering all that there is brings the next lesson sooner', () => {
  const basics = ['one-row', 'last-left']
  const early = [attempt(1, basics), ...[1, 2, 3, 4].map(() => attempt(1, basics, WRONG))]
  const { course } = progressIn(pastOf([...early, ...[1, 2, 3, 4].map(() => attempt(1, basics))]))
  expect(course.slice(-5).map(({ exact }) => exact)).toEqual([1, 1.3, 1.6, 1.9, 2.4])
})

test('a hint counts against the technique that it showed, and the line says so', async () => {
  const t = await loadTranslator('en')
  const solved = [1, 2, 3].map(() => attempt(8, ['who-earned', 'compare']))
  const lineAfter = (earlier, last) =>
    outcomeLine(t, {
      attempt: last,
      before: progressIn(pastOf(earlier)),
      after: progressIn(pastOf([...earlier, last])),
    })
  expect(lineAfter(solved.slice(0, 2), solved[2])).toBe(
    'You have mastered “Compare two rows”. You are up to level 11.',
  )
  const hinted = attempt(11, ['who-earned', 'compare'], hint('who-earned'))
  expect(lineAfter(solved, hinted)).toBe(
    'One to practise: “Who earned the pins?” Back to level 9 for now.',
  )
  expect(progressIn(pastOf([...solved, hinted])).skills).toMatchObject({
    'who-earned': { mastery: 'learning' },
    compare: { mastery: 'mastered' },
  })
})

test('a lesson comes first, then a miss of some days ago, then a position of one’s own', () => {
  const missed = attempt(6, ['no-white'], WRONG, '2026-03-07')
  missed.round = { ...missed.round, secret: '3214', given: ['5322', '5136', '6414', '3356'] }
  const own = disguised(
    { setup: { game: 'puzzle-colours' }, secret: '1253', given: ['2625', '3513', '1454'] },
    seededRandom(1),
  )
  const oversights = [{ ...own, level: 6 }]
  const solve = ({ secret, rows, level, needs }) => {
    const done = attempt(level, needs)
    const given = rows.map(({ guess }) => guess)
    return {
      ...done,
      round: { ...done.round, secret, given, moves: [{ type: 'guess', code: secret }] },
    }
  }
  const attempts = [attempt(6, ['one-row'], [], '2026-03-07'), missed]
  const next = (lessons = ALL, day = TODAY) =>
    nextOf(pastOf(attempts, lessons, { oversights }), day)

  expect(next(ALL.filter((id) => id !== 'taken'))).toEqual({ kind: 'lesson', id: 'taken' })
  expect(next(ALL, '2026-03-08').kind).toBe('own')
  expect(next()).toEqual({ kind: 'again', round: missed.round })
  attempts.push(solve(disguised(missed.round, seededRandom(2))))
  expect(next().kind).toBe('own')
  attempts.push(solve(own))
  expect(next().kind).toBe('new')
  expect(next(ALL, '2026-03-20').kind).toBe('new')
})

test('a miss does not return while its technique keeps being missed', () => {
  const early = (level, needs, moves) => attempt(level, needs, moves, '2026-03-07')
  const attempts = [early(7, ['one-row']), early(7, ['compare'], hint('compare'))]
  const kind = () => nextOf(pastOf(attempts), TODAY).kind
  expect(kind()).toBe('again')
  attempts.push(attempt(7, ['compare'], hint('compare')))
  expect(kind()).toBe('new')
  attempts.push(attempt(7, ['compare']))
  expect(kind()).toBe('again')
})

test('a lesson never takes the last step of a day, nor begins a day anew that is over', () => {
  const leftAfter = (puzzles) => {
    const attempts = Array.from({ length: puzzles }, () => attempt(1, ['one-row']))
    const lessons = [{ id: 'needed', date: TODAY, after: puzzles }]
    return dayIn(pastOf(attempts, [], { lessons }), TODAY).left
  }
  expect([2, 3, 4, 5].map(leftAfter)).toEqual([2, 1, 1, 0])
})

test('a day has five steps, and what follows a lesson is known before it', () => {
  expect(dayIn(walk(5).past, TODAY)).toEqual({ puzzles: 2, clean: 2, left: 1 })
  expect(dayIn(walk(5).past, '2026-03-11').left).toBe(5)
  expect(orderAfter(walk(5).past, TODAY)).toEqual({
    game: 'puzzle-mini',
    level: 2,
    technique: 'who-earned',
  })
})
