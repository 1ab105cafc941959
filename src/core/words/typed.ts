// What a player types for an entry, and the keys that they are offered.
import { withoutAccent } from '../game/practice'
import { LETTERS } from '../game/rules'
import { keyRows } from '../basics/alphabet'
import { lettersOf, type Spelling } from './entry'
import { leadOf } from './headword'

/** The letters that go into the fields. What stands on the board already may be typed, and does no harm. */
export function typedLetters(typed: string, spelling: Spelling, language: string): string {
  const { parts, letters: asked } = spelling
  const [first, last] = [parts.at(0), parts.at(-1)]
  const before = first?.asked ? '' : (first?.text ?? '')
  const shown = [before, ...before.split('/')].map((text) => lettersOf(text, language))
  // `le` may be the start of `le lecteur` or of its word, until a space or an apostrophe follows.
  const leads = [leadOf(`${typed}x`, language), /^[^ '’]+[ '’]/.exec(typed)?.[0] ?? '']
  const lead = leads
    .map((text) => lettersOf(text, language))
    .find((text) => text && shown.includes(text))
  const lettersUpTo = (end: number): number =>
    lettersOf(typed.slice(0, end), language).length - (lead?.length ?? 0)
  // The `(e)` of `petit(e) ami(e)`, which stands between fields.
  const outside = typed.replace(/\([^()]*\)?|\[[^[\]]*\]?/g, (found, at: number) => {
    const isShown = parts
      .slice(1, -1)
      .some(({ text }) => text.toLowerCase().includes(found.toLowerCase()))
    return isShown && lettersUpTo(at) > 0 ? ' ' : found
  })
  let letters = lettersOf(outside, language).slice(lead?.length)
  if (!lead && letters === shown[0] + asked) letters = asked
  const after = last?.asked ? '' : lettersOf(last?.text ?? '', language)
  // `vecino/-a`, but not `vecinoa`.
  const cut = [...outside.matchAll(/[^\p{L}\p{M}]+/gu)]
    .map(({ index }) => lettersOf(outside.slice(index), language))
    .find((rest) => rest && after.startsWith(rest) && letters.length - rest.length === asked.length)
  return cut ? letters.slice(0, -cut.length) : letters
}

/** As many as a silent ending has: `chocola`, `ils parle`. */
const DROPPED_ENDING = 2

/**
 * Whether Enter came too early: after one key, or in the midst of a word that is right so far. Any
 * other short answer is a misspelling.
 */
export function isUnfinished(letters: string, secret: string): boolean {
  const early =
    secret.length - letters.length > DROPPED_ENDING || letters.length * 2 <= secret.length
  return letters.length < 2 || (early && secret.startsWith(letters))
}

/** Of scripts that one alphabet covers, all letters are offered, so that the keys give no word away. */
const WHOLE_ALPHABETS = ['ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ', 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЬЮЯ']
const KEYS_IN_ROW = 11

/** The rows of the keyboard on the screen: A to Z in `layout` if the list has any, then its other letters. */
export function keyboardOf(letters: string, language: string, layout?: string): string[] {
  const bare = [...letters].map(withoutAccent)
  const isUsed = (alphabet: string): boolean => bare.some((letter) => alphabet.includes(letter))
  const latin = isUsed(LETTERS) ? keyRows(LETTERS, layout?.replace(/[^A-Z ]/g, '')) : []
  const others = [...new Set([...letters, ...bare, ...WHOLE_ALPHABETS.filter(isUsed).join('')])]
    .filter((letter) => !LETTERS.includes(letter))
    .sort(new Intl.Collator(language).compare)
  const rows = Math.ceil(others.length / KEYS_IN_ROW)
  const across = Math.ceil(others.length / rows)
  const more = Array.from({ length: rows }, (_, row) =>
    others.slice(row * across, (row + 1) * across),
  )
  return latin.length > 0
    ? [...more.map((row) => row.join('')), ...latin]
    : more.map((row) => row.join(''))
}
