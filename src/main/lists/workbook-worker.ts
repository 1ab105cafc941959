import { read, type CellObject, type WorkSheet } from '@e965/xlsx'
import { strFromU8, unzipSync, zipSync } from 'fflate'
import { parentPort, workerData } from 'node:worker_threads'
import type { WorkbookSheet } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { MAX_COLUMNS } from '../../core/words/formats/sheet'
import { MAX_LIST_BYTES, MAX_LIST_WORDS } from '../../core/words/own-list'

/** The XML around the cells is about ten times their text. */
const MAX_UNPACKED_BYTES = 10 * MAX_LIST_BYTES

function readSheets(file: string, bytes: Uint8Array): Reply<WorkbookSheet[]> {
  const tooLarge = (limit: number): Reply<never> =>
    fail({ key: 'lists.fault.unpacked', values: { file, megabytes: limit / 1e6 } })
  const parts = unpack(bytes)
  if (!parts) return tooLarge(MAX_UNPACKED_BYTES)
  const content = parts['content.xml'] ? strFromU8(parts['content.xml']) : ''
  if (!parts['xl/workbook.xml'] && !content.includes('<office:spreadsheet')) {
    return fail({ key: 'lists.fault.archive', values: { file } })
  }
  const book = read(zipSync(parts, { level: 0 }), {
    dense: true,
    cellFormula: false,
    cellHTML: false,
  })
  const hidden = book.Workbook?.Sheets?.map(({ Hidden }) => !!Hidden) ?? hiddenTables(content)
  const sheets = book.SheetNames.flatMap((name, index) => {
    const sheet = book.Sheets[name]
    const rows = sheet && !hidden[index] && sheet['!type'] !== 'chart' ? rowsOf(sheet) : []
    return rows.length > 0 ? [{ name, rows }] : []
  })
  const rows = sheets.flatMap((sheet) => sheet.rows)
  if (rows.length > MAX_LIST_WORDS) {
    return fail({ key: 'lists.tooMany', values: { max: MAX_LIST_WORDS } })
  }
  const size = rows.reduce((sum, { cells }) => sum + cells.join('').length, 0)
  return size > MAX_LIST_BYTES ? tooLarge(MAX_LIST_BYTES) : ok(sheets)
}

/**
 * The parts that are no pictures; undefined if they are too large. None grows past its stated size,
 * which matters because the worker's limit of memory does not count bytes.
 */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> | undefined {
  let size = 0
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(?:xml|rels)$|^mimetype$/.test(name)) return false
      size += originalSize
      return size <= MAX_UNPACKED_BYTES
    },
  })
  return size > MAX_UNPACKED_BYTES ? undefined : parts
}

/** An .ods hides a sheet through its style, which the library does not read. */
function hiddenTables(content: string): boolean[] {
  const styles = content.matchAll(
    /<style:style [^<>]*?style:name="([^"]*)"[^<>]*>\s*<style:table-properties [^<>]*?table:display="false"/g,
  )
  const hiding = new Set(Array.from(styles, ([, name]) => name))
  return Array.from(content.matchAll(/<table:table [^<>]*>/g), ([tag]) =>
    hiding.has(/table:style-name="([^"]*)"/.exec(tag)?.[1]),
  )
}

/** Goes by the cells that are there, as a sheet's stated range may be a million empty rows. */
function rowsOf(sheet: WorkSheet): WorkbookSheet['rows'] {
  return Object.entries(sheet['!data'] ?? []).flatMap(([index, row]) => {
    const cells = Array.from(row.slice(0, MAX_COLUMNS), textOf)
    cells.length = cells.findLastIndex(Boolean) + 1
    return cells.length > 0 ? [{ cells, line: Number(index) + 1 }] : []
  })
}

/** As the spreadsheet shows it. That makes a truth value of the words "true" and "false". */
function textOf(cell: CellObject | undefined): string {
  const { t, v, w } = cell ?? {}
  return String((t === 's' || t === 'b' ? v : (w ?? v)) ?? '').trim()
}

const { file, bytes } = workerData as { file: string; bytes: Uint8Array }
parentPort!.postMessage(readSheets(file, bytes))
