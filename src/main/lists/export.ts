import { stringify } from 'csv-stringify/sync'
import type { Country } from '../../core/country'
import type { OwnList } from '../../core/words/own-list'
import { listJson } from './list-file'

/** Keeps a spreadsheet from running `-ness` as a formula. The reader takes the guard off again. */
function guarded(cell: string): string {
  return /^'*[=+\-@]/.test(cell) ? `'${cell}` : cell
}

/** A list as a table or as plain text if the path ends so, and else in our own format. */
export function exportedList(
  { language, entries, words }: Pick<OwnList, 'language' | 'entries' | 'words'>,
  path: string,
  separator: Country['separator'],
): string {
  const ending = /\.(txt|csv|tsv)$/i.exec(path)?.[1]?.toLowerCase()
  if (!ending) return listJson({ language, entries, words })
  const width = entries.some(({ part }) => part) ? 3 : 2
  const rows = entries.map(({ written, meaning = '', part = '' }) => [written, meaning, part])
  const table = [['Word', 'Meaning', 'Part'], ...rows].map((row) => row.slice(0, width))
  // Under the heading, the reader takes every row as it is. Plain words need none.
  const plain =
    ending === 'txt' && rows.every((row) => /^(?:\p{Ll}+|\p{Lu}+)\t\t$/u.test(row.join('\t')))
  return stringify(
    (plain ? rows.map((row) => row.slice(0, 1)) : table).map((row) => row.map(guarded)),
    {
      bom: rows.some((row) => /[^ -~]/.test(row.join())),
      delimiter: ending === 'csv' ? separator : '\t',
      quoted_match: /[,;]/,
      record_delimiter: 'windows',
    },
  )
}
