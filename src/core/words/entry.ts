// An entry of an own list: what of it is asked, and what is only shown.
import { fail, ok, type Result } from '../basics/result'
import type { Translator } from '../text/translator'
import { headword, isPhrase, leadOf, withoutBrackets } from './headword'

export interface ListEntry {
  /** As the list has it: `l’école`, `der Löffel, -`, `pomme de terre`. */
  written: string
  meaning?: string
  /** Its week or unit. */
  part?: string
}

export const ENTRY_LETTERS = { min: 2, max: 30 } as const

export interface Spelling {
  /** What is asked: one capital for each field, with its accent. */
  letters: string
  /** The whole entry in order. What is not asked stands on the board already. */
  parts: { text: string; asked: boolean }[]
}

const ALPHABETIC =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Hebrew}\p{sc=Arabic}]*$/u
/** Unicode counts some apostrophes as letters. */
const LETTER = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u
const LETTERS = new RegExp(LETTER, 'gu')
const STANDING = /[\p{P}\p{M}\p{Lm} |´`~]/gu
/** Here æ is a letter. Elsewhere it joins two, as œ does, and few keyboards have either. */
const WITH_ASH = ['da', 'no', 'nb', 'nn', 'is', 'fo', 'ang']
const DOTLESS_I = ['tr', 'az']

/** The letters of a text as they stand in fields. Each is one UTF-16 unit. */
export function lettersOf(text: string, language: string): string {
  const letters = text.normalize('NFC').match(LETTERS) ?? []
  return letters.map((letter) => capitalOf(letter, language)).join('')
}

function capitalOf(letter: string, language: string): string {
  if (letter === 'ß') return 'ẞ'
  if (letter === 'i' && DOTLESS_I.includes(language)) return 'İ'
  const capital = letter.normalize('NFKC').toUpperCase()
  if (capital === 'Œ') return 'OE'
  if (capital === 'Æ' && !WITH_ASH.includes(language)) return 'AE'
  // Greek ΐ has no capital of one unit.
  return /\p{M}/u.test(capital) ? letter : capital
}

/** Whether a text is nothing but letters of an alphabet, as `lettersOf` gives them. */
function areLetters(text: string): boolean {
  return ALPHABETIC.test(text) && text.match(LETTERS)?.length === text.length
}

/** Says what of an entry is asked, or why it cannot be. */
export function spellingOf(
  written: string,
  language: string,
): Result<Spelling, 'symbol' | 'short' | 'long'> {
  const text = written.normalize('NFC')
  const head = headword(isPhrase(text, language) ? text.replaceAll(',', ' ') : text, language)
  if (head.replace(LETTERS, '').replace(STANDING, '') !== '') return fail('symbol')
  const skipped = countLetters(leadOf(text, language))
  const parts = partsOf(text, skipped, skipped + countLetters(head))
  const letters = lettersOf(parts.map(({ text, asked }) => (asked ? text : '')).join(''), language)
  if (letters.length < ENTRY_LETTERS.min) return fail('short')
  if (!areLetters(letters)) return fail('symbol')
  return letters.length > ENTRY_LETTERS.max ? fail('long') : ok({ letters, parts })
}

function countLetters(text: string): number {
  return text.match(LETTERS)?.length ?? 0
}

/** Of the letters outside brackets, those from `first` up to `end` are asked. */
function partsOf(text: string, first: number, end: number): Spelling['parts'] {
  const outside = withoutBrackets(text)
  const parts: Spelling['parts'] = []
  let seen = 0
  for (const { 0: sign, index } of text.matchAll(/\P{M}\p{M}*/gu)) {
    const isLetter = LETTER.test(sign) && outside[index] !== ' '
    const asked = isLetter && seen >= first && seen < end
    seen += Number(isLetter)
    const last = parts.at(-1)
    if (last?.asked === asked) last.text += sign
    else parts.push({ text: sign, asked })
  }
  return parts
}

/** A column of weeks mostly holds bare numbers. */
export function partName(part: string, t: Translator): string {
  return /^\d/.test(part) ? t('lists.part', { part }) : part
}

/** Entries with the same key are the same entry, and share their progress. */
export function entryKey(written: string): string {
  return written
    .normalize('NFC')
    .toLowerCase()
    .replace(/[’‘`´ʼ]/g, "'")
}

/** An entry as a row: each asked part as the fields that it takes, and each other as its text. */
export function layoutOf({ parts }: Spelling, language: string): (string | number[])[] {
  let field = 0
  return parts.map(({ text, asked }) =>
    asked ? [...lettersOf(text, language)].map(() => field++) : text,
  )
}
