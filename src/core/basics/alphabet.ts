import de from '../../../wordlists/de/alphabet.json' with { type: 'json' }
import en from '../../../wordlists/en/alphabet.json' with { type: 'json' }
import es from '../../../wordlists/es/alphabet.json' with { type: 'json' }
import fr from '../../../wordlists/fr/alphabet.json' with { type: 'json' }
import it from '../../../wordlists/it/alphabet.json' with { type: 'json' }
import nl from '../../../wordlists/nl/alphabet.json' with { type: 'json' }

interface Alphabet {
  /** In dictionary order, each one UTF-16 unit. */
  letters: string
  /** Accented letters that are written out instead of losing their accent. */
  writtenOut?: Record<string, string>
}

const ALPHABETS = new Map<string | undefined, Alphabet>(Object.entries({ de, en, es, fr, it, nl }))

export function hasAlphabet(language: string): boolean {
  return ALPHABETS.has(language)
}

/** A language that has no folder is played in A–Z. */
export function alphabetOf(language: string | undefined): Alphabet {
  return ALPHABETS.get(language) ?? en
}

/** Whether a word has only the letters of its language's board. */
export function isSpelled(word: string, language: string): boolean {
  const { letters } = alphabetOf(language)
  for (const letter of word) if (!letters.includes(letter)) return false
  return true
}

/**
 * The rows of the on-screen keyboard: those of `layout`, or else the alphabet's own order. A letter
 * that the layout lacks ends its middle row, where a Spanish keyboard has Ñ.
 */
export function keyRows(letters: string, layout?: string): string[] {
  if (layout === undefined) return letters.split(/(?=[KT])/)
  const [top = '', middle = '', ...rest] = layout.split(' ')
  const extra = [...letters].filter((letter) => !layout.includes(letter))
  return [top, middle + extra.join(''), ...rest]
}
