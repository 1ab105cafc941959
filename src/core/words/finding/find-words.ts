import { filled, isWide, lineOf, most, type Row, type Sheet } from '../formats/sheet'
import { splitEntries, unframed } from '../headword'
import type { Entry, Line, Source, Table, TableChoice } from '../source'
import { cellsOf, columnsOf, headed, holdsGroups, meaningColumn, wordColumn } from './columns'
import { fitness, spread, WELL_KNOWN, wordsIn, type Dictionary } from './dictionary'
import { consistsOf } from './headings'
import { isTitle, splitFrame } from './titles'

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
    const entries = sheet.rows.map((row) => ({
      ...row,
      text: row.cells[0]!,
      meaning: row.cells[1],
    }))
    return { entries, titles: sheet.frame?.map(lineOf), language: sheet.language }
  }
  const { headings, rows, frame, openTop } = splitFrame(sheet, choice.header, language)
  const { pairs, title = [] } = pairLines(rows, dictionary)
  const paired = pairs && choice.column !== 'all'
  const body = paired ? pairs : rows
  const titles = [...frame, ...(paired ? title : [])].map(lineOf)
  const spreadsheet = sheet.layout === 'columns' && (body.length > 1 || sheet.headings)
  const header = headings.length > 0
  const columnar = body.filter(isWide).length > (spreadsheet ? 0 : 1)
  if (!header && !columnar && !pairs && choice.column === undefined) {
    return { entries: everyCell(body, language), titles }
  }

  const columns = columnsOf(pairs ?? body, headings)
  const open =
    choice.column === undefined && (pairs ?? isTabular(sheet, headings, body, dictionary))
  const words = open ? wordColumn(body, columns, dictionary) : null
  const column = choice.column ?? words?.index ?? 'all'
  const table: Table = {
    ...{ columns, column, meanings: 'none', header, alternating: pairs !== undefined },
    fixedHeader: sheet.headings !== undefined,
    guessed: words?.said === false && sheet.meanings === undefined,
  }
  if (column === 'all') return { entries: everyCell(body, language), titles, table }

  const fixed = pairs ? 1 - column : sheet.meanings
  const chosen = [choice.meanings, fixed].find((at) => at !== undefined && at !== column)
  const meanings = chosen === undefined ? meaningColumn(body, columns, column, language) : null
  table.meanings = chosen ?? meanings?.index ?? 'none'
  if (openTop) table.doubt = 'header'
  else if (words?.close && sheet.meanings === undefined) table.doubt = 'column'
  else if (meanings?.close) table.doubt = 'meanings'
  const runs = table.meanings === 1 && /^[\t,]$/.test(sheet.separator?.chosen ?? '')
  // In JSON, which has no lines, a record without a word is the head of a group.
  const heads = new Set(body.filter(({ cells, line }) => !line && !cells[column]))
  const records = body.filter((row) => !heads.has(row))
  const found = entriesOf(records, table, runs ? runOnLines(body, dictionary) : new Set(), language)
  return { ...found, titles: [...titles, ...[...heads].map(lineOf)], table }
}

/** Quizlet does not quote a meaning of several lines. Lines that the language knows are words. */
function runOnLines(body: Row[], dictionary: Dictionary): Set<Row> {
  const follows = ({ cells, line = 0 }: Row, at: number): boolean =>
    cells.length === 1 && body[at - 1]?.line === line - 1 && body[0]?.cells.length === 2
  const lone = body.filter(follows)
  const known = fitness(cellsOf(lone, 0), dictionary) > WELL_KNOWN
  return new Set(known || lone.length * 2 > body.length ? [] : lone)
}

