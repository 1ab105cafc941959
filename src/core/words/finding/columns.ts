import { MAX_COLUMNS, most, type Row } from '../formats/sheet'
import { isGrammar, isPlural, splitEntries } from '../headword'
import { shown } from '../sift'
import type { Column } from '../source'
import { spell } from '../spelling'
import { fitness, spread, wordsIn, type Dictionary } from './dictionary'
import { languageOf, roleOf } from './headings'

const SAMPLE_ROWS = 5
/** With this share of the best score a column is a rival. Words mostly come before meanings. */
const CLOSE = { before: 0.6, after: 0.8 }

export function columnsOf(body: Row[], headings: string[]): Column[] {
  return Array.from({ length: MAX_COLUMNS }, (_, index) => ({
    index,
    heading: shown(headings[index] ?? ''),
    sample: cellsOf(body.slice(0, SAMPLE_ROWS), index).map((c) => shown(c.replace(/\s+/g, ' '))),
  })).filter(({ index }) => body.some(({ cells }) => cells[index]))
}

export function cellsOf(rows: Row[], index: number): string[] {
  return rows.map(({ cells }) => cells[index] ?? '')
}

export function headed(columns: Column[], role: string): Column[] {
  return columns.filter(({ heading }) => roleOf(heading) === role)
}

/** The column whose heading says so, or else the one that the language knows best. */
export function wordColumn(
  body: Row[],
  columns: Column[],
  dictionary: Dictionary,
): { index: number; said: boolean; close: boolean } {
  const [words, own] = [headed(columns, 'words'), headed(columns, dictionary.language)]
  const [named] = [...words, ...own]
  // In `Word,English` the language may as well be that of the meanings.
  if (named) return { index: named.index, said: true, close: words.length * own.length > 0 }
  if (columns.length === 0) return { index: 0, said: true, close: false }
  const labelled = body.every(({ cells }) => /^\p{Lu}/u.test(cells[0] ?? ''))
  const scores = columns.map(({ index, heading }) => {
    const [cells, role] = [cellsOf(body, index), roleOf(heading)]
    const grouped = labelled && holdsGroups(cells, dictionary.language)
    // A heading that says something else leaves its column as a last resort.
    const weight = role === 'asides' ? 0.3 : role ? 0.01 : grouped ? 2 : 1
    // Languages share up to half of their short words, so what is known counts twice.
    return { index, role, score: fitness(cells, dictionary, 2) * weight }
  })
  const best = scores.reduce((one, other) => (other.score > one.score ? other : one))
  const [first, ...rivals] = scores.filter(
    ({ index, score }) => score >= best.score * (index < best.index ? CLOSE.before : CLOSE.after),
  )
  const index = first!.index
  const others = scores.filter((other) => other !== first && other.score > 0)
  // In `go,went,gone,gaan` the rivals are only further forms of the word.
  const forms = rivals.length < others.length && rivals.every((r) => areAlike(body, r.index, index))
  const said = others.every(({ role }) => role)
  const unsure = dictionary.words.size === 0 || (rivals.length > 0 && !forms)
  const misnamed = others.length > 0 || (index > 0 && first?.role !== 'asides')
  return { index, said, close: first?.role ? misnamed : unsure && !said }
}

/** Whether two columns mostly start with the same letter, as the forms of a word do. */
function areAlike(body: Row[], one: number, other: number): boolean {
  const initial = (cell = ''): string => spell(cell.replace(/^\S{1,3} /, ''), 'en').charAt(0)
  const rows = spread(body.filter(({ cells }) => cells[one] && cells[other]))
  return most(rows, ({ cells }) => initial(cells[one]) === initial(cells[other]), 0.7)
}

/** Whether most cells are like `cat, dog, horse`, and not like `sing, sang, sung`. */
export function holdsGroups(cells: string[], language: string): boolean {
  const sample = spread(cells.filter(Boolean))
  const groups = sample.filter((cell) => {
    const words = splitEntries(cell, language).map((entry) => wordsIn(entry, language))
    return words.length > 2 && words.every(({ length }) => length === 1)
  })
  return groups.length * 2 > sample.length
}

/** The column that says it holds the meanings, or else the nearest with text of that kind. */
export function meaningColumn(
  body: Row[],
  columns: Column[],
  words: number,
  language: string,
): { index: number | 'none'; close: boolean } {
  const rows = spread(body.filter(({ cells }) => cells[words]))
  const given = (index: number): Row[] => rows.filter(({ cells }) => cells[index])
  const all = columns.filter(({ index }) => index !== words)
  const others = all.filter(({ index }) => given(index).length * 2 >= rows.length)
  const [said] = headed(others, 'meanings')
  if (said) return { index: said.index, close: false }
  const named = others.filter(
    ({ heading }) =>
      roleOf(heading) !== language && roleOf(heading) === (languageOf(heading) ?? ''),
  )
  if (named[0]) return { index: named[0].index, close: named.length > 1 }
  const distance = ({ index }: Column): number => Math.abs(index - words - 0.1)
  // A unit or a part of speech comes again and again.
  const varied = others
    .filter(({ heading }) => !['asides', 'parts'].includes(roleOf(heading) ?? ''))
    .filter(({ index }) => new Set(cellsOf(given(index), index)).size > given(index).length * 0.6)
    .sort((a, b) => distance(a) - distance(b))
  const fits = (at: number, share: number): boolean =>
    given(at).filter(({ cells }) => mayBeMeaning(cells[at]!, cells[words]!, language)).length >
    given(at).length * share
  const fitting = varied.filter(({ index }) => fits(index, 0.6))
  const unlike = fitting.filter(({ index }) => !areAlike(rows, index, words))
  const [first, ...rivals] = unlike.length > 0 ? unlike : fitting
  // Meanings that run on into examples must not be dropped unasked.
  const [sparse, mixed] = [headed(all, 'meanings')[0], varied.find(({ index }) => fits(index, 0.3))]
  if (!first) return { index: (sparse ?? mixed)?.index ?? 'none', close: !sparse && !!mixed }
  const size = ({ index }: Column): number => cellsOf(rows, index).join('').length
  return { index: first.index, close: rivals.some((rival) => size(rival) < size(first) * 2) }
}

const ID = /^(?!\d+(?:st|nd|rd|th|[ap]m)$)\S{0,64}\s?\d\S{0,64}$/

/** Not a number, an id such as `A1`, a pronunciation, grammar, or a sentence with the word in it. */
function mayBeMeaning(cell: string, entry: string, language: string): boolean {
  if (!/\p{L}/u.test(cell) || /^[/[]|^https?:|[ˈˌəɪʊɛɔʃʒː]/.test(cell)) return false
  if (ID.test(cell) || isGrammar(cell, language)) return false
  if (cell.length > entry.length && isPlural(cell, entry, language)) return false
  const parts = spell(cell, language).split(/\P{L}+/u)
  return parts.length < 3 || !parts.includes(wordsIn(entry, language).join())
}
