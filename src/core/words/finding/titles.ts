import { filled, type Row } from '../formats/sheet'
import { spell } from '../spelling'
import { wordIn } from './dictionary'
import { headsWords, isHeading, mayBeHeading, namesFormField } from './headings'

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

/** Where the row with the columns' names is, or -1. Rows above it are titles. */
export function findHeader(rows: Row[], likelyTable: boolean): number {
  const top = rows.slice(0, MAX_TITLE_ROWS)
  const certain = top.findIndex((row, index) => {
    const cells = namesIn(row, rows[index + 1])
    const headings = cells.filter(mayBeHeading).length
    // Further down, `back;retro` is a word with its meaning.
    const first = likelyTable && top.slice(0, index).every((above) => filled(above).length < 2)
    const sure = first ? headings : cells.filter(isHeading).length
    return sure > 1 && headings * 2 > cells.length
  })
  if (certain >= 0 || !likelyTable) return certain
  const single = rows.every((row) => filled(row).length === 1)
  // In a single column, whatever stands above the header must be no word.
  const first = top.findIndex((row) =>
    single
      ? filled(row).some((cell) => isHeading(cell) || (wordIn(cell, 'en') && !isTitle(cell)))
      : filled(row).length > 1,
  )
  const row = top[first]
  if (!row || first === rows.length - 1) return -1
  const named = namesIn(row, rows[first + 1]).some(isHeading)
  return named || standsOut(row, rows.slice(first + 1)) ? first : -1
}

/** No heading is repeated below itself, as `English,French` is in a translator's export. */
function namesIn({ cells }: Row, next: Row | undefined): string[] {
  return cells.filter((cell, at) => cell !== '' && cell !== next?.cells[at])
}

/**
 * `Animal,Colour` above `cat,red` and `dog,blue`, or a name above numbers. One capital alone may be
 * a phone's doing.
 */
function standsOut(row: Row, body: Row[]): boolean {
  const names = filled(row)
  if (names.length < 2 || body.length < 2) return false
  const above = (pattern: RegExp): boolean =>
    row.cells.some(
      (name, at) =>
        /^\p{L}/u.test(name) && body.every(({ cells }) => pattern.test(cells[at] ?? '')),
    )
  return above(/^\d[\d.,]*$/) || (names.every(isCapitalised) && above(/^\p{Ll}/u))
}

function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text)
}

export function isTitle(text: string): boolean {
  if (MARKED_TITLE.test(text)) return true
  return /\d/.test(text) && NUMBERED_TITLE.test(spell(text.slice(0, 40), 'en'))
}

/** The rows that are titles, headings of a section, or totals. */
export function findTitles(all: Row[], language: string): Set<Row> {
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
    if (sections.has(row)) return true
    if (others.length > 0 && CELL_ERROR.test(text)) return false
    if (others.length > 0) return !labelled && isTitle(onTop ? filled(row).join(' ') : text)
    if (isTitle(text)) return true
    if (!isCapitalised(text)) return false
    if (table) return lowerTable || onTop || gapAfter(rows, index - 1)
    // `Vocabulary` names the list, but `Word` may be its first entry.
    if (index === 0 && text.length > 5 && isHeading(text) && headsWords(text)) return true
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
    fields.every(([name = '']) => isCapitalised(name) && namesFormField(name)) &&
    fields.some(([, value = '']) => /\d|\p{Lu}\S* \p{Lu}/u.test(value))
  )
}

function isTotal(text: string): boolean {
  return text.length < 40 && TOTAL.test(spell(text, 'en'))
}

/** Its name and its number may be in any two cells. */
function holdsTotal(row: Row): boolean {
  const cells = filled(row)
  const number = cells.find((cell) => /^\d+$/.test(cell))
  return (
    isTotal(cells.join(' ')) || (!!number && cells.some((cell) => isTotal(`${cell} ${number}`)))
  )
}

/** Where the words have counts or numbers, "total" is one of them unless it comes last, and alone. */
function findTotals(rows: Row[]): Set<Row> {
  const numbered = rows.filter((row) => /\d/.test(row.cells.join()))
  const totals = numbered.filter(holdsTotal)
  const counted = numbered.length - totals.length > rows.length / 2
  const closes = (row: Row): boolean => row === rows.at(-1) && isTotal(filled(row).join(' '))
  return new Set(counted ? totals.filter(closes) : totals)
}

function isMostlyLower(rows: Row[], share: number): boolean {
  const lower = rows.filter((row) => /^\P{L}{0,5}\p{Ll}/u.test(filled(row)[0] ?? ''))
  return lower.length >= Math.max(2, rows.length * share)
}
