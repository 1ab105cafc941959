import { MAX_DETAIL } from '../own-list'
import { textOfHtml } from './html'
import { splitRecords } from './plain-text'
import { isWide, rowsOfText, textOf, type Row, type Sheet } from './sheet'

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
)
/** Columns that the header names, and that say where a note is kept. */
const BOOKKEEPING = ['guid', 'notetype', 'deck', 'tags']
/** For one card or several. Of a gap within a gap, this finds the inner one. */
const CLOZE = /\{\{c\d[\d,]*::([^{}]*?)(?:::([^{}]*))?\}\}/g

/** Reads Anki's "Notes in Plain Text". Columns keep their numbers. */
export function readAnki(text: string): Sheet {
  const head = /^(?:#.*\n)*/.exec(text)?.[0] ?? ''
  const setting = (name: string): string | undefined =>
    new RegExp(`^#${name}:(.+)`, 'im').exec(head)?.[1]
  const named = setting('separator') ?? 'tab'
  const separator = SEPARATORS.get(named.trim().toLowerCase()) ?? named.charAt(0)
  const html = setting('html')?.trim() !== 'false'
  const ignored = BOOKKEEPING.map((name) => parseInt(setting(`${name} column`) ?? '') - 1)
  const fieldOf = (cell: string, column: number): string => {
    const field = ignored.includes(column) ? '' : cell.replace(/\[sound:[^[\]]*\]/g, '')
    return html ? textOfHtml(field) : field.trim()
  }
  const notes = rowsOfText(splitRecords(text.replace(head, head.replace(/.+/g, '')), separator))
  const rows = notes.flatMap(({ cells, line }) => openClozes({ cells: cells.map(fieldOf), line }))
  const hintColumn = notes[0]?.cells.length ?? 0
  const hinted = rows.filter(({ cells }) => cells[hintColumn]).length * 2 > rows.length
  return {
    rows: rows.filter(textOf),
    // Such as a card with nothing but a picture.
    frame: notes.filter(({ cells }) => !cells.some(fieldOf)),
    layout: 'columns',
    headings: setting('columns')?.split(separator) ?? [],
    meanings: hinted ? hintColumn : undefined,
  }
}

/** A row for each gap: its answer in place of the text, and in a last column its hint or sentence. */
function openClozes(row: Row): Row[] {
  const column = row.cells.findIndex((cell) => cell.search(CLOZE) >= 0)
  const text = row.cells[column]
  if (!text) return [row]
  // Any other field may hold a translation, which is the better meaning.
  const sentence = isWide(row) || text.length > MAX_DETAIL ? '' : text
  return [...text.matchAll(CLOZE)].map(([gap, answer = '', hint = '']) => {
    const open = sentence.replaceAll(gap, '…').replace(CLOZE, '$1')
    const meaning = hint.trim() || (/\p{L}/u.test(open) ? open : '')
    return { ...row, cells: [...row.cells.with(column, answer.trim()), meaning] }
  })
}
