import type { Message } from '../../text/translator'
import { fail, ok, type Result } from '../../basics/result'
import { OLDER_COLUMNS } from './older-file'
import { COLUMNS, FIXED_COLUMNS } from './row'

export interface Header {
  older: boolean
  delimiter: string
  /** In lower case, with `_` for spaces. */
  names: string[]
  /** Counted from 1. */
  line: number
  /** Where the header's line starts in the text. */
  start: number
}

const DELIMITERS = [',', ';', '\t', '|']
/** How far down a title and notes may push the header. */
const SEARCHED = { lines: 100, characters: 100_000 }
/** Editors that turn LF into CRLF twice leave CR CR LF. */
export const LINE_ENDS = ['\r\r\n', '\r\n', '\n', '\r']
export const LINE_END = new RegExp(LINE_ENDS.join('|'), 'g')

export function columnName(cell: string): string {
  return cell
    .replace(/["\uFEFF]/g, '')
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_')
}

/** Finds the line that names the columns, and with it the delimiter and the kind of file. */
export function findHeader(text: string): Result<Header, Message> {
  const top = text.slice(0, SEARCHED.characters)
  const starts = [0, ...[...top.matchAll(LINE_END)].map((end) => end.index + end[0].length)]
  let nearest: { line: number; missing: string[] } | undefined
  for (const [index, start] of starts.slice(0, SEARCHED.lines).entries()) {
    const line = index + 1
    for (const delimiter of DELIMITERS) {
      const names = splitNames(top.slice(start, starts[line]), delimiter)
      for (const older of [false, true]) {
        const needed: readonly string[] = older ? OLDER_COLUMNS : FIXED_COLUMNS
        const missing = needed.filter((name) => !names.includes(name))
        if (missing.length === 0) return checkUnique({ older, delimiter, names, line, start })
        if (missing.length < needed.length / 2) nearest ??= { line, missing }
      }
    }
  }
  if (!nearest) return fail({ key: text.trim() ? 'stats.file.noHeader' : 'stats.file.empty' })
  const { line, missing } = nearest
  const values = { line, count: missing.length, columns: missing.join(', ') }
  return fail({ key: 'stats.file.missingColumns', values })
}

/** The title of a player's own column may hold the delimiter, in quotes. */
function splitNames(line: string, delimiter: string): string[] {
  const masked = line.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(delimiter, ' '))
  return masked.split(delimiter).map(columnName)
}

function checkUnique(header: Header): Result<Header, Message> {
  const { older, names, line } = header
  const known = older ? OLDER_COLUMNS : COLUMNS
  const column = known.find((name) => names.indexOf(name) !== names.lastIndexOf(name))
  return column ? fail({ key: 'stats.file.doubleColumn', values: { line, column } }) : ok(header)
}
