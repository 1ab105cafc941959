import { spellingOf } from '../entry'
import { headword, splitEntries } from '../headword'
import { spell } from '../spelling'

/** The words that Pinwise knows of a language. It may be empty. */
export interface Dictionary {
  language: string
  words: ReadonlySet<string>
  /** Of longer words it can say nothing. */
  longest: number
}

/** A language that knows this share of some words is theirs. */
export const WELL_KNOWN = 0.8
/** Enough to judge a column by. */
const SAMPLE_CELLS = 300

export function makeDictionary(language: string, words: readonly string[]): Dictionary {
  const longest = words.reduce((most, { length }) => Math.max(most, length), 0)
  return { language, words: new Set(words), longest }
}

/** The words of a cell's first entry, spelled as in a dictionary; none if it cannot be asked. */
export function wordsIn(cell: string, language: string): string[] {
  const [entry = ''] = splitEntries(cell, language)
  if (!spellingOf(entry, language).ok) return []
  return spell(headword(entry, language), language).match(/\p{L}+/gu) ?? []
}

/** How many different words of the cells the dictionary could know, and how many it does. */
export function countKnown(
  cells: readonly string[],
  { language, words, longest }: Dictionary,
): { asked: number; known: number } {
  const found = new Set(spread(cells).flatMap((cell) => wordsIn(cell, language)))
  const asked = [...found].filter(({ length }) => length > 2 && length <= longest)
  return { asked: asked.length, known: asked.filter((word) => words.has(word)).length }
}

/** From 0 to 1: how far the cells are different short entries, times the share that is known. */
export function fitness(cells: readonly string[], dictionary: Dictionary, power = 1): number {
  const sample = spread(cells)
  const entries = new Set(sample.map((cell) => wordsIn(cell, dictionary.language).join(' ')))
  const weight = (entry: string): number => Math.sqrt(1 / (entry.match(/\S{3,}/g)?.length ?? 1))
  const sum = [...entries].reduce((all, entry) => all + (entry ? weight(entry) : 0), 0)
  const { asked, known } = countKnown(sample, dictionary)
  // Words that are too long to be known get the benefit of the doubt, but not all of it.
  return (sum / Math.max(1, sample.length)) * ((known + 0.7) / (asked + 1)) ** power
}

/** A sample from the whole length, since a sorted list starts with oddities. */
export function spread<T>(items: readonly T[]): T[] {
  const step = Math.ceil(items.length / SAMPLE_CELLS)
  return items.filter((_, index) => index % step === 0)
}
