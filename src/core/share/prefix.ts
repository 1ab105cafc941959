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

/** The prefix, with more after it than a guess has room for. The game's own name is not one. */
const START = /PINW(?!ISE)(\s*-|\w{3})/
/** What is left of a code whose prefix is damaged or cut off. */
const GROUPS = /(?:[0-9A-Z]{4}-){2}[0-9A-Z]{2}/

/** Tells pasted text with a challenge code, even a damaged one, from a pasted guess. */
export function mayHoldCode(text: string): boolean {
  const plain = plainText(text).replace(/\s/g, '')
  return START.test(plain) || GROUPS.test(plain)
}
