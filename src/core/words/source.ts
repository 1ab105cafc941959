/** The languages that the window offers for a list, and that a heading may name. */
export const LIST_LANGUAGES =
  `af ar be bg br bs ca cs cy da de el en eo es et eu fa fi fr fy ga gd gl
  grc he hr hu hy id is it ka la lb lt lv mi mk ms mt nl no pl pt ro ru sk sl sq sr sv sw tr uk vi`.split(
    /\s+/,
  )

/** What was found in a list's file, before any entry is judged. Every row of it is in here. */
export interface Source {
  entries: Entry[]
  /** Rows that were taken for headings, titles or totals. */
  titles?: Line[]
  /** Lines without a separator, which were taken for more of the meaning above them. */
  joined?: Line[]
  /** Named by a file in our own format. */
  language?: string
  table?: Table
}

export interface Line {
  text: string
  /** In a text file or a sheet. */
  line?: number
}

export interface Entry extends Line {
  meaning?: string
  part?: string
  /** The row has nothing in the column of the words, and `text` is the rest of it. */
  wordless?: boolean
  /** The length that the file claims for it. */
  filedUnder?: number
  /** Where the file gives it apart from `text`. */
  written?: string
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
  /** Its cells in the table's first rows. */
  sample: string[]
}

export interface Table extends TableChoice {
  /** The columns that hold anything. */
  columns: Column[]
  /** The format says for certain whether there is a header. */
  fixedHeader: boolean
  /** The two columns are the odd and the even lines of the file. */
  alternating: boolean
  /** Neither the file nor the player has said which column holds the words. */
  guessed: boolean
  /** A close call, which only the player can settle. */
  doubt?: keyof TableChoice
}
