import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { readOds } from 'hucre/ods'
import { readXlsx } from 'hucre/xlsx'
import type { WorkbookSheet } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { MAX_COLUMNS } from '../../core/words/finding/columns'
import { MAX_LIST_BYTES, MAX_LIST_WORDS } from '../../core/words/own-list'

/** The XML around the cells is about ten times their text. */
const MAX_UNPACKED_BYTES = 10 * MAX_LIST_BYTES
/** Rows that are grouped, or repeated on each printed page. hucre would leave them out. */
const ODS_ROW_GROUPS = /<\/?table:table-(?:header-rows|row-group|rows)(?: [^<>]*)?>/g
/** A comment, whose text is no part of its cell. */
const ODS_COMMENTS = /<office:annotation[ >][^]{0,20000}?<\/office:annotation>/g

/** Reads the visible sheets of an .xlsx or .ods file. */
export async function readWorkbook(
  file: string,
  bytes: Uint8Array,
): Promise<Reply<WorkbookSheet[]>> {
  const tooLarge = (limit: number): Reply<never> =>
    fail({ key: 'lists.fault.unpacked', values: { file, megabytes: limit / 1e6 } })
  try {
    const parts = unpack(bytes)
    if (!parts) return tooLarge(MAX_UNPACKED_BYTES)
    const content = parts['content.xml'] && strFromU8(parts['content.xml'])
    if (!parts['xl/workbook.xml'] && !content?.includes('<office:spreadsheet')) {
      return fail({ key: 'lists.fault.archive', values: { file } })
    }
    if (content) {
      parts['content.xml'] = strToU8(content.replace(ODS_ROW_GROUPS, '').replace(ODS_COMMENTS, ''))
    }
    const workbook = await (content ? readOds : readXlsx)(zipSync(parts, { level: 0 }))
    const sheets: WorkbookSheet[] = []
    let [size, count] = [0, 0]
    for (const { name, rows, hidden, veryHidden } of workbook.sheets) {
      if (hidden || veryHidden) continue
      const sheet: WorkbookSheet = { name, rows: [] }
      for (const [index, row] of rows.entries()) {
        const cells = row.slice(0, MAX_COLUMNS).map(textOf)
        if (!cells.some(Boolean)) continue
        size += cells.reduce((sum, { length }) => sum + length, 0)
        if (size > MAX_LIST_BYTES) return tooLarge(MAX_LIST_BYTES)
        if (++count > MAX_LIST_WORDS) {
          return fail({ key: 'lists.tooMany', values: { max: MAX_LIST_WORDS } })
        }
        sheet.rows.push({ cells, line: index + 1 })
      }
      if (sheet.rows.length > 0) sheets.push(sheet)
    }
    return ok(sheets)
  } catch {
    return fail({ key: 'lists.fault.workbook', values: { file } })
  }
}

/** The parts that are no pictures; undefined if they are too large. None grows past its stated size. */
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

/** A spreadsheet makes a truth value of the words "true" and "false". */
function textOf(cell: string | number | boolean | Date | null): string {
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '').trim()
}
