import { filled, type Row } from '../formats/sheet'
import { spell } from '../spelling'
import { wordIn } from './dictionary'
import { isHeading, mayBeHeading } from './headings'

const MAX_TITLE_ROWS = 10
const NUMBERED_TITLE = new RegExp(
  '^\\W{0,3}(?:UNIT[AE]?|UNIDAD|WEEK|WOCHE|SEMAINE|SEMANA|SETTIMANA|LESSON|LEKTION|LECON|LECCION|' +
    'LEZIONE|LES|LIST[AE]?|LIJST|CHAPTER|KAPITEL|CHAPITRE|CAPIT[OU]LO|HOOFDSTUK|PART[E]?|TEIL|' +
    'DEEL|PAGE|SEITE|PAGINA|LEVEL|NIVEAU|NIVEL|LIVELLO|TH?EM[AE]|TOPIC|DAY|SET|GROUP|YEAR) \\d',
)
const TOTAL =
  /^(?:(?:GRAND |SUB)?TOTA+LE?|SUM(?:ME|A)?|SOMM?[AE]?|GESAMT\w*|INSGESAMT|ANZAHL|COUNT|AANTAL)\W+\d+\W*(?:WORDS|WORTER|MOTS|PALABRAS|PAROLE|WOORDEN)?$/
/** A comment, a line that ends in a colon, or a rule. */
const MARKED_TITLE = /^(?:#|\/\/)|:$|^[-=_*]{3,}/

/** Where the row with the columns' names is, or -1. Rows above it are titles. */
export function findHeader(rows: Row[], likelyTable: boolean): number {
  const top = rows.slice(0, MAX_TITLE_ROWS)
  const certain = top.findIndex((row, index) => {
    const cells = filled(row)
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
  return filled(row).some(isHeading) || standsOut(row, rows.slice(first + 1)) ? first : -1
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

function isTitle(text: string): boolean {
  if (MARKED_TITLE.test(text)) return true
  return /\d/.test(text) && NUMBERED_TITLE.test(spell(text.slice(0, 40), 'en'))
}

/** The rows that are titles, headings of a section, or totals. */
export function findTitles(all: Row[]): Set<Row> {
  const totals = findTotals(all)
  const rows = all.filter((row) => !totals.has(row))
  const wide = rows.filter((row) => filled(row).length > 1)
  const table = wide.length > 1 && wide.length * 2 >= rows.length
  const lowerTable = table && isMostlyLower(wide, 0.8)
  // `Week 4: Food` is a title, unless each row starts with its week.
  const labelled = wide.filter((row) => isTitle(filled(row)[0] ?? '')).length * 2 > wide.length
  const gapAfter = (index: number): boolean =>
    (rows[index + 1]?.line ?? 0) > (rows[index]?.line ?? Infinity) + 1

  const titles = rows.filter((row, index) => {
    const [text = '', ...others] = filled(row)
    const onTop = index === 0 && gapAfter(0)
    if (others.length > 0) return !labelled && isTitle(onTop ? filled(row).join(' ') : text)
    if (isTitle(text)) return true
    if (!isCapitalised(text)) return false
    if (table) return lowerTable || onTop || gapAfter(index - 1)
    // `Die Lampe` may as well be the first entry.
    return onTop && (/^\S{4,} /.test(text) || isMostlyLower(rows.slice(1), 1))
  })
  return new Set([...titles, ...totals])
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
