import { expect, test } from 'vitest'
import { msToNextSecret } from '../../../../src/core/calendar/dates'
import { moveBy, weeksOf } from '../../../../src/core/calendar/month'
import { slotsInTime } from '../../../../src/core/game/modes'
import { setupKey } from '../../../../src/core/game/setup'
import { AllGames } from '../../../../src/core/stats/all-games'
import { entryOf } from '../../../../src/core/stats/entry'
import { pastGamesOf, reportOf } from '../../../../src/core/stats/report'
import { loadTranslator } from '../../../../src/core/text/languages'
import { nextSecretText } from '../../../../src/core/wording/calendar'
import { played } from '../stats/records'

const setup = { game: 'words-5', language: 'en' }
const march = (day) => `2026-03-${String(day).padStart(2, '0')}`

function daily(day, secretDay?, moves = 'WORLD HOUSE') {
  const dates = { date: march(day), day: secretDay && march(secretDay) }
  return played(moves, { setup, secret: 'HOUSE', origin: 'daily', ...dates })
}

function gamesOf(...records) {
  const known = new Map()
  const entries = records.map((record) => entryOf(record, known))
  const players = [
    { id: 'guest', name: '' },
    { id: 'ann', name: 'Ann' },
  ]
  const all = new AllGames({ players, removed: [] }, entries)
  for (const entry of entries) all.add(entry)
  return all
}

const saved = (...args) => {
  return slotsInTime([{ setup, mode: daily(...args).mode }])
}
const streakOn = (day, all, unfinished?) =>
  all.of('guest').daily(march(day), unfinished)['words-5|en'].streak.current
const filter = (day) => ({
  playerId: 'guest',
  key: null,
  weeks: null,
  language: null,
  today: march(day),
})

test('a late game is marked, and counts for no streak and no best', () => {
  const all = gamesOf(daily(1), daily(3, 2, 'HOUSE'), daily(3))
  expect(streakOn(3, all)).toBe(1)
  expect(all.of('guest').dayResults('words-5|en')[march(2)]).toMatchObject({ late: true })
  expect(Object.values(all.of('guest').bests())).toEqual([{ guesses: 2, score: null }])
  expect(reportOf(all, filter(3)).figures.streak.current).toBe(2)
})

test('the streak stands while a game that was begun in time can be won', () => {
  const all = gamesOf(daily(1), daily(2))
  expect(streakOn(4, all)).toBe(0)
  expect(streakOn(4, all, saved(3))).toBe(2)
  expect(streakOn(4, all, saved(4, 3))).toBe(0)
  expect(streakOn(5, all, saved(3))).toBe(0)
  expect(streakOn(4, gamesOf(daily(2), daily(4)), saved(3))).toBe(2)
})

test('a day in the future does not hide the present', () => {
  const three = [daily(1), daily(2), daily(3)]
  expect(streakOn(4, gamesOf(...three, daily(4, 5)))).toBe(3)
  expect(streakOn(4, gamesOf(...three, daily(4, 5), daily(4)))).toBe(5)
  expect(streakOn(5, gamesOf(...three, daily(4, 5)))).toBe(1)
  const wrongYear = played('HOUSE', { setup, secret: 'HOUSE', origin: 'daily', date: '2031-03-01' })
  expect(streakOn(3, gamesOf(...three, wrongYear))).toBe(3)
  expect(streakOn(9, gamesOf(...three, wrongYear))).toBe(0)
  const lost = played('WINE end', { date: '2031-03-01' })
  expect(reportOf(gamesOf(...three, lost), filter(3)).figures.streak.current).toBe(3)
})

test('a secret that was seen counts for nothing, and one from further east for its own day', () => {
  expect(streakOn(2, gamesOf(daily(1), daily(2, 2)))).toBe(0)
  const early = gamesOf(daily(1), daily(1, 2), daily(2, undefined, 'HOUSE'))
  expect(streakOn(2, early)).toBe(2)
  expect(Object.values(early.of('guest').bests())).toEqual([{ guesses: 2, score: null }])
})

test('a daily secret is hidden from whoever has yet to play it', () => {
  const all = gamesOf(daily(1), daily(2), daily(3))
  const hidden = (playerId, unfinished = new Set()) =>
    pastGamesOf(all, filter(3), 0, { playerId, unfinished }).games.map((game) => game.hidden)
  expect(hidden('guest')).toEqual([false, false, false])
  expect(hidden('ann')).toEqual([true, false, false])
  expect(hidden('ann', saved(2))).toEqual([true, true, false])
})

test('puzzles have their figures by grade, and wrong answers count against them', () => {
  const puzzle = (moves, grade, seconds) =>
    played(moves, { setup: { game: 'puzzle-lock', grade }, secret: '042', seconds })
  const all = gamesOf(
    puzzle('042', 3, 90),
    puzzle('123 042', 3, 20),
    puzzle('hint 042', 3, 10),
    puzzle('123 124 end', 1, 5),
    daily(1),
  )
  expect(reportOf(all, filter(3)).puzzles).toEqual([
    { grade: 1, played: 1, solved: 0, flawless: 0, fastest: null },
    { grade: 3, played: 3, solved: 3, flawless: 1, fastest: 90 },
  ])
  const key = setupKey({ game: 'puzzle-lock', grade: 3 })
  expect(reportOf(all, { ...filter(3), key }).puzzles).toHaveLength(2)
})

test('a month is laid out from Monday, with each day as it stands', () => {
  const results = gamesOf(daily(1), daily(2, undefined, 'WORLD end'))
    .of('guest')
    .dayResults('words-5|en')
  const record = {
    today: march(6),
    results,
    isUnfinished: (date) => date === march(4),
    isSeen: (date) => date === march(5),
  }
  const weeks = weeksOf(march(20), record, 1)
  expect(weeksOf(march(20), record, 0)[0][0].date).toBe(march(1))
  expect(weeks).toHaveLength(6)
  expect(weeks.slice(0, 2).map((week) => week.map((day) => day?.state ?? '-').join(' '))).toEqual([
    '- - - - - - won',
    'ended missed unfinished ended open future future',
  ])
})

test('moving stays between the first secret and today', () => {
  expect(moveBy(march(31), { months: -1 }, march(31))).toBe('2026-02-28')
  expect(moveBy(march(1), { days: 7 }, march(5))).toBe(march(5))
  expect(moveBy('2026-01-03', { days: -7 }, march(5))).toBe('2026-01-01')
})

test('the next secret comes at local midnight', () => {
  expect(msToNextSecret(new Date(2026, 11, 31, 22, 30))).toBe(90 * 60_000)
})

test.each([
  [[0, 0, 0], '24 hours'],
  [[22, 58, 30], '1 hour and 2 minutes'],
  [[23, 59, 59], '1 minute'],
])('at %j the next secret is %s away', async (time, text) => {
  const now = new Date(2026, 0, 5, ...time)
  expect(nextSecretText(await loadTranslator('en'), now)).toBe(`Next secret in ${text}`)
})
