import { parse } from 'csv-parse/sync'
import { joinTails } from '../headword'
import { splitLoosePair, splitPair } from '../pair'
import { rowsOfText, type Sheet } from './sheet'

const SEPARATORS = ['\t', ';', ',', '|']
/** Between the columns of a page that was copied. */
const WIDE_GAP = / {3,}/
const SAMPLE_LINES = 200
/** `water 91544`, `91544 water`, or a rank and a count. */
const COUNTED = /^ *(?:(\d+) +)?(\p{L}[^\d\t,;|:=]{0,40}?)(?: +(\d[\d.,]*%?))? *$/u

/**
 * Splits text as a spreadsheet would, at the separator that most of its lines have. `spreadsheet`
 * says that the file's name ends as a table's does.
 */
export function readPlainText(whole: string, spreadsheet: boolean, language: string): Sheet {
  // Excel's hint is emptied, not removed, so that lines keep their numbers.
  const hint = /^"?sep=(.)"?(?=\n|$)/i.exec(whole)
  const text = isLineOfCards(whole) ? whole.replaceAll(';', '\n') : whole.slice(hint?.[0].length)
  const lines = text.split('\n')
  const sample = lines.slice(0, SAMPLE_LINES).filter((line) => line.trim() !== '')
  const most = (holds: (line: string) => boolean): boolean =>
    sample.filter(holds).length > Math.max(1, sample.length / 2)
  const columns = (split: (line: string) => string[]): Sheet => ({
    rows: rowsOfText(lines.map(split)),
    layout: 'columns',
  })
  if (most((line) => splitCounted(line).length > 1)) return columns(splitCounted)
  if (most((line) => line.trim().split(WIDE_GAP).length > 2)) {
    return columns((line) => line.trim().split(WIDE_GAP))
  }

  const separator = hint?.[1] ?? commonestSeparator(sample)
  const rejoin = (cells: string[]): string[] =>
    separator === ',' ? joinTails(cells, language, 'afterSpace') : cells
  // The sign of a pair must come before any separator, which a meaning may hold.
  const splitsMost = (split: (line: string) => string[]): boolean =>
    most((line) => split(rejoin(line.split(separator))[0] ?? '').length > 1)
  if (splitsMost(splitPair)) return columns((line) => splitPair(line))
  if (!most((line) => line.includes(separator)) && splitsMost(splitLoosePair)) {
    return columns(splitLoosePair)
  }
  const rows = rowsOfText(splitRecords(text, separator).map(rejoin))
  return { rows, layout: spreadsheet ? 'columns' : separator === ',' ? 'commas' : 'lines' }
}

/** Flashcard sites can export one line, with semicolons between the cards. */
function isLineOfCards(text: string): boolean {
  const cards = text.trim().split(';').filter(Boolean)
  return cards.length > 2 && cards.every((card) => /^[^,\t\n]+[,\t][^\t\n]+$/.test(card))
}

function splitCounted(line: string): string[] {
  const [, rank, word = line, count] = COUNTED.exec(line) ?? []
  return [word, count ?? rank].filter((cell) => cell !== undefined)
}

function commonestSeparator(sample: string[]): string {
  const lines = sample.map((line) => line.replace(/"[^"]*"/g, ''))
  const count = (separator: string): number => lines.filter((l) => l.includes(separator)).length
  return SEPARATORS.reduce((best, other) => (count(other) > count(best) ? other : best))
}

export function splitRecords(text: string, delimiter: string): string[][] {
  if (text.includes('"')) {
    try {
      return parse(text, { delimiter, relax_column_count: true, relax_quotes: true })
    } catch {
      // A quote that is never closed is a slip in one entry, and must not swallow the rest.
    }
  }
  return text.split('\n').map((line) => line.split(delimiter))
}
