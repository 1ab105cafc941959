import { stringify } from 'csv-stringify/sync'
import type { OwnList } from '../../core/words/own-list'
import { listJson } from './list-file'

/** A list as a table or as plain text if the path ends so, and else in our own format. */
export function exportedList({ language, entries, words }: OwnList, path: string): string {
  const ending = /\.(txt|csv|tsv)$/i.exec(path)?.[1]?.toLowerCase()
  if (!ending) return listJson({ language, entries, words })
  const meanings = entries.some(({ meaning }) => meaning)
  const rows = entries.map(({ written, meaning = '' }) =>
    meanings ? [written, meaning] : [written],
  )
  // In a table, a first word such as WORD would come back as a heading, so it gets a real one.
  const header = meanings ? [['Word', 'Meaning']] : ending === 'txt' ? [] : [['Word']]
  return stringify([...header, ...rows], {
    bom: rows.flat().some((cell) => /[^ -~]/.test(cell)),
    delimiter: ending === 'csv' ? ',' : '\t',
    escape_formulas: true,
    record_delimiter: 'windows',
  })
}
