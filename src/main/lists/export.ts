import { stringify } from 'csv-stringify/sync'
import type { OwnList } from '../../core/words/own-list'
import { listJson } from './store'

/** A list as a table or as plain text if the path ends so, and else in our own format. */
export function exportedList({ language, words, details }: OwnList, path: string): string {
  const ending = /\.(txt|csv|tsv)$/i.exec(path)?.[1]?.toLowerCase()
  if (!ending) return listJson({ language, words, details })
  const meanings = Object.values(details ?? {}).some(({ meaning }) => meaning)
  const rows = words.map((word) => {
    const { written = word, meaning = '' } = details?.[word] ?? {}
    return meanings ? [written, meaning] : [written]
  })
  // In a table, a first word such as WORD would come back as a heading, so it gets a real one.
  const header = meanings ? [['Word', 'Meaning']] : ending === 'txt' ? [] : [['Word']]
  return stringify([...header, ...rows], {
    bom: details !== undefined || words.some((word) => /[^A-Z]/.test(word)),
    delimiter: ending === 'csv' ? ',' : '\t',
    escape_formulas: true,
    record_delimiter: 'windows',
  })
}
