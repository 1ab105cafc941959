import { LANGUAGES } from '../../text/languages'
import { dateOfDay, dayOf, makeDate, twoDigits } from '../../basics/days'

export type DateOrder = 'dmy' | 'mdy'

/** A date as each order reads it. The two are equal where the spelling leaves no doubt. */
export type Readings = Record<DateOrder, string | null>

const YEAR_FIRST = /^(\d{4})([-/.]) ?(\d{1,2})\2 ?(\d{1,2})\.?$/
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/
/** `26-12-25` is left out: it could start with the year as well. */
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|(?<!-)\d\d)$/
const MIDNIGHT = /[ T](0?0:00(:00(\.0+)?)?Z?|12:00(:00)?\sAM)$/i
/** A spreadsheet cell that has lost its format shows the days since this one. */
const SERIAL_START = dayOf('1899-12-30')
const DAY_SECONDS = 86_400

/** null for text that is no day of the calendar in either order. */
export function readDate(cell: string): Readings | null {
  const text = cell.replace(MIDNIGHT, '')
  const parts = YEAR_LAST.exec(text)
  if (!parts) {
    const date = readPlainDate(text)
    return date ? { dmy: date, mdy: date } : null
  }
  const [first, second, year] = [Number(parts[1]), Number(parts[3]), fullYear(parts[4] ?? '')]
  const dmy = makeDate(year, second, first)
  // No country puts the month first with dots.
  const mdy = parts[2] === '.' ? dmy : makeDate(year, first, second)
  return dmy || mdy ? { dmy, mdy } : null
}

function readPlainDate(text: string): string | null {
  const [, year, , month, day] = YEAR_FIRST.exec(text) ?? []
  if (year) return makeDate(Number(year), Number(month), Number(day))
  const compact = COMPACT.exec(text)
  if (compact) return makeDate(Number(compact[1]), Number(compact[2]), Number(compact[3]))
  if (/^[3-6]\d{4}$/.test(text)) return dateOfDay(SERIAL_START + Number(text))
  return readNamedMonth(text)
}

/** `25-Dec-26`, `December 25, 2026`, `vendredi 25 décembre 2026`. */
function readNamedMonth(text: string): string | null {
  const [day = '', year = '', ...more] = text.match(/\d+/g) ?? []
  if (more.length > 0 || day.length > 2 || ![2, 4].includes(year.length)) return null
  // The last name, since a weekday comes first and can look like a month: `mar. 1 déc. 2026`.
  const month = (fold(text).match(/\p{L}{3,}/gu) ?? []).map(monthNamed).findLast(Boolean)
  return month ? makeDate(fullYear(year), month, Number(day)) : null
}

let monthNames: { name: string; month: number }[] | undefined

function monthNamed(word: string): number | undefined {
  monthNames ??= LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' })
      return Array.from({ length: 12 }, (_, index) => ({
        name: fold(format.format(Date.UTC(2000, index))),
        month: index + 1,
      }))
    }),
  ).concat({ name: 'mrz', month: 3 })
  const months = new Set(monthNames.filter(({ name }) => name.startsWith(word)).map((n) => n.month))
  return months.size === 1 ? [...months][0] : undefined
}

function fold(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '')
}

function fullYear(year: string): number {
  if (year.length > 2) return Number(year)
  return Number(year) + (Number(year) < 70 ? 2000 : 1900)
}

const CLOCK =
  /^(\d{1,2})(?:[:.]|\s?h\s?)(\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)?(?:\s?([ap])\.?\s?m\.?)?$/i
/** The day that spreadsheets put in front of a time that has none. */
const NO_DAY = /^(1899-12-3[01]|1900-01-0[01])[ T]/

/** Takes 24 and 12 hours, with or without seconds, and a spreadsheet's share of a day. */
export function readTime(cell: string): string | null {
  const clock = CLOCK.exec(cell.replace(NO_DAY, ''))
  // `0.25` is six in the morning to a spreadsheet, and 00:25 to a person.
  if (/^0[.,]\d\d$/.test(cell)) return null
  if (!clock) {
    if (!/^0([.,]\d+)?$/.test(cell)) return null
    const seconds = Math.round(Number(cell.replace(',', '.')) * DAY_SECONDS)
    return makeTime(Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60)
  }
  const [, hourText, minute, second = 0, half] = clock
  const hour = Number(hourText)
  if (half && hour > 12) return null
  const hours = half ? (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour
  return makeTime(hours, Number(minute), Number(second))
}

function makeTime(hour: number, minute: number, second: number): string | null {
  if (hour > 23 || minute > 59 || second > 59) return null
  return `${twoDigits(hour)}:${twoDigits(minute)}:${twoDigits(second)}`
}
