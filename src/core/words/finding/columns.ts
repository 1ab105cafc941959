import type { Row } from '../formats/sheet'
import { isGrammar, isPlural, splitEntries } from '../headword'
import { shown } from '../sift'
import type { Column } from '../source'
import { spell } from '../spelling'
import { fitness, spread, wordIn, type Dictionary } from './dictionary'
import { headsAside, headsMeanings, headsWords, namesAnyLanguage, namesLanguage } from './headings'

export const MAX_COLUMNS = 30
const SAMPLE_CELLS = 3

export function columnsOf(body: Row[], headings: string[]): Column[] {
  const columns: Column[] = []
  for (const { cells } of body) {
    cells.slice(0, MAX_COLUMNS).forEach((cell, index) => {
      if (cell === '') return
      const column = (columns[index] ??= {
        index,
        heading: shown(headings[index] ?? ''),
        sample: [],
      })
      if (column.sample.length < SAMPLE_CELLS) column.sample.push(shown(cell.replace(/\s+/g, ' ')))
    })
  }
  return columns.filter(Boolean)
}

/** The column that the language knows best. Its heading and its place decide a close race. */
export function wordColumn(body: Row[], columns: Column[], dictionary: Dictionary): number {
  let best = { index: columns[0]?.index ?? 0, score: 0 }
  const labelled = body.every(({ cells }) => /^\p{Lu}/u.test(cells[0] ?? ''))
  for (const { index, heading } of columns) {
    const named = headsWords(heading) || namesLanguage(heading, dictionary.language)
    const cells = body.map((row) => row.cells[index] ?? '')
    const grouped = labelled && holdsGroups(cells, dictionary.language)
    const weight = named || grouped ? 1.4 : headsAside(heading) ? 0.5 : 1
    const score = fitness(cells, dictionary) * weight
    if (score > best.score * 1.05) best = { index, score }
  }
  return best.index
}

/** Whether most cells are like `cat, dog, horse`. */
export function holdsGroups(cells: string[], language: string): boolean {
  const sample = spread(cells.filter(Boolean))
  const groups = sample.filter((cell) => {
    const words = splitEntries(cell, language).flatMap((entry) => wordIn(entry, language) ?? [])
    return words.length > 2
  })
  return groups.length * 2 > sample.length
}

/** The column that says it holds the meanings, or else the nearest with text of that kind. */
export function meaningColumn(
  body: Row[],
  columns: Column[],
  words: number,
  language: string,
): number | 'none' {
  const others = columns.filter(({ index }) => index !== words)
  const named =
    others.find(({ heading }) => headsMeanings(heading)) ??
    others.find(({ heading }) => namesAnyLanguage(heading) && !namesLanguage(heading, language))
  if (named) return named.index
  const rows = spread(body.filter(({ cells }) => cells[words]))
  const distance = ({ index }: Column): number => Math.abs(index - words - 0.1)
  const fitting = others.filter(({ index, heading }) => {
    const given = rows.filter(({ cells }) => cells[index])
    const texts = given
      .filter(({ cells }) => mayBeMeaning(cells[index] ?? '', cells[words] ?? '', language))
      .map(({ cells }) => cells[index])
    // A unit or a part of speech comes again and again.
    const different = new Set(texts).size
    return !headsAside(heading) && different > Math.max(given.length * 0.6, rows.length / 4)
  })
  return fitting.sort((a, b) => distance(a) - distance(b))[0]?.index ?? 'none'
}

/** Not a number, a label such as `A1`, a pronunciation, grammar, or a sentence with the word in it. */
function mayBeMeaning(cell: string, entry: string, language: string): boolean {
  if (!/\p{L}/u.test(cell) || /^[/[]|^https?:|^\S*\s?\d+$/.test(cell)) return false
  if (isGrammar(cell, language)) return false
  if (cell.length > entry.length && isPlural(cell, entry, language)) return false
  const parts = spell(cell, language).split(/\P{L}+/u)
  return parts.length < 3 || !parts.includes(wordIn(entry, language) ?? '?')
}