function entriesOf(
  body: Row[],
  { columns, column, meanings, alternating }: Table,
  runOn: Set<Row>,
  language: string,
): { entries: Entry[]; joined: Line[] } {
  const [words, entries] = [Number(column), [] as Entry[]]
  const [parts] = headed(columns, 'parts')
  // `Pets: cat, dog, horse` has three words, but `sing, sang, sung = chanter` is one entry.
  const grouped = !body[0]?.whole && holdsGroups(cellsOf(body, words), language)
  for (const row of body) {
    const { cells } = row
    const [cell = '', last] = [cells[words], entries.at(-1)]
    const line = alternating ? row.line && row.line + words : row.line
    const meaning = meanings === 'none' ? undefined : cells[meanings]
    const part = parts ? cells[parts.index] : row.part
    const split = grouped && (words > 0 || !meaning)
    const texts = split ? splitEntries(cell, language) : [unframed(cell)].filter(Boolean)
    if (last && runOn.has(row)) last.meaning = `${last.meaning}, ${cell}`
    else if (texts.length === 0) entries.push({ ...lineOf(row), wordless: true })
    else for (const text of texts) entries.push({ text, meaning, line, part })
  }
  return { entries, joined: [...runOn].map(lineOf) }
}

/**
 * Whether columns differ in kind, or all hold words: under `Week 1, Week 2` or `Nouns, Verbs`, in a
 * long list that is set in columns, or between the commas of a text file.
 */
function isTabular(sheet: Sheet, headings: string[], body: Row[], dictionary: Dictionary): boolean {
  const names = (headings.length > 0 ? headings : (sheet.rows[0]?.cells ?? [])).filter(Boolean)
  if (names.length > 1 && names.every((n) => isTitle(n) || consistsOf(n, 'classes'))) return false
  if (headings.length > 0) return true
  const fits = columnsOf(body, []).map(({ index }) => cellsOf(body, index).filter(Boolean))
  const known = fits.every((cells) => fitness(cells, dictionary) > WELL_KNOWN)
  if (known && (sheet.layout === 'commas' || (fits.length > 2 && body.length > 2))) return false
  const widths = body.filter(isWide).map(({ cells }) => cells.length)
  const even = most(widths, (width) => width === widths[0], 0.75)
  const numbers = fits.slice(1).some((cells) => !/\p{L}/u.test(cells.join()))
  return sheet.layout === 'columns' || (even && (numbers || widths.length > (widths[0] ?? 0)))
}

/** Lines on which words of the language and other text take turns, as two columns. */
function pairLines(rows: Row[], dictionary: Dictionary): { pairs?: Row[]; title?: Row[] } {
  if (rows.length < MIN_ALTERNATING_LINES) return {}
  const turnOf = <T>(items: T[], turn: number): T[] => items.filter((_, at) => at % 2 === turn)
  // Only a meaning may have been split at its commas.
  if ([0, 1].every((turn) => turnOf(rows, turn).some(isWide))) return {}
  const lines = rows.map((row) => filled(row).join(', '))
  const [even = 0, odd = 0] = [0, 1].map((turn) => fitness(turnOf(lines, turn), dictionary))
  const others = spread(turnOf(lines, odd > even ? 0 : 1))
  const texts = most(others, (line) => wordsIn(line, 'en')[0] ?? /\p{L} \p{L}/u.test(line), 0.65)
  const [good, poor] = [Math.max(even, odd), Math.min(even, odd)]
  if (good < 0.5 || poor > good * 0.55 || !texts) return {}
  // The odd line out is a title, unless it is a last word without its meaning.
  const first = lines.length % 2 === 1 && /^\p{Lu}/u.test(lines[0] ?? '') && odd > even ? 1 : 0
  const pairs = rows.map((row, at) => ({ ...row, cells: lines.slice(at, at + 2) }))
  return { pairs: turnOf(pairs, first), title: rows.slice(0, first) }
}

function everyCell(rows: Row[], language: string): Entry[] {
  return rows.flatMap((row): Entry[] => {
    const texts = row.cells.flatMap((cell) => splitEntries(cell, language))
    if (texts.length === 0) return [{ ...lineOf(row), wordless: true }]
    return texts.map((text) => ({ text, line: row.line, part: row.part }))
  })
}
