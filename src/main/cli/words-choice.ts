import type { ListChoice, ListFile } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { nameKey } from '../../core/basics/players'
import { fail } from '../../core/basics/result'
import { shown } from '../../core/words/sift'
import type { Table } from '../../core/words/source'
import type { Context } from '../ipc/context'
import { readListFile, type ListLanguage, type Reading } from '../lists/read-file'
import { spelling, type Flags } from './flags'

type Named = Iterable<readonly [index: number, name: string]>

/** Reads a file with the sheet and the columns that the flags name. A close call is refused. */
export async function readAsAsked(
  file: ListFile,
  language: ListLanguage,
  flags: Pick<Flags, 'sheet' | 'column' | 'meaningColumn'>,
  context: Context,
): Promise<Reply<Reading>> {
  const { fileName } = file
  const sheets = [...('sheets' in file ? file.sheets.map(({ name }) => name) : ['']).entries()]
  const choice: ListChoice = { sheet: pick(flags.sheet, sheets) }
  if (flags.sheet !== undefined && choice.sheet === undefined) {
    const values = { file: fileName, value: flags.sheet, known: numbered(sheets) }
    return fail({ key: 'lists.cli.noSheet', values })
  }
  let reading = await readListFile(file, language, choice, context)
  if (!reading.ok) return reading

  const { table } = reading.value.source
  const names = namesOf(table)
  for (const [flag, field, word] of [
    ['column', 'column', 'all'],
    ['meaningColumn', 'meanings', 'none'],
  ] as const) {
    const value = flags[flag]
    if (value === undefined) continue
    const index = pick(value, names)
    if ((index === undefined && value !== word) || (index ?? -1) === choice.column) {
      const values = { flag: spelling(flag), file: fileName, value, known: numbered(names) }
      return fail({ key: index === undefined ? 'lists.cli.noColumn' : 'import.cli.same', values })
    }
    if (table) Object.assign(choice, { [field]: index ?? word })
    // Whoever names a cell of the first row knows that it is a header.
    if (table && index !== undefined && value.trim() !== String(index + 1)) choice.header = true
  }
  // Every line is one entry, also if a hyphen in it looks like a separator.
  if (choice.column === 'all' && reading.value.separator?.chosen === '-') choice.separator = ''
  if (flags.column ?? flags.meaningColumn) {
    reading = await readListFile(file, language, { ...choice, sheet: reading.value.sheet }, context)
  }
  const open = reading.ok ? reading.value.source.table : undefined
  // A column's number leaves the first row a word, and the report says so.
  if (!open?.doubt || (open.doubt === 'header' && flags.column)) return reading
  const values = { file: fileName, known: numbered(namesOf(open)) }
  return fail({ key: `import.cli.doubt.${open.doubt}`, values })
}

/** A column goes by its heading, or else by its first cell. */
function namesOf(table: Table | undefined): Named {
  const named = table?.columns.map(
    ({ index, heading, sample }) => [index, heading || (sample.find(Boolean) ?? '')] as const,
  )
  return named ?? [[0, '']]
}

/** By number from 1, or else by name. */
function pick(value: string | undefined, known: Named): number | undefined {
  if (value === undefined) return undefined
  const all = [...known]
  const byNumber = all.find(([index]) => String(index + 1) === value.trim())
  return (byNumber ??
    all.find(([, name]) => nameKey(shown(name)) === nameKey(shown(value.trim()))))?.[0]
}

export function numbered(known: Named): string {
  return [...known].map(([index, name]) => `${index + 1} ${shown(name)}`.trim()).join(', ')
}
