import { headsWords, isHeading } from './headings'
import { checkWord } from './own-list'
import { filled, splitRows, type Row } from './rows'
import { shown } from './sift'
import type { Entry, Source, Table, TableChoice } from './source'

const MAX_TITLE_ROWS = 10
const MAX_COLUMNS = 30
const SAMPLE_CELLS = 3

/**
 * Reads plain text or a table. Text that may be either comes with a `table`, whose choice is a
 * guess until the player confirms it. `spreadsheet` says that the file's name ends as a table's does.
 */
export function readText(text: string, spreadsheet: boolean, choice?: TableChoice): Source {
  const { rows, separator, pairs } = splitRows(text)
  const wide = rows.filter((row) => filled(row).length > 1)
  const width = wide[0]?.cells.length ?? 1
  const regular = wide.length > 1 && wide.every(({ cells }) => cells.length === width)
  const headerAt = findHeader(rows, spreadsheet || regular)
  const columnar = wide.length > 1 || (wide.length === 1 && rows.length > 1 && spreadsheet)
  if (headerAt < 0 && !columnar) return { entries: everyCell(rows) }

  const header = choice?.header ?? headerAt >= 0
  const headRow = header ? (rows[headerAt] ?? wide[0]) : undefined
  const body = headRow ? below(headRow, rows) : rows
  const columns = columnsOf(body, headRow)
  // Commas in a text file separate words; tall, even columns of tabs or semicolons are a table.
  const tabular =
    header || spreadsheet || pairs || (regular && separator !== ',' && wide.length > width)
  const column = choice?.column ?? (tabular ? wordColumn(body, columns) : 'all')
  const entries =
    column === 'all'
      ? everyCell(body)
      : body.flatMap(({ cells, line }) => entriesOf(cells[column] ?? '', line))
  return { entries, table: { columns, column, header } }
}

/** Rows above the header are titles. */
function findHeader(rows: Row[], likelyTable: boolean): number {
  const top = rows.slice(0, MAX_TITLE_ROWS)
  const headings = (row: Row): number => filled(row).filter(isHeading).length
  const certain = top.findIndex(
    (row) => headings(row) > 1 && headings(row) * 2 > filled(row).length,
  )
  if (certain >= 0 || !likelyTable) return certain
  const single = rows.every((row) => filled(row).length === 1)
  // In a single column, whatever stands above the header must be no word.
  const first = top.findIndex((row) =>
    single ? headings(row) > 0 || filled(row).some(isWord) : filled(row).length > 1,
  )
  const row = top[first]
  if (!row || first === rows.length - 1) return -1
  return headings(row) > 0 || standsOut(row, rows.slice(first + 1)) ? first : -1
}

/** `Animal,Colour` above `cat,red` and `dog,blue`. One capital alone may be a phone's doing. */
function standsOut(row: Row, body: Row[]): boolean {
  const names = filled(row)
  if (names.length < 2 || body.length < 2) return false
  const isLower = (column: number): boolean =>
    body.every(({ cells }) => /^\p{Ll}/u.test(cells[column] ?? ''))
  return names.every((name) => /^\p{Lu}/u.test(name)) && row.cells.some((_, at) => isLower(at))
}

/** A header comes again where pages or files were joined. In one column, that may be a word. */
function below(headRow: Row, rows: Row[]): Row[] {
  const heading = filled(headRow).length > 1 ? headRow.cells.join() : null
  return rows.filter(({ line, cells }) => line > headRow.line && cells.join() !== heading)
}

function columnsOf(body: Row[], headRow: Row | undefined): Table['columns'] {
  const columns: Table['columns'] = []
  for (const { cells } of body) {
    cells.slice(0, MAX_COLUMNS).forEach((cell, index) => {
      if (cell === '') return
      const column = (columns[index] ??= {
        index,
        heading: shown(headRow?.cells[index] ?? ''),
        sample: [],
      })
      if (column.sample.length < SAMPLE_CELLS) column.sample.push(shown(cell))
    })
  }
  return columns.filter(Boolean)
}

/** The column that says it holds the words, or else the first that is not numbers or dates. */
function wordColumn(body: Row[], columns: Table['columns']): number {
  const usable = columns.filter(({ index }) => body.some(({ cells }) => isWord(cells[index] ?? '')))
  return (usable.find(({ heading }) => headsWords(heading)) ?? usable[0] ?? columns[0])?.index ?? 0
}

function isWord(cell: string): boolean {
  return entriesOf(cell, 0).some(({ text }) => checkWord(text, 'en').ok)
}

function everyCell(rows: Row[]): Entry[] {
  return rows.flatMap(({ cells, line }) => cells.flatMap((cell) => entriesOf(cell, line)))
}

/** Takes off what only frames a word: a bullet or a running number, quotes, a full stop. */
function entriesOf(cell: string, line: number): Entry[] {
  return cell.split(/[,;\t\n\v\f\u2028\u2029]/).flatMap((part) => {
    const text = part
      .trim()
      .replace(/^(?:[-*•–]\s|•|\d+[.)])\s*(?=\p{L})/u, '')
      .replace(/(?<=\p{L})\.$/u, '')
      .replace(/^["'“„‘‚«»](.*)["'”“’‘»«]$/, '$1')
      .trim()
    return text === '' ? [] : [{ text, line }]
  })
}
