import { headword, splitEntries } from '../headword'
import { checkWord } from '../own-list'

/** The words that Pinwise knows of a language. It may be empty. */
export interface Dictionary {
  language: string
  words: ReadonlySet<string>
  /** Of longer words it can say nothing. */
  longest: number
}

/** Enough to judge a column by. */
const SAMPLE_CELLS = 300

export function makeDictionary(language: string, words: readonly string[]): Dictionary {
  const longest = words.reduce((most, { length }) => Math.max(most, length), 0)
  return { language, words: new Set(words), longest }
}

/** The board's spelling of a cell's first entry, if that can be played. */
export function wordIn(cell: string, language: string): string | undefined {
  const [entry = ''] = splitEntries(cell, language)
  const word = checkWord(headword(entry, language), language)
  return word.ok ? word.value : undefined
}

/** How many of the words the dictionary could know, and how many it does. */
export function countKnown(
  words: readonly string[],
  dictionary: Dictionary,
): { asked: number; known: number } {
  const asked = words.filter(({ length }) => length <= dictionary.longest)
  return { asked: asked.length, known: asked.filter((word) => dictionary.words.has(word)).length }
}

/** From 0 to 1: the share of the cells that are different words, times the share known of those. */
export function fitness(cells: readonly string[], dictionary: Dictionary): number {
  const sample = spread(cells)
  const words = [...new Set(sample.flatMap((cell) => wordIn(cell, dictionary.language) ?? []))]
  const { asked, known } = countKnown(words, dictionary)
  // Words that are too long to be known get the benefit of the doubt, but not all of it.
  return ((words.length / Math.max(1, sample.length)) * (known + 0.7)) / (asked + 1)
}

/** A sample from the whole length, since a sorted list starts with oddities. */
export function spread<T>(items: readonly T[]): T[] {
  const step = Math.ceil(items.length / SAMPLE_CELLS)
  return items.filter((_, index) => index % step === 0)
}
