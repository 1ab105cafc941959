/** The entries that were found in a list's file, before any is judged. */
export interface Source {
  entries: Entry[]
  /** Rows that were taken for titles or totals. */
  titles?: string[]
  /** Named by a file in our own format, whose words must then be spelled as on the board. */
  language?: string
  table?: Table
}

export interface Entry {
  text: string
  meaning?: string
  /** Its week or unit. */
  part?: string
  /** Where the file gives it apart from `text`. */
  written?: string
  /** In a text file or a sheet. */
  line?: number
  /** The length that the file claims for it. */
  filedUnder?: number
}

/** Which cells of a table are words. */
export interface TableChoice {
  /** From 0; `all` takes every cell. */
  column: number | 'all'
  /** The first row names the columns. */
  header: boolean
  /** The column of the meanings. */
  meanings: number | 'none'
}

export interface Column {
  index: number
  heading: string
  sample: string[]
}

export interface Table extends TableChoice {
  /** The columns that hold anything. */
  columns: Column[]
  /** The format says for certain whether there is a header. */
  fixedHeader: boolean
  /** The two columns are the odd and the even lines of the file. */
  alternating: boolean
}
