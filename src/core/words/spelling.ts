/** Letters that Unicode does not decompose into A–Z and an accent. */
const LIGATURES: Record<string, string> = { Œ: 'OE', Æ: 'AE', ẞ: 'SS', Ø: 'O', Ł: 'L', Đ: 'D' }

/** Languages that write an accented letter out instead of dropping its accent. */
const WRITTEN_OUT: Record<string, Record<string, string>> = {
  de: { Ä: 'AE', Ö: 'OE', Ü: 'UE' },
}

/**
 * Spells text as the board does: upper case, with accents folded or written out. Anything that is
 * no Latin letter stays, so that the caller can name it.
 */
export function spell(text: string, language: string): string {
  const writtenOut = WRITTEN_OUT[language]
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^ -~]/gu, (letter) => writtenOut?.[letter] ?? LIGATURES[letter] ?? letter)
    .normalize('NFD')
    .replace(/(?<=[A-Z])\p{M}+/gu, '')
    .normalize('NFC')
}
