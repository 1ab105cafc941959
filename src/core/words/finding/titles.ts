import { filled, isWide, most, textOf, type Row, type Sheet } from '../formats/sheet'
import { spell } from '../spelling'
import { consistsOf, isHeading, mayBeHeading, roleOf } from './headings'

const MAX_TITLE_ROWS = 10
const TOTAL =
  /^(?:(?:GRAND |SUB)?TOTA+LE?|SUM(?:ME|A)?|SOMM?[AE]?|GESAMT\w*|INSGESAMT|ANZAHL|COUNT|SCORE|AANTAL)\W+\d(?:[\W\d]|WORDS|WORTER|MOTS|PALABRAS|PAROLE|WOORDEN)*$/
/** A comment, a line that ends in a colon, or a rule; but not the `#REF!` that a formula leaves. */
const MARKED_TITLE = /^(?:#(?![\p{Lu}/0]+[!?]|N\/A)|\/\/)|:$|^[-=_*]{3,}/u
const SHOUTED = /^[\p{Lu} '’]{5,}$/u
const UNDERLINE = /^[-=~]{3,}$/

/**
 * Takes the header, the titles and the totals off a sheet's rows. `openTop` says that the first row
 * was kept, but may as well be a header.
 */
export function splitFrame(
  sheet: Sheet,
  header: boolean | undefined,
  language: string,
): { headings: string[]; rows: Row[]; frame: Row[]; openTop: boolean } {
  const all = sheet.rows
  const widest = all.findIndex(isWide)
  const found = sheet.headings || header === false ? -1 : findHeader(sheet)
  const start = found < 0 && header && !sheet.headings ? Math.max(0, widest) : found
  const names = sheet.headings ?? all[start]?.cells ?? []
  // A header comes again where pages or files were joined. In one column, that may be a word.
  const again = names.filter(Boolean).length > 1 ? names.join() : null
  const below = new Set(all.slice(start + 1).filter(({ cells }) => cells.join() !== again))
  const { headings, rows: stacked } = stackHalves(names, [...below])
  const titles = new Set([...findTitles(stacked, language), ...findTotals(stacked)])
  const weeks = new Set([...titles].filter((row) => isNumbered(textOf(row))))
  let part: string | undefined
  const rows = stacked.flatMap((row) => {
    if (weeks.size > 1 && weeks.has(row)) part = textOf(row).replace(/^\P{L}+|[\s\]:=*-]+$/gu, '')
    return titles.has(row) ? [] : { part, ...row }
  })
  const frame = [...(sheet.frame ?? []), ...all.filter((row) => !below.has(row)), ...titles]
  const open = start < 0 && header === undefined && !sheet.headings
  return { headings, rows, frame, openTop: open && standsOut(rows, language) }
}

/** To fill a page, a table may go on to the right, under the same headings. */
function stackHalves(headings: string[], rows: Row[]): { headings: string[]; rows: Row[] } {
  const starts = [...headings.keys()].filter((at) => headings[at] === headings.find(Boolean))
  const half = (cells: string[], at: number): string[] => cells.slice(starts[at], starts[at + 1])
  if (new Set(starts.map((at) => headings[at + 1])).size > 1 || !starts[1])
    return { headings, rows }
  const stacked = starts.flatMap((_, at) => rows.map((r) => ({ ...r, cells: half(r.cells, at) })))
  return { headings: half(headings, 0), rows: stacked.filter(textOf) }
}

/** Where the row with the columns' names is, or -1. Rows above it are titles. */
function findHeader({ rows, layout }: Sheet): number {
  const widths = rows.filter(isWide).map(({ cells }) => cells.length)
  const table = layout === 'columns' || (widths.length > 1 && new Set(widths).size === 1)
  // In a single column, whatever stands above the header must be no word.
  const first = rows.findIndex(widths.length > 0 ? isWide : (row) => !isTitle(textOf(row)))
  return rows.slice(0, MAX_TITLE_ROWS).findIndex((row, index) => {
    // No heading is repeated below itself, as `English,French` is in a translator's export.
    const names = row.cells.filter((cell, at) => cell && cell !== rows[index + 1]?.cells[at])
    const likely = names.filter(mayBeHeading).length
    // Further down, `German;Deutsch` and `back;retro` are words with their meanings.
    const roles = new Set(names.filter(isHeading).map(roleOf)).size
    if (roles > 1 && likely * 2 > names.length) return true
    if (!table || index !== first) return false
    if (likely > 1 && likely * 2 >= names.length) return true
    if (likely > 2 && layout !== 'commas') return true
    const body = rows.slice(index + 1)
    const numbers = body.length > 1 && isAbove(row, body, /^\d[\d.,]*$/)
    return body.length > 0 && (names.some(isHeading) || (numbers && !/\d/.test(names.join())))
  })
}

function isAbove({ cells: names }: Row, body: Row[], pattern: RegExp): boolean {
  return names.some(
    (name, at) => /^\p{L}/u.test(name) && body.every(({ cells }) => pattern.test(cells[at] ?? '')),
  )
}

/** Two usual headings, or `Animal,Colour` above `cat,red`. A weekday or month has its capital anyway. */
function standsOut([row, ...body]: Row[], language: string): boolean {
  if (!row || body.length < 2 || !isWide(row)) return false
  if (filled(row).filter(mayBeHeading).length > 1) return true
  const date = new Intl.DateTimeFormat(language, { weekday: 'long', month: 'long' })
  const dates = Array.from({ length: 15 }, (_, at) => date.format(at * 27 * 864e5)).join()
  const named = filled(row).every((cell) => isCapitalised(cell) && !dates.includes(cell))
  return named && isAbove(row, body, /^\p{Ll}/u)
}

function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text)
}

