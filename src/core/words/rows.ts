import { parse } from 'csv-parse/sync'

export interface Row {
  /** Trimmed. At least one is not empty. */
  cells: string[]
  line: number
}

const SEPARATORS = ['\t', ';', ',', '|']
const SAMPLE_LINES = 200
/** What stands between a word and its meaning: `chat - cat`, `chat = cat`. */
const PAIR_SIGN = /(?<=\S)(?: {1,9}[-–—→] | {0,9}=>?)/

export function filled(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '')
}

/** Splits text as a spreadsheet would, at the separator that most of its lines have. */
export function splitRows(whole: string): { rows: Row[]; separator: string; pairs: boolean } {
  // Excel's hint is emptied, not removed, so that lines keep their numbers.
  const hint = /^"?sep=(.)"?$/im.exec(whole.slice(0, 8))
  const text = whole.slice(hint?.index === 0 ? hint[0].length : 0).replace(/\r\n?/g, '\n')
  const separator = hint?.[1] ?? commonestSeparator(text)
  const pairs = holdsPairs(text, separator)
  const table = pairs
    ? text.split('\n').map((line) => line.split(PAIR_SIGN))
    : records(text, separator)
  let line = 1
  const rows = table.map((cells) => {
    const row = { cells: cells.map((cell) => cell.trim()), line }
    line += cells.join('').split('\n').length
    return row
  })
  return { rows: rows.filter((row) => filled(row).length > 0), separator, pairs }
}

/** Most lines must be pairs. The sign must come before any separator, which a meaning may hold. */
function holdsPairs(text: string, separator: string): boolean {
  const lines = text.split('\n', SAMPLE_LINES).filter((line) => line.trim() !== '')
  const pairs = lines.filter((line) => PAIR_SIGN.test(line.split(separator, 1)[0] ?? '')).length
  return pairs > 1 && pairs * 2 > lines.length
}

function commonestSeparator(text: string): string {
  const lines = text.replace(/"[^"\n]*"/g, '').split('\n', SAMPLE_LINES)
  const count = (separator: string): number => lines.filter((l) => l.includes(separator)).length
  return SEPARATORS.reduce((best, other) => (count(other) > count(best) ? other : best))
}

function records(text: string, delimiter: string): string[][] {
  if (text.includes('"')) {
    try {
      return parse(text, { delimiter, relax_column_count: true, relax_quotes: true })
    } catch {
      // A quote that is never closed is a slip in one entry, and must not swallow the rest.
    }
  }
  return text.split('\n').map((line) => line.split(delimiter))
}
