import type { PracticeSettings } from '../game/practice'
import { WORD_LENGTH } from '../game/rules'
import { fail, ok, type Result } from '../basics/result'
import { nameKey } from '../basics/players'
import { hasAlphabet, isSpelled } from '../basics/alphabet'
import type { ListEntry } from './entry'
import { headword, isPhrase } from './headword'
import { spell } from './spelling'

/** What formats 1 and 2 know of a word besides its spelling on the board. */
export interface WordDetails {
  /** Such as `l’école`. */
  written?: string
  meaning?: string
}

export interface OwnList {
  /** Progress follows it. It is random, but that of a list in an older format is its `olderListId`. */
  id: string
  name: string
  language: string
  /** In the list's order, each `entryKey` once, never empty. */
  entries: ListEntry[]
  /** The board spellings of the entries that the games by length can use: sorted, no duplicates. */
  words: string[]
  /** The hand-out that the list came in: its id and name for the teacher, and when it was saved. */
  handout?: { id: string; name: string; saved: string; settings: PracticeSettings }
}

export type NewList = Pick<OwnList, 'name' | 'language' | 'entries'>

/** The latest format of a list's file. */
export const LIST_FORMAT = 3
export const MAX_LIST_BYTES = 2_000_000
export const MAX_LIST_WORDS = 100_000
export const MAX_LIST_NAME = 100
/** Of a written form or a meaning. */
export const MAX_DETAIL = 300

/** An entry as the games by length spell it, if they can use it. */
export function boardWordOf(written: string, language: string): string | undefined {
  const head = headword(written, language).replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  const word = spell(head.trim(), language)
  const fits = word.length >= WORD_LENGTH.min && word.length <= WORD_LENGTH.max
  return fits && isSpelled(word, language) && !isPhrase(written, language) ? word : undefined
}

/**
 * The words for the games by length. Those have no board for a language that is not shipped, but
 * what an older list of such a language `had` stays playable.
 */
export function boardWordsOf(
  { entries, language }: Omit<NewList, 'name'>,
  had: readonly string[] = [],
): string[] {
  const all = new Set(entries.flatMap(({ written }) => boardWordOf(written, language) ?? []))
  return hasAlphabet(language) ? [...all] : had.filter((word) => all.has(word))
}

/** By board spelling, how a word is written and what it means: PECHE is `la pêche · le péché`. */
export function detailsOf({
  entries,
  language,
}: Omit<NewList, 'name'>): Record<string, WordDetails> {
  const details: Record<string, WordDetails> = {}
  const joined = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join(' · ')
  for (const { written, meaning } of entries) {
    const word = boardWordOf(written, language)
    if (!word) continue
    const known = details[word]
    details[word] = {
      written: joined(known?.written, written),
      meaning: joined(known?.meaning, meaning) || undefined,
    }
  }
  return details
}

/** The entries of a list in format 1 or 2. */
export function entriesOfWords(
  words: readonly string[],
  details: Record<string, WordDetails> = {},
): ListEntry[] {
  return [...new Set(words)].map((word) => {
    const { written, meaning } = details[word] ?? {}
    return { written: written || word, ...(meaning && { meaning }) }
  })
}

export function olderListId(name: string, language: string): string {
  return `${language}:${nameKey(name)}`
}

export function checkListName(typed: string): Result<string, 'empty' | 'tooLong' | 'control'> {
  const name = typed.trim().normalize('NFC')
  if (name === '') return fail('empty')
  if ([...name].length > MAX_LIST_NAME) return fail('tooLong')
  return /[\p{Cc}\p{Cs}]/u.test(name) ? fail('control') : ok(name)
}

/** Only the lengths that have a word, shortest first. */
export function byLength(words: readonly string[]): { length: number; words: string[] }[] {
  const lengths = [...new Set(words.map(({ length }) => length))].sort((a, b) => a - b)
  return lengths.map((length) => ({
    length,
    words: words.filter((word) => word.length === length),
  }))
}

/** A list is named after its file, without the ending. */
export function listNameOf(fileName: string): string {
  return fileName.replace(/(?<=.)\.[^.]*$/, '').normalize('NFC')
}
