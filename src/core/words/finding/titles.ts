import { filled, lineOf, type Row, type Sheet } from '../formats/sheet'
import { spell } from '../spelling'
import { consistsOf, isHeading, mayBeHeading, roleOf } from './headings'

const MAX_TITLE_ROWS = 10
const NUMBERED_TITLE = new RegExp(
  '^\\W{0,3}(?:UNIT[AE]?|UNIDAD|WEEK|WOCHE|SEMAINE|SEMANA|SETTIMANA|LESSON|LEKTION|LECON|LECCION|' +
    'LEZIONE|LES|LIST[AE]?|LIJST|CHAPTER|KAPITEL|CHAPITRE|CAPIT[OU]LO|HOOFDSTUK|PART[E]?|TEIL|' +
    'DEEL|PAGE|SEITE|PAGINA|LEVEL|NIVEAU|NIVEL|LIVELLO|TH?EM[AE]|TOPIC|DAY|SET|GROUP|YEAR) \\d',
)
const TOTAL =
  /^(?:(?:GRAND |SUB)?TOTA+LE?|SUM(?:ME|A)?|SOMM?[AE]?|GESAMT\w*|INSGESAMT|ANZAHL|COUNT|SCORE|AANTAL)\W+\d+\W*(?:WORDS|WORTER|MOTS|PALABRAS|PAROLE|WOORDEN)?$/
/** A comment, a line that ends in a colon, or a rule. */
const MARKED_TITLE = /^(?:#|\/\/)|:$|^[-=_*]{3,}/
/** `#N/A` or `#REF!`, as a formula leaves it. */
const CELL_ERROR = /^#[\p{Lu}/0]+[!?]?$/u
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
  const widest = all.findIndex((row) => filled(row).length > 1)
  const found = sheet.headings || header === false ? -1 : findHeader(sheet)
  const start = found < 0 && header && !sheet.headings ? Math.max(0, widest) : found
  const names = sheet.headings ?? all[start]?.cells ?? []
  // A header comes again where pages or files were joined. In one column, that may be a word.
  const again = names.filter(Boolean).length > 1 ? names.join() : null
  const below = new Set(all.slice(start + 1).filter(({ cells }) => cells.join() !== again))
  const { headings, rows: stacked } = stackHalves(names, [...below])
  const titles = findTitles(stacked, language)
  const weeks = new Set([...titles].filter((row) => isNumbered(lineOf(row).text)))
  let part: string | undefined
  const rows = stacked.flatMap((row) => {
    if (weeks.size > 1 && weeks.has(row))
      part = lineOf(row).text.replace(/^\P{L}+|[\s\]:=*-]+$/gu, '')
    return titles.has(row) ? [] : { part, ...row }
  })
  const frame = [...(sheet.frame ?? []), ...all.filter((row) => !below.has(row)), ...titles]
  const open = start < 0 && header === undefined && !sheet.headings
  return { headings, rows, frame, openTop: open && standsOut(rows, language) }
}

/** To fill a page, a table may go on to the right, under the same headings. */
function stackHalves(headings: string[], rows: Row[]): { headings: string[]; rows: Row[] } {
  const start = headings.findIndex(Boolean)
  const width = headings.indexOf(headings[start] ?? '', start + 1) - start
  const repeats = headings.every((name, at) => at < start + width || name === headings[at - width])
  if (width < 2 || !repeats || !headings[start + width + 1]) return { headings, rows }
  const stacked = Array.from({ length: Math.ceil((headings.length - start) / width) }, (_, half) =>
    rows.map(({ cells, line }) => ({
      line,
      cells: cells.slice(half * width, start + (half + 1) * width).fill('', 0, start),
    })),
  )
  const used = stacked.flat().filter((row) => filled(row).length > 0)
  return { headings: headings.slice(0, start + width), rows: used }
}

