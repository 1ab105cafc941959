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

const LETTER = [
  'US',
  'CA',
  'MX',
  'PH',
  'BZ',
  'CL',
  'CO',
  'CR',
  'DO',
  'GT',
  'NI',
  'PA',
  'PR',
  'SV',
  'VE',
]
/** They write a decimal point, and still separate cells with a semicolon. */
const SEMICOLON = ['CH', 'LI']

/** The locale that the system names for each custom, with its region. Without one, ISO's way holds. */
export type Locales = Partial<Record<'paper' | 'time' | 'numbers', string>>

/** The first call takes some 20 ms, for which the start should not wait. */
export function countryOf(locales: Locales): Country {
  const [paper, time, numbers] = [locales.paper, locales.time, locales.numbers].map((tag) =>
    tag ? new Intl.Locale(tag).maximize() : undefined,
  )
  return {
    paper: LETTER.includes(paper?.region ?? '') ? 'Letter' : 'A4',
    firstWeekday: (time?.getWeekInfo().firstDay ?? 1) % 7,
    separator: numbers && usesSemicolon(numbers) ? ';' : ',',
  }
}

function usesSemicolon({ language, region = '' }: Intl.Locale): boolean {
  return SEMICOLON.includes(region) || (0.5).toLocaleString(`${language}-${region}`).includes(',')
}
