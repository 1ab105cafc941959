import { WORD_LENGTH } from '../game/rules'
import { fail, ok, type Result } from '../basics/result'
import { isSpelled } from '../basics/alphabet'
import { spell } from './spelling'

/** What a list knows of a word besides its spelling on the board. */
export interface WordDetails {
  /** Such as `l’école`. */
  written?: string
  meaning?: string
}

export interface OwnList {
  name: string
  language: string
  /** As on the board, sorted, no duplicates, never empty. */
  words: string[]
  /** By word, for those that have any. */
  details?: Record<string, WordDetails>
}

/** The latest format of a list's file. */
export const LIST_FORMAT = 2
export const MAX_LIST_BYTES = 2_000_000
export const MAX_LIST_WORDS = 100_000
export const MAX_LIST_NAME = 100
/** Of a written form or a meaning. */
export const MAX_DETAIL = 300

export type WordFault = 'spaces' | 'symbol' | 'short' | 'long'

/** Spells a typed or imported word for the board, or says why it cannot be a secret. */
export function checkWord(typed: string, language: string): Result<string, WordFault> {
  const text = typed.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim()
  if (/\s/.test(text)) return fail('spaces')
  const word = spell(text, language)
  if (!isSpelled(word, language)) return fail('symbol')
  if (word.length < WORD_LENGTH.min) return fail('short')
  return word.length > WORD_LENGTH.max ? fail('long') : ok(word)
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

/** The list's words that are not among the others. */
export function missingFrom(others: readonly string[], words: readonly string[]): string[] {
  const known = new Set(others)
  return words.filter((word) => !known.has(word))
}

/** A list is named after its file, without the ending. */
export function listNameOf(fileName: string): string {
  return fileName.replace(/(?<=.)\.[^.]*$/, '').normalize('NFC')
}
