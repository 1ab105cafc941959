import { filled, type Row, type Sheet } from '../formats/sheet'
import { splitEntries, writtenForm } from '../headword'
import type { Column, Entry, Source, TableChoice } from '../source'
import { columnsOf, holdsGroups, meaningColumn, wordColumn } from './columns'
import { fitness, spread, wordIn, type Dictionary } from './dictionary'
import { namesWordClass } from './headings'
import { findHeader, findTitles, isTitle } from './titles'

const MIN_ALTERNATING_LINES = 6
const WELL_KNOWN = 0.8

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
  const { headings, rows, titles } = splitFrame(sheet, choice.header, language)
  const { pairs, title } = pairLines(rows, dictionary)
  if (title && choice.column !== 'all') titles.unshift(title)
  const body = pairs && choice.column !== 'all' ? pairs : rows
  const wide = body.filter((row) => filled(row).length > 1).length
  const spreadsheet = sheet.layout === 'columns'
  const header = headings.length > 0
  const columnar = wide > 1 || (wide === 1 && spreadsheet && (body.length > 1 || !!sheet.headings))
  if (!header && !columnar && !pairs && choice.column === undefined) {
    return { entries: everyCell(body, language), titles }
  }

  const columns = columnsOf(pairs ?? body, headings)
  const tabular =
    !headsOnlyWords(header ? headings : (sheet.rows[0]?.cells ?? [])) &&
    (header || !isGrid(body, columns, dictionary)) &&
    (header || spreadsheet || pairs || looksTabular(body, sheet, dictionary))
  const column = choice.column ?? (tabular ? wordColumn(body, columns, dictionary) : 'all')
  const chosen = [choice.meanings, sheet.meanings].find((at) => at !== undefined && at !== column)
  const meanings =
    column === 'all' ? 'none' : (chosen ?? meaningColumn(body, columns, column, language))
  const lineOf = ({ line, ...row }: Row): Row => ({ ...row, line: line && line + Number(column) })
  const entries =
    column === 'all'
      ? everyCell(body, language)
      : entriesOf(pairs ? body.map(lineOf) : body, column, meanings, language)
  const [fixedHeader, alternating] = [sheet.headings !== undefined, pairs !== undefined]
  return { entries, titles, table: { columns, column, meanings, header, fixedHeader, alternating } }
}

/** Beside a meaning, the forms of a word are one entry, and the first is played. */
function entriesOf(
  body: Row[],
  column: number,
  meanings: number | 'none',
  language: string,
): Entry[] {
  const grouped = holdsGroups(
    body.map(({ cells }) => cells[column] ?? ''),
    language,
  )
  return body.flatMap(({ cells, line }): Entry[] => {
    const meaning = meanings === 'none' ? undefined : cells[meanings]
    const parts = splitEntries(cells[column] ?? '', language)
    if (!meaning || grouped || !areForms(parts, language))
      return parts.map((text) => ({ text, meaning, line }))
    return [{ text: parts[0]!, written: writtenForm(parts.join(', ')), meaning, line }]
  })
}

/** `beau, belle` and `essen, isst, hat gegessen`, but not `big, large`. */
function areForms(parts: string[], language: string): boolean {
  if (parts.length < 2) return false
  const [first, ...others] = parts.map((part) => wordIn(part, language)?.charAt(0))
  return first !== undefined && others.some((initial) => !initial || initial === first)
}

/** A long list that is set in columns, each as well known as the next. */
function isGrid(body: Row[], columns: Column[], dictionary: Dictionary): boolean {
  const isKnown = ({ index }: Column): boolean =>
    fitness(
      body.flatMap(({ cells }) => cells[index] || []),
      dictionary,
    ) > WELL_KNOWN
  return columns.length > 2 && body.length > 2 && columns.every(isKnown)
}

/** `Week 1, Week 2` or `Nouns, Verbs`. */
function headsOnlyWords(headings: string[]): boolean {
  const names = headings.filter(Boolean)
  return names.length > 1 && names.every((name) => isTitle(name) || namesWordClass(name))
}

/** Takes the header, the titles and the totals off a sheet's rows. */
function splitFrame(
  sheet: Sheet,
  header: boolean | undefined,
  language: string,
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
    ;({ headings, rows } = stackHalves(headings, rows))
  }
  const titles = findTitles(rows, language)
  return {
    headings,
    rows: rows.filter((row) => !titles.has(row)),
    titles: [...titles].map((row) => filled(row).join(' ')),
  }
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
  return {
    headings: headings.slice(0, start + width),
    rows: stacked.flat().filter((row) => filled(row).length > 0),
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
function pairLines(rows: Row[], dictionary: Dictionary): { pairs?: Row[]; title?: string } {
  if (rows.length < MIN_ALTERNATING_LINES) return {}
  // Only a meaning may have been split at its commas.
  const isSingle = (turn: number): boolean =>
    rows.every((row, index) => index % 2 !== turn || filled(row).length === 1)
  if (!isSingle(0) && !isSingle(1)) return {}
  const lines = rows.map((row) => filled(row).join(', '))
  const fit = (turn: number): number =>
    fitness(
      lines.filter((_, index) => index % 2 === turn),
      dictionary,
    )
  // The odd line out is a title, unless it is a last word without its meaning.
  const first = lines.length % 2 === 1 && /^\p{Lu}/u.test(lines[0] ?? '') && fit(1) > fit(0) ? 1 : 0
  const pairs = rows.flatMap(({ line }, index) =>
    index % 2 === first ? [{ cells: lines.slice(index, index + 2), line }] : [],
  )
  return differ(pairs, dictionary) ? { pairs, title: lines[first - 1] } : {}
}

function everyCell(rows: Row[], language: string): Entry[] {
  return rows.flatMap(({ cells, line }) =>
    cells.flatMap((cell) => splitEntries(cell, language).map((text) => ({ text, line }))),
  )
}
