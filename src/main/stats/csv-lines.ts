import { parse } from 'csv-parse'
import { finished } from 'node:stream/promises'
import { setImmediate } from 'node:timers/promises'
import { LINE_END, LINE_ENDS, type Header } from '../../core/stats/csv/header'
import { splitOlderLine } from '../../core/stats/csv/older-file'
import type { Line } from '../../core/stats/csv/table'
import { visitAll, type Progress } from '../disk/progress'

const CHUNK_BYTES = 128 * 1024

/** Splits the text from its header on into cells. */
export async function splitLines(
  text: string,
  header: Header,
  progress: Progress,
): Promise<Line[]> {
  const body = text.slice(header.start)
  // A spreadsheet that has changed the older game's layout has quoted its names too.
  const unquoted =
    header.older && header.delimiter === ';' && header.names[0] === 'name' && !body.startsWith('"')
  const lines = await (unquoted ? splitUnquoted : splitQuoted)(body, header, progress)
  const last = lines.at(-1)
  if (last && last.cells.length < header.names.length && !/[\r\n]\s*$/.test(body.slice(-100))) {
    last.broken ??= 'short'
  }
  return lines
}

async function splitUnquoted(body: string, header: Header, progress: Progress): Promise<Line[]> {
  const lines: Line[] = []
  let number = header.line
  const split = (text: string): void => {
    if (text.trim()) lines.push({ number, cells: splitOlderLine(text, header.names.length) })
    number++
  }
  await visitAll(body.split(LINE_END), split, progress)
  return lines
}

async function splitQuoted(body: string, header: Header, progress: Progress): Promise<Line[]> {
  const lines: Line[] = []
  // The parser's own count of lines takes a CRLF in quotes for two.
  let passed = 0
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: LINE_ENDS,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    trim: true,
    on_record: (cells: string[], { empty_lines }) => {
      lines.push({ number: header.line + passed + empty_lines, cells })
      passed += 1 + (cells.join().match(LINE_END)?.length ?? 0)
      return null
    },
  })
  const ended = finished(parser.resume()).catch(() => {
    const number = header.line + passed + parser.info.empty_lines
    lines.push({ number, cells: [], broken: 'quote' })
  })
  const bytes = Buffer.from(body)
  for (let start = 0; start < bytes.length && !parser.destroyed; start += CHUNK_BYTES) {
    parser.write(bytes.subarray(start, start + CHUNK_BYTES))
    progress(start / bytes.length)
    await setImmediate()
  }
  parser.end()
  await ended
  return lines
}