/** Where the row with the columns' names is, or -1. Rows above it are titles. */
function findHeader({ rows, layout }: Sheet): number {
  const widths = rows.filter((row) => filled(row).length > 1).map(({ cells }) => cells.length)
  const table = layout === 'columns' || (widths.length > 1 && new Set(widths).size === 1)
  const single = widths.length === 0
  // In a single column, whatever stands above the header must be no word.
  const first = rows.findIndex((row) =>
    single ? !isTitle(lineOf(row).text) : filled(row).length > 1,
  )
  return rows.slice(0, MAX_TITLE_ROWS).findIndex((row, index) => {
    // No heading is repeated below itself, as `English,French` is in a translator's export.
    const names = row.cells.filter((cell, at) => cell && cell !== rows[index + 1]?.cells[at])
    const likely = names.filter(mayBeHeading).length
    // Further down, `German;Deutsch` and `back;retro` are words with their meanings.
    const roles = new Set(names.filter(isHeading).map(roleOf)).size
    if (roles > 1 && likely * 2 > names.length) return true
    if (!table || index !== first) return false
    if (likely > 1 && likely * 2 >= names.length) return true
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

/** `Animal,Colour` above `cat,red` and `dog,blue`. A weekday or a month has its capital anyway. */
function standsOut([row, ...body]: Row[], language: string): boolean {
  if (!row || body.length < 2 || filled(row).length < 2) return false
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

function isNumbered(text: string): boolean {
  return /\d/.test(text) && NUMBERED_TITLE.test(spell(text.slice(0, 40), 'en'))
}

/** The rows that are titles, headings of a section, or totals. */
function findTitles(all: Row[], language: string): Set<Row> {
  const totals = findTotals(all)
  const rows = all.filter((row) => !totals.has(row))
  const wide = rows.filter((row) => filled(row).length > 1)
  const table = wide.length > 1 && wide.length * 2 >= rows.length
  const lowerTable = table && isMostlyLower(wide, 0.8)
  // `Week 4: Food` is a title, unless each row starts with its week.
  const labelled = wide.filter((row) => isTitle(filled(row)[0] ?? '')).length * 2 > wide.length
  const sections = findSections(rows, table, language)

  const titles = rows.filter((row, index) => {
    const [text = '', ...others] = filled(row)
    const onTop = index === 0 && gapAfter(rows, 0)
    if (row.whole && !gapAfter(rows, index - 1)) return isNumbered(text)
    if (sections.has(row)) return true
    if (others.length > 0 && CELL_ERROR.test(text)) return false
    if (others.length > 0) return !labelled && isTitle(onTop ? filled(row).join(' ') : text)
    if (isTitle(text)) return true
    if (!isCapitalised(text)) return false
    if (table) return lowerTable || onTop || gapAfter(rows, index - 1)
    // `Vocabulary` names the list, but `Word` may be its first entry.
    if (index === 0 && text.length > 5 && consistsOf(text, 'words')) return true
    // `Die Lampe` may as well be the first entry.
    return onTop && (/^\S{4,} /.test(text) || isMostlyLower(rows.slice(1), 1))
  })
  return new Set([...titles, ...totals])
}

function gapAfter(rows: Row[], index: number): boolean {
  return (rows[index + 1]?.line ?? 0) > (rows[index]?.line ?? Infinity) + 1
}

/** Headings that read like entries, and show only by where they stand and how they are set. */
function findSections(rows: Row[], table: boolean, language: string): Set<Row> {
  const textOf = (row?: Row): string => (row ? filled(row).join(' ') : '')
  const below = new Map(rows.map((row, index) => [row, rows[index + 1]]))
  const tops = rows.filter(
    (row, index) =>
      (index === 0 || gapAfter(rows, index - 1)) && below.get(row) && !gapAfter(rows, index),
  )
  const isLone = (row?: Row): boolean => !!row && filled(row).length === 1

  const form = rows.slice(0, 1 + rows.findIndex((_, index) => gapAfter(rows, index)))
  const underlined = tops.filter((row) => isLone(row) && UNDERLINE.test(textOf(below.get(row))))
  const shouted = tops.filter((row) => /^[\p{Lu} '’]{5,}$/u.test(textOf(row)))
  const quiet = rows.filter((row) => /\p{Ll}/u.test(textOf(row))).length > rows.length / 2
  // In German a capital makes a noun, not a heading.
  const lowerBlocks = !table && language !== 'de' && tops.length > 1 && isMostlyLower(rows, 0.6)
  const capitals = tops.filter(
    (row) => isLone(row) && isCapitalised(textOf(row)) && !isCapitalised(textOf(below.get(row))),
  )
  // A table that starts right under a cell without a meaning is divided by such cells.
  const dividers = rows.filter(
    (row) => isLone(row) && isCapitalised(textOf(row)) && below.get(row) && !isLone(below.get(row)),
  )
  const divided =
    table && dividers.length > 1 && dividers[0] === tops[0] && !isTitle(textOf(tops[0]))
  return new Set([
    ...(isForm(form) ? form : []),
    ...underlined,
    ...(quiet ? shouted : []),
    ...(lowerBlocks ? capitals : []),
    ...(divided ? dividers : []),
  ])
}

/** `Teacher, Mrs Smith` and `Class, 7B`. */
function isForm(rows: Row[]): boolean {
  const fields = rows.map(filled)
  return (
    fields.every(([name = '']) => isCapitalised(name) && consistsOf(name, 'fields')) &&
    fields.some(([, value = '']) => /\d|\p{Lu}\S* \p{Lu}/u.test(value))
  )
}

/** Where the words have counts or numbers, "total" is one of them unless it comes last, and alone. */
function findTotals(rows: Row[]): Set<Row> {
  const isTotal = (text: string): boolean => text.length < 40 && TOTAL.test(spell(text, 'en'))
  const numbered = rows.filter(({ cells, whole }) =>
    whole ? /^\d+$/.test(cells[1] ?? '') : /\d/.test(cells.join()),
  )
  // Its name and its number may be in any two cells.
  const totals = numbered.filter((row) => {
    const number = row.cells.find((cell) => /^\d+$/.test(cell)) ?? ''
    return isTotal(lineOf(row).text) || row.cells.some((cell) => isTotal(`${cell} ${number}`))
  })
  const counted = numbered.length - totals.length > rows.length / 2
  const closes = (row: Row): boolean => row === rows.at(-1) && isTotal(lineOf(row).text)
  return new Set(counted ? totals.filter(closes) : totals)
}

function isMostlyLower(rows: Row[], share: number): boolean {
  const lower = rows.filter((row) => /^\P{L}{0,5}\p{Ll}/u.test(filled(row)[0] ?? ''))
  return lower.length >= Math.max(2, rows.length * share)
}
