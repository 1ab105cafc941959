import { alphabetOf } from '../basics/alphabet'

/** Letters that Unicode does not decompose into A–Z and an accent. */
const LIGATURES: Record<string, string> = { Œ: 'OE', Æ: 'AE', ẞ: 'SS', Ø: 'O', Ł: 'L', Đ: 'D' }

/**
 * Spells text as the board does: upper case, with accents folded or written out, unless they make a
 * letter of the language. Anything that is no Latin letter stays, so that the caller can name it.
 */
export function spell(text: string, language: string): string {
  const { letters, writtenOut } = alphabetOf(language)
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^ -~]/gu, (letter) => writtenOut?.[letter] ?? LIGATURES[letter] ?? letter)
    .normalize('NFD')
    .replace(/([A-Z])\p{M}+/gu, (accented, plain: string) =>
      letters.includes(accented.normalize('NFC')) ? accented : plain,
    )
    .normalize('NFC')
}

/** Typed or pasted text as the board spells it, without what people put between symbols. */
export function symbolsIn(text: string, language: string): string[] {
  return [...spell(text, language).replace(/[\s,;.'"“”„‘’«»\p{Pd}\p{Cf}]/gu, '')]
}
