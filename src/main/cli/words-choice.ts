import type { ListFile } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { nameKey } from '../../core/basics/players'
import { fail } from '../../core/basics/result'
import { shown } from '../../core/words/sift'
import type { Flags } from './flags'
import type { Context } from '../ipc/context'
import { readListFile, type Reading } from '../lists/read-file'

type Named = Iterable<readonly [index: number, name: string]>

/** Reads a file with the sheet and the column that `--sheet` and `--column` name. */
export async function readAsAsked(
  file: ListFile,
  language: string,
  flags: Pick<Flags, 'sheet' | 'column'>,
  context: Context,
): Promise<Reply<Reading>> {
  const unknown = (key: 'noSheet' | 'noColumn', value: string, known: Named): Reply<never> =>
    fail({
      key: `lists.cli.${key}`,
      values: { file: file.fileName, value, known: numbered(known) },
    })

  const sheets = [...('sheets' in file ? file.sheets.map(({ name }) => name) : ['']).entries()]
  const sheet = flags.sheet === undefined ? undefined : pick(flags.sheet, sheets)
  if (flags.sheet !== undefined && sheet === undefined)
    return unknown('noSheet', flags.sheet, sheets)
  const proposed = await readListFile(file, language, { sheet }, context)
  if (!proposed.ok || flags.column === undefined) return proposed

  const read = (choice: { column: number | 'all'; header?: boolean }): Promise<Reply<Reading>> =>
    readListFile(file, language, { sheet: proposed.value.sheet, ...choice }, context)
  const { table } = proposed.value.source
  const columns = table?.columns ?? [{ index: 0, heading: '', sample: [] }]
  const headings = columns.map(({ index, heading }) => [index, heading] as const)
  const column = pick(flags.column, headings)
  if (column !== undefined) return table ? read({ column }) : proposed
  if (flags.column === 'all') return read({ column: 'all' })
  // Whoever names a cell of the first row knows that it is a header.
  const firstCells = columns.map(({ index, sample }) => [index, sample[0] ?? ''] as const)
  const named = table?.header ? undefined : pick(flags.column, firstCells)
  return named === undefined
    ? unknown('noColumn', flags.column, table?.header ? headings : firstCells)
    : read({ column: named, header: true })
}

/** By number from 1, or else by name. */
function pick(value: string, known: Named): number | undefined {
  const all = [...known]
  const byNumber = all.find(([index]) => String(index + 1) === value.trim())
  return (byNumber ??
    all.find(([, name]) => nameKey(shown(name)) === nameKey(shown(value.trim()))))?.[0]
}

export function numbered(known: Named): string {
  return [...known].map(([index, name]) => `${index + 1} ${shown(name)}`.trim()).join(', ')
}
