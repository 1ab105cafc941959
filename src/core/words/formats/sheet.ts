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
  /** Named by a file in our own format, whose words must then be spelled as on the board. */
  language?: string
}

export interface Row {
  /** Trimmed. At least one is not empty. */
  cells: string[]
  line?: number
  /** The length that the file claims for the word. */
  filedUnder?: number
  /** The written form that a file in our own format gives, beside a meaning in the second cell. */
  written?: string
  part?: string
}

export function filled(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '')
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
