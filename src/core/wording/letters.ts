// Letters by ear: a voice says É as it says È, so the accent is named.
import { STROKED } from '../game/practice'
import type { Translator } from '../text/translator'

const ACCENTS = {
  '\u0300': 'grave',
  '\u0301': 'acute',
  '\u0302': 'circumflex',
  '\u0303': 'tilde',
  '\u0304': 'macron',
  '\u0306': 'breve',
  '\u0307': 'dot',
  '\u0308': 'diaeresis',
  '\u030a': 'ring',
  '\u030b': 'doubleAcute',
  '\u030c': 'caron',
  '\u0313': 'smooth',
  '\u0314': 'rough',
  '\u0323': 'dotBelow',
  '\u0326': 'comma',
  '\u0327': 'cedilla',
  '\u0328': 'ogonek',
  '\u0342': 'circumflex',
} as Record<string, string>

/** `E acute` */
export function letterName(t: Translator, letter: string): string {
  if (letter === 'ẞ' || letter === 'ß') return t('practice.sharpS')
  const stroked = STROKED[letter.toUpperCase()]
  if (stroked) return t('practice.accented', { letter: stroked, accent: 'stroke' })
  // Cyrillic Й and Ё are letters with names of their own.
  if (/\p{sc=Cyrillic}/u.test(letter)) return letter
  const [bare = '', ...marks] = letter.normalize('NFD')
  return marks.reduce(
    (name, mark) => t('practice.accented', { letter: name, accent: ACCENTS[mark] ?? 'other' }),
    marks.length > 0 ? bare.toUpperCase() : bare,
  )
}

/** `E acute, T, E acute` */
export function spelledOut(t: Translator, letters: string): string {
  return [...letters].map((letter) => letterName(t, letter)).join(', ')
}
