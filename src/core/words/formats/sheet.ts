import type { Entry, Line } from '../source'

/** What every format becomes. Nothing in it is judged yet. */
export interface Sheet {
  name?: string
  rows: Row[]
  /**
   * `columns` if the format has them for certain. In `lines`, separators may as well stand between
   * the words of a plain list, and in `commas` they mostly do. `words` holds nothing else.
   */
  layout: 'columns' | 'lines' | 'commas' | 'words'
  /** Given by a format that keeps them apart from its rows; empty if it is sure to have none. */
  headings?: string[]
  /** The column that the format keeps for meanings. */
  meanings?: number
  /** Named by a file in our own format. */
  language?: string
  /** Where a text was split, and where else it could be. */
  separator?: Separator
  /** Lines that the format knows to hold no entry, such as Markdown's headings and prose. */
  frame?: Row[]
}

/** A mark; `pair` is any sign such as ` - ` or `: `, and the empty one splits nothing. */
export interface Separator {
  chosen: string
  offered: string[]
}

export const MAX_COLUMNS = 30

export interface Row extends Pick<Entry, 'line' | 'part' | 'filedUnder' | 'written'> {
  /** Trimmed. At least one is not empty. */
  cells: string[]
  /** Under a heading such as Pinwise writes, its first cell is one entry, however it looks. */
  whole?: true
}

export const filled = (row: Row): string[] => row.cells.filter(Boolean)
export const isWide = (row: Row): boolean => filled(row).length > 1
export const textOf = (row?: Row): string => (row ? filled(row).join(' ') : '')
export const lineOf = (row: Row): Line => ({ text: textOf(row), line: row.line })

/** Whether something holds for more than that share of the items, and for two at least. */
export function most<T>(items: T[], holds: (item: T) => unknown, share = 0.5): boolean {
  return items.filter(holds).length > Math.max(1, items.length * share)
}

/** The lines of a text that have a letter, and are in none of the rows. */
export function linesOutside(text: string, rows: Row[]): Row[] {
  const taken = new Set(rows.map(({ line }) => line))
  const lines = rowsOfText(text.split('\n').map((line) => [line]))
  return lines.filter((row) => !taken.has(row.line) && /\p{L}/u.test(textOf(row)))
}

/** Numbers the records of a text by their lines, and leaves out the empty ones. */
export function rowsOfText(records: string[][]): Row[] {
  let line = 1
  const rows = records.map((cells) => {
    const row = { cells: cells.map((cell) => cell.trim()), line }
    line += cells.join('').split('\n').length
    return row
  })
  return rows.filter(textOf)
}
