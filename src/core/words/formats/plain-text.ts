import { parse } from 'csv-parse/sync'
import { mayBeHeading } from '../finding/headings'
import { joinTails, SENTENCE } from '../headword'
import { splitLoosePair, splitPair } from '../pair'
import { most, rowsOfText, type Sheet } from './sheet'

/** How a table starts that Pinwise has written. */
export const OWN_HEADING = /^Word([,;\t])Meaning(?:\1Part)?\n/

/** Those of CSV, which may be quoted. */
const DELIMITERS = ['\t', ';', ',', '|']
/** Between the columns of a page that was copied. */
const WIDE_GAP = / {3,}/
/** Signs between spaces, and those that no spelling has. A part of a run would spoil the meanings. */
const MARKS = /(?<=\s)[^\p{L}\p{M}\p{N}\s]{1,7}(?=\s)|[#=<>|~@*_+^$%\\→⇒↔•·]{1,7}|[-/]{2,7}/gu
/** One of these is as likely to be part of the word: `well-known`, `amigo/amiga`. */
const WEAK_MARKS = ['-', '/']
/** Keeps a spreadsheet from taking `-ness` for a formula. */
const GUARD = /^'(?='*[=+\-@])/
const SAMPLE_LINES = 200
/** `water 91544`, `91544 water`, or a rank and a count. */
const COUNTED = /^ *(?:(\d+) +)?(\p{L}[^\d\t,;|:=]{0,40}?)(?: +(\d[\d.,]*%?))? *$/u

/** The ways of splitting a line that are more than one mark. */
const SPLITTERS = new Map<string, (line: string) => string[]>([
  ['', (line) => [line]],
  ['pair', splitPair],
  ['loose', splitLoosePair],
  ['gaps', (line) => line.trim().split(WIDE_GAP)],
  ['counts', splitCounted],
])

/** `spreadsheet` says that the file's name ends as a table's does. */
export function readPlainText(
  whole: string,
  spreadsheet: boolean,
  language: string,
  asked?: string,
): Sheet {
  // Excel's hint is emptied, not removed, so that lines keep their numbers.
  const hint = /^"?sep=(.)"?(?=\n|$)/i.exec(whole)
  const text = isLineOfCards(whole) ? whole.replaceAll(';', '\n') : whole.slice(hint?.[0].length)
  const lines = text.split('\n')
  const sample = lines.filter((line) => line.trim() !== '').slice(0, SAMPLE_LINES)
  const proposed = hint?.[1] ?? proposeSeparator(sample)
  const chosen = asked ?? proposed
  const offered = [proposed, ...DELIMITERS, 'pair', ...WEAK_MARKS, ...marksIn(sample)].filter(
    (mark) => sample.filter((line) => split(line, mark).length > 1).length > sample.length / 5,
  )
  const separator = { chosen, offered: [...new Set([...offered, chosen, ''])] }
  if (!DELIMITERS.includes(chosen) && !hint) {
    const rows = rowsOfText(lines.map((line) => split(line, chosen)))
    return { rows, layout: chosen === '' ? 'lines' : 'columns', separator }
  }
  let records = splitRecords(text, chosen)
  if (chosen === ',') {
    if (asked === undefined && !most(sample, (line) => line.includes(',')))
      records = records.map((cells) => (SENTENCE.test(cells.join()) ? [cells.join()] : cells))
    records = records.map((cells) => joinTails(cells, language, 'afterSpace'))
    if (most(sample, (line) => /,\S/.test(line))) records = joinPhrases(records, spreadsheet)
  }
  const rows = rowsOfText(records.map((cells) => cells.map((cell) => cell.replace(GUARD, ''))))
  if (OWN_HEADING.test(text)) for (const row of rows) row.whole = true
  const sure = spreadsheet || asked !== undefined
  return { rows, layout: sure ? 'columns' : chosen === ',' ? 'commas' : 'lines', separator }
}

function split(line: string, mark: string): string[] {
  return SPLITTERS.get(mark)?.(line) ?? line.split(mark)
}

function marksIn(lines: string[]): string[] {
  const found = new Set(lines.slice(0, 20).flatMap((line) => line.match(MARKS) ?? []))
  return [...found].filter((mark) => !DELIMITERS.includes(mark))
}

