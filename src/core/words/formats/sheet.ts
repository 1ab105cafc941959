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

export interface Row {
  /** Trimmed. At least one is not empty. */
  cells: string[]
  line?: number
  /** Its week or unit. */
  part?: string
  /** Under a heading such as Pinwise writes, its first cell is one entry, however it looks. */
  whole?: true
  /** The length that the file claims for the word. */
  filedUnder?: number
  /** The written form that a file in our own format gives, beside a meaning in the second cell. */
  written?: string
}

export function filled(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '')
}

export function lineOf(row: Row): { text: string; line?: number } {
  return { text: filled(row).join(' '), line: row.line }
}

/** The lines of a text that have a letter, and are in none of the rows. */
export function linesOutside(text: string, rows: Row[]): Row[] {
  const taken = new Set(rows.map(({ line }) => line))
  return rowsOfText(text.split('\n').map((line) => [line])).filter(
    ({ cells, line }) => !taken.has(line) && /\p{L}/u.test(cells.join()),
  )
}

/** Numbers the records of a text by their lines, and leaves out the empty ones. */
export function rowsOfText(records: string[][], firstLine = 1): Row[] {
  let line = firstLine
  const rows = records.map((cells) => {
    const row = { cells: cells.map((cell) => cell.trim()), line }
    line += cells.join('').split('\n').length
    return row
  })
  return rows.filter((row) => filled(row).length > 0)
}