export function isTitle(text: string): boolean {
  return MARKED_TITLE.test(text) || isNumbered(text)
}

/** `Week 4`, and whatever follows it. */
function isNumbered(text: string): boolean {
  return consistsOf(/^\P{L}{0,3}(\p{L}+) \d/u.exec(text)?.[1] ?? '', 'parts', 'sections')
}

/** Titles, and the headings of sections. Many read like entries, and show only by how they are set. */
function findTitles(rows: Row[], language: string): Row[] {
  const wide = rows.filter(isWide)
  const table = wide.length > 1 && wide.length * 2 >= rows.length
  const lower = most(table ? wide : rows, (row) => /^\P{L}{0,5}\p{Ll}/u.test(textOf(row)), 0.55)
  const quiet = most(rows, (row) => /\p{Ll}/u.test(textOf(row)))
  // `Week 4: Food` is a title, unless each row starts with its week.
  const labelled = most(wide, (row) => isTitle(filled(row)[0] ?? ''))
  const gaps = rows.map(({ line = 0 }, at) => line > (rows[at - 1]?.line ?? Infinity) + 1)
  // A table that starts under a cell without a meaning is divided by such cells.
  const divided = wide[0] !== rows[0] && wide.length + 1 < rows.length && !isTitle(textOf(rows[0]))
  // `Teacher, Mrs Smith` and `Class, 7B`.
  const head = rows.slice(0, Math.max(0, gaps.indexOf(true)))
  const form =
    head.map(textOf).every(isCapitalised) && head.some((r) => /\d/.test(r.cells[1] ?? ''))

  return rows.filter((row, at) => {
    const [text, next] = [textOf(row), textOf(rows[at + 1])]
    const [top, apart] = [at === 0 || (gaps[at] && !gaps[at + 1]), at === 0 && gaps[1]]
    if (row.whole && !gaps[at]) return isNumbered(text)
    if ((form && lower && at < head.length) || (top && quiet && SHOUTED.test(text))) return true
    if (isWide(row)) return !labelled && isTitle(apart ? text : filled(row)[0]!)
    if (isTitle(text) || (top && UNDERLINE.test(next))) return true
    if (!isCapitalised(text)) return false
    if (table) return lower || divided || apart || gaps[at]
    // `Vocabulary` names the list, but `Word` or `Die Lampe` may be its first entry.
    if (at === 0 && text.length > 5 && consistsOf(text, 'words')) return true
    if (apart && /^\S{4,} /.test(text)) return true
    // In German a capital makes a noun, not a heading.
    return top && head.length > 0 && lower && language !== 'de' && /^\p{Ll}/u.test(next)
  })
}

/** Where the words have counts or numbers, "total" is one of them unless it comes last, and alone. */
function findTotals(rows: Row[]): Row[] {
  const isTotal = (text: string): boolean => text.length < 40 && TOTAL.test(spell(text, 'en'))
  const numbered = rows.filter(({ cells, whole }) =>
    whole ? /^\d+$/.test(cells[1] ?? '') : /\d/.test(cells.join()),
  )
  // Its name and its number may be in any two cells.
  const totals = numbered.filter(({ cells }) => cells.some((cell) => isTotal(`${cell} 0`)))
  const counted = numbered.length - totals.length > rows.length / 2
  return counted ? rows.slice(-1).filter((row) => isTotal(textOf(row))) : totals
}
