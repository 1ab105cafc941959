export const PAPERS = ['A4', 'Letter'] as const
export type Paper = (typeof PAPERS)[number]

/** The customs of the computer's country, which need not be those of the window's language. */
export interface Country {
  paper: Paper
  /** As `Date.getDay` counts: 0 is Sunday, 1 Monday. */
  firstWeekday: number
  /** What its spreadsheets expect between the cells of a CSV file. */
  separator: ',' | ';'
}

/** For a system that names no country. */
export const NO_COUNTRY: Country = { paper: 'A4', firstWeekday: 1, separator: ',' }
