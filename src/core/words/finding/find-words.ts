import { filled, type Row, type Sheet } from '../formats/sheet'
import { splitEntries } from '../headword'
import type { Entry, Source, TableChoice } from '../source'
import { columnsOf, meaningColumn, wordColumn } from './columns'
import { fitness, spread, wordIn, type Dictionary } from './dictionary'
import { findHeader, findTitles } from './titles'

const MIN_ALTERNATING_LINES = 6

/**
 * Finds the entries of a sheet, with their meanings. What may be a table comes with a `table`,
 * which is a guess in all that `choice` leaves open.
 */
export function findWords(
  sheet: Sheet,
  dictionary: Dictionary,
  choice: Partial<TableChoice> = {},
): Source {
  const { language } = dictionary
  if (sheet.layout === 'words') {
    const entries = sheet.rows.map(({ cells: [text = '', meaning], ...row }) => ({
      ...row,
      text,
      meaning,
    }))
    return { entries, language: sheet.language }
  }
  const { headings, rows, titles } = splitFrame(sheet, choice.header)
  const pairs = pairLines(rows, dictionary)
  const body = pairs && choice.column !== 'all' ? pairs : rows
  const wide = body.filter((row) => filled(row).length > 1).length
  const spreadsheet = sheet.layout === 'columns'
  const header = headings.length > 0
  const columnar = wide > 1 || (wide === 1 && spreadsheet && (body.length > 1 || !!sheet.headings))
  if (!header && !columnar && !pairs && choice.column === undefined) {
    return { entries: everyCell(body, language), titles }
  }

  const columns = columnsOf(pairs ?? body, headings)
  const tabular = header || spreadsheet || pairs || looksTabular(body, sheet, dictionary)
  const column = choice.column ?? (tabular ? wordColumn(body, columns, dictionary) : 'all')
  const chosen = choice.meanings === column ? undefined : choice.meanings
  const meanings =
    column === 'all' ? 'none' : (chosen ?? meaningColumn(body, columns, column, language))
  const entries =
    column === 'all'
      ? everyCell(body, language)
      : body.flatMap(({ cells, line }) =>
          splitEntries(cells[column] ?? '', language).map((text) => ({
            text,
            meaning: meanings === 'none' ? undefined : cells[meanings],
            line: pairs && line ? line + column : line,
          })),
        )
  const [fixedHeader, alternating] = [sheet.headings !== undefined, pairs !== undefined]
  return { entries, titles, table: { columns, column, meanings, header, fixedHeader, alternating } }
}

/** Takes the header, the titles and the totals off a sheet's rows. */
function splitFrame(
  sheet: Sheet,
  header: boolean | undefined,
): { headings: string[]; rows: Row[]; titles: string[] } {
  let { rows, headings = [] } = sheet
  if (!sheet.headings && header !== false) {
    const at = findHeader(rows, sheet.layout === 'columns' || isRegular(rows))
    const widest = rows.findIndex((row) => filled(row).length > 1)
    const start = at < 0 && header ? Math.max(0, widest) : at
    headings = rows[start]?.cells ?? []
    // A header comes again where pages or files were joined. In one column, that may be a word.
    const again = headings.filter(Boolean).length > 1 ? headings.join() : null
    rows = rows.slice(start + 1).filter(({ cells }) => cells.join() !== again)
  }
  const titles = findTitles(rows)
  return {
    headings,
    rows: rows.filter((row) => !titles.has(row)),
    titles: [...titles].map((row) => filled(row).join(' ')),
  }
}

function isRegular(rows: Row[]): boolean {
  const wide = rows.filter((row) => filled(row).length > 1)
  return wide.length > 1 && wide.every(({ cells }) => cells.length === wide[0]?.cells.length)
}

/**
 * Tall, even columns of tabs or semicolons are a table. Commas in a text file separate words,
 * unless the language knows one column far better than another.
 */
function looksTabular(rows: Row[], { layout }: Sheet, dictionary: Dictionary): boolean {
  const wide = rows.filter((row) => filled(row).length > 1)
  const width = wide[0]?.cells.length ?? 0
  if (!isRegular(rows) || wide.length <= width) return false
  return layout !== 'commas' || (width === 2 && differ(wide, dictionary))
}

/** Whether one of two columns holds words of the language, and the other words or phrases that are not. */
function differ(pairs: Row[], dictionary: Dictionary): boolean {
  const [poor, good] = [0, 1]
    .map((at) => spread(pairs).map(({ cells }) => cells[at] ?? ''))
    .map((cells) => ({ cells, score: fitness(cells, dictionary) }))
    .sort((a, b) => a.score - b.score)
  if (!poor || !good || good.score < 0.5 || poor.score > good.score * 0.55) return false
  const mostly = (holds: (cell: string) => unknown): boolean =>
    poor.cells.filter(holds).length >= poor.cells.length * 0.7
  const isText = (cell: string): unknown => wordIn(cell, 'en') ?? /\p{L}[ '’]\p{L}/u.test(cell)
  return mostly(isText) || mostly((cell) => /^\d+$/.test(cell))
}

/** Lines on which words and their meanings take turns, as two columns. */
function pairLines(rows: Row[], dictionary: Dictionary): Row[] | undefined {
  if (rows.length < MIN_ALTERNATING_LINES) return undefined
  // Only a meaning may have been split at its commas.
  const isSingle = (turn: number): boolean =>
    rows.every((row, index) => index % 2 !== turn || filled(row).length === 1)
  if (!isSingle(0) && !isSingle(1)) return undefined
  const lines = rows.map((row) => filled(row).join(', '))
  const pairs = rows.flatMap(({ line }, index) =>
    index % 2 === 0 ? [{ cells: lines.slice(index, index + 2), line }] : [],
  )
  return differ(pairs, dictionary) ? pairs : undefined
}

function everyCell(rows: Row[], language: string): Entry[] {
  return rows.flatMap(({ cells, line }) =>
    cells.flatMap((cell) => splitEntries(cell, language).map((text) => ({ text, line }))),
  )
}
