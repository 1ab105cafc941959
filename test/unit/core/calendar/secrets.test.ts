import { expect, test } from 'vitest'
import { checkSecret } from '../../../../src/core/game/rules'
import { rulesOf } from '../../../../src/core/game/setup'
import { dateOfDay } from '../../../../src/core/basics/days'
import { dailySecret } from '../../../../src/core/calendar/secrets'

// Everyone must get the same secret, whatever their version: never change these.
test.each([
  ['1999-12-31', '3260', '5115'],
  ['2026-01-01', '6415', '2243'],
  ['2026-12-25', '8630', '2325'],
  ['2040-02-29', '3761', '2133'],
])('the digits and colours of %s are frozen', (date, bulls, colours) => {
  expect(dailySecret({ game: 'bulls-classic' }, date, [])).toBe(bulls)
  expect(dailySecret({ game: 'colours-classic' }, date, [])).toBe(colours)
})

test.each([
  ['2026-01-01', 'FIRST'],
  ['2026-01-03', 'THIRD'],
  ['2026-01-04', 'FIRST'],
  ['2025-12-31', 'THIRD'],
  ['2025-12-29', 'FIRST'],
])('the word of %s is %s', (date, word) => {
  expect(dailySecret({ game: 'words-5' }, date, ['FIRST', 'OTHER', 'THIRD'])).toBe(word)
})

test.each([
  ['2026-03-28', '2026-03-30'],
  ['2026-10-24', '2026-10-26'],
  ['2028-02-28', '2028-03-01'],
])('a change of the clocks or a leap day after %s is one day like any other', (before, after) => {
  const places = Array.from({ length: 1000 }, (_, place) => String(place))
  const place = (date: string) => Number(dailySecret({ game: 'words-5' }, date, places))
  expect(place(after) - place(before)).toBe(2)
})

test.each([
  ['bulls-classic', 4536],
  ['colours-classic', 1296],
])('%s gives allowed secrets, and starts again after %i days', (game, period) => {
  const on = (day: number) => dailySecret({ game }, dateOfDay(day), [])
  const month = Array.from({ length: 31 }, (_, day) => on(day - 15))
  expect(new Set(month).size).toBe(31)
  expect(month.filter((secret) => !checkSecret(rulesOf({ game }), secret).ok)).toEqual([])
  expect(on(period)).toBe(on(0))
})