function proposeSeparator(sample: string[]): string {
  const lines = sample.map((line) => line.replace(/"[^"]*"/g, 'x'))
  // A mark with a space after it is more often punctuation.
  const weight = (mark: string): number =>
    lines.filter((line) => line.includes(mark)).length +
    lines.filter((line) => line.replaceAll(`${mark} `, '').includes(mark)).length / 2
  const delimiter = DELIMITERS.reduce((best, mark) => (weight(mark) > weight(best) ? mark : best))
  const used = DELIMITERS.filter((mark) => most(lines, (line) => line.includes(mark)))
  const share = (mark: string): number => (used.includes(mark) ? 0.7 : 0.99)
  const names = DELIMITERS.find((m) => most(sample[0]?.split(m) ?? [], mayBeHeading, share(m)))
  if (names) return names
  if (used.includes('\t')) return '\t'
  if (most(lines, (line) => splitCounted(line).length > 1)) return 'counts'
  if (most(lines, (line) => split(line, 'gaps').length > 2)) return 'gaps'

  // A meaning may hold the delimiter, so a mark counts if it comes before that.
  const divides = (mark: string): boolean =>
    most(lines, (line) => {
      const [word = '', ...rest] = split(line, mark)
      const sides = rest.length === 1 && /\p{L}/u.test(word) && rest.join().trim() !== ''
      return sides && !word.replaceAll(', ', '').includes(delimiter)
    })
  const marks = marksIn(lines)
  const own = marks.filter((mark) => !WEAK_MARKS.includes(mark))
  // `go - went - gone - gaan`. A mark that no word ends in may lack the space before it.
  const repeated = marks.find((m) => most(lines, (line) => line.split(` ${m} `).length > 2, 0.8))
  if (repeated) return own.includes(repeated) ? `${repeated} ` : ` ${repeated} `
  const mark = ['pair', ...own].find(divides)
  if (mark) return mark
  if (used.includes(delimiter)) return delimiter
  const isPair = (line: string): boolean => /^[^-]*\p{L}{2}-\p{L}{2}[^-]*$/u.test(line)
  if (divides('loose')) return 'loose'
  return lines.filter(isPair).length > Math.max(2, lines.length * 0.8) ? '-' : delimiter
}

/** Quizlet does not quote, so `le chien,dog, hound` is two cells. */
function joinPhrases(records: string[][], spreadsheet: boolean): string[][] {
  const joined = records.map((cells) => {
    const parts: string[] = []
    for (const cell of cells)
      parts.push(parts[0] && cell[0] === ' ' ? `${parts.pop()},${cell}` : cell)
    return parts.length > 1 ? parts : cells
  })
  const widths = joined.filter(({ length }) => length > 1)
  const pairs = !spreadsheet && widths[0]?.length === 2 && most(widths, (row) => row.length === 2)
  return joined.map((cells) =>
    pairs && cells.length > 2 ? [cells[0]!, cells.slice(1).filter(Boolean).join()] : cells,
  )
}

/** Flashcard sites can export one line, with semicolons between the cards. */
function isLineOfCards(text: string): boolean {
  const cards = text.trim().split(';').filter(Boolean)
  return cards.length > 2 && cards.every((card) => /^[^,:=\t\n]+[,:=\t][^\t\n]+$/.test(card))
}

function splitCounted(line: string): string[] {
  const [, rank, word = line, count] = COUNTED.exec(line) ?? []
  return [word, count ?? rank].filter((cell) => cell !== undefined)
}

/** A quote that is never closed, or only some rows on, is text and must not swallow those rows. */
export function splitRecords(text: string, delimiter: string): string[][] {
  const unquote = (part: string): string[][] | undefined => {
    if (!part.includes('"')) return undefined
    try {
      return parse(part, { delimiter, relax_column_count: true, relax_quotes: true })
    } catch {
      return undefined
    }
  }
  const holdsRows = (cell: string, _: number, { length }: string[]): boolean => {
    const below = cell.split('\n').slice(1)
    const alone = length === 1 && delimiter !== '\t'
    return below.some((line) => alone || line.replaceAll(`${delimiter} `, '').includes(delimiter))
  }
  const records = unquote(text)
  if (records && !records.some((cells) => cells.some(holdsRows))) return records
  return text.split('\n').map((line) => unquote(line)?.[0] ?? line.split(delimiter))
}
