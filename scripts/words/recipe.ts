import type { Sense } from './meanings'
import type { Source } from './sources'

/** Words as their dictionary writes them, accents and all. */
export interface Dictionary {
  /** Singular nouns, infinitives and plain adjectives. Of two that differ in case, the later counts. */
  baseForms: string[]
  /** Every form, inflected ones too, without names or abbreviations. */
  forms: string[]
}

/** How one language's lists are made. */
export interface Recipe {
  frequency: Source
  /** How far down the frequency list the words are still everyday ones. */
  commonest: number
  dictionaries: Source[]
  blocklists: Source[]
  /** Of the lists, as an SPDX expression. */
  licence: string
  /** The terms that follow from the sources' licences, for the NOTICE. */
  terms: string
  /** Names in Debian's common-licenses folder of texts that the packages only refer to. */
  licenceTexts: string[]
  /** Letters that the board cannot fairly stand for in a secret. */
  notInSecrets?: RegExp
  read(): Dictionary
  /** The senses of these written words, the likeliest first. */
  senses?(words: ReadonlySet<string>): Map<string, Sense[]>
}

export function isLowerCase(word: string): boolean {
  return /^\p{Ll}+$/u.test(word)
}

export function inBoth(words: string[], others: string[]): string[] {
  const known = new Set(others)
  return words.filter((word) => known.has(word))
}
