/** What a list file holds, before any entry is judged. */
export interface Source {
  entries: Entry[]
  /** Named by a file in our own format, whose words must then be spelled as on the board. */
  language?: string
  table?: Table
}

export interface Entry {
  text: string
  /** In a text file. */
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
}

export interface Table extends TableChoice {
  /** The columns that hold anything. */
  columns: { index: number; heading: string; sample: string[] }[]
}
