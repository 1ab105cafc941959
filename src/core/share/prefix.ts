import { WORD_LENGTH } from '../game/rules'

export const PREFIX = 'PINW'

/**
 * Undoes what a chat does to a code: case, wide forms, typographic dashes, invisible marks,
 * and the backslash with which Markdown escapes a dash.
 */
export function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\p{Pd}\u2212\u2043]/gu, '-')
    .replaceAll('\\-', '-')
    .toUpperCase()
}

/** The prefix and what no word has after it: a dash, a digit, or more letters than a guess holds. */
const START = new RegExp(`${PREFIX}(?!ISE)(-|[A-Z]{0,20}\\d)`)
const LONG_START = new RegExp(`${PREFIX}[AB][A-Z]{${WORD_LENGTH.max - PREFIX.length},}`)
/** What is left of a code whose prefix is damaged or cut off. */
const GROUPS = /(?:[0-9A-Z]{4}-){2}[0-9A-Z]{2}/

/** Tells pasted text with a challenge code, even a damaged one, from a pasted guess. */
export function mayHoldCode(text: string): boolean {
  const plain = plainText(text).replace(/\s/g, '')
  return START.test(plain) || LONG_START.test(plain) || GROUPS.test(plain)
}
