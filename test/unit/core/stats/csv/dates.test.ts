import { expect, it } from 'vitest'
import { readCount } from '../../../../../src/core/stats/csv/cells'
import { readDate, readTime } from '../../../../../src/core/stats/csv/dates'

it.each([
  '2026-03-05',
  '2026/3/5',
  '20260305',
  '05.03.2026',
  '5.3.26',
  '5. 3. 2026',
  '2026-03-05 00:00:00',
  '2026-03-05T00:00:00',
  '05-Mar-26',
  'March 5, 2026',
  'Thursday, March 5, 2026',
  '5. März 2026',
  '05. Mrz 26',
  'jeudi 5 mars 2026',
  '5 de marzo de 2026',
  '5 mrt 2026',
  '46086',
])('reads the date %s', (text) => {
  expect(readDate(text)).toEqual({ dmy: '2026-03-05', mdy: '2026-03-05' })
})

it('gives both readings where day and month could be swapped', () => {
  expect(readDate('5/3/2026')).toEqual({ dmy: '2026-03-05', mdy: '2026-05-03' })
  expect(readDate('25-12-2026')).toEqual({ dmy: '2026-12-25', mdy: null })
  expect(readDate('12/25/26')).toEqual({ dmy: null, mdy: '2026-12-25' })
})

it.each([
  '',
  '31.02.2023',
  '2023-02-29',
  '12.25.2026',
  '13/13/2026',
  '26-12-25',
  '5 jui 2026',
  '2026',
  '########',
])('refuses the date "%s"', (text) => expect(readDate(text)).toBeNull())

it.each([
  ['18:30:05', '18:30:05'],
  ['6:30:05 PM', '18:30:05'],
  ['6:30:05\u202fp.\u00a0m.', '18:30:05'],
  ['12:00:05 AM', '00:00:05'],
  ['12:00 pm', '12:00:00'],
  ['8:05', '08:05:00'],
  ['18.30.05', '18:30:05'],
  ['18:30:05.000', '18:30:05'],
  ['1899-12-30 18:30:05', '18:30:05'],
  ['0,770891204', '18:30:05'],
  ['0.25', null],
  ['24:00:00', null],
  ['13:00 PM', null],
  ['', null],
])('reads the time "%s" as %s', (text, time) => expect(readTime(text)).toBe(time))

it.each([
  ['1778', 1778],
  ['1,778', 1778],
  ['1.778,00', 1778],
  ['1\u202f778', 1778],
  ['9.0', 9],
  ['9.5', null],
  ['-1', null],
  ['2,00E+00', 2],
  ['1.778E+03', 1778],
  ['1.78E+03', null],
  ['1E5', null],
  ['', null],
])('reads the count "%s" as %s', (text, count) => expect(readCount(text)).toBe(count))
