// A clue never holds its answer.
import { spellingOf } from './entry'
import { changedForms } from './forms'
import { listedForms } from './headword'
import { spell } from './spelling'

const GAP = '…'
const WORD = /[\p{L}\p{M}]+/gu
const JOINED = /[\p{L}\p{M}]+(?:[-‐‑'’][\p{L}\p{M}]+)+/gu
/** An ending that inflects a word has at most so many letters. */
const LONGEST_ENDING = 4
/** Shorter words of a phrase, such as the `de` of `pomme de terre`, give nothing away. */
const TELLING = 4

function plain(word: string): string {
  return spell(word, 'en').normalize('NFD').replace(/\p{M}/gu, '')
}

interface Answers {
  /** An entry's asked words, and all of them as one. */
  words: string[]
  /** Their forms that no stem would find. */
  forms: string[]
}

function answersOf(written: string, language: string): Answers {
  const spelling = spellingOf(written, language)
  const parts = spelling.ok ? spelling.value.parts : []
  const all = parts.flatMap(({ text, asked }) => (asked ? plain(text) : []))
  const telling = all.filter(({ length }) => length >= TELLING)
  const words = [all.join(''), ...(telling.length > 0 ? telling : all)].filter(Boolean)
  const forms = words.flatMap((word) => changedForms(word, language))
  return { words, forms: [...forms, ...listedForms(written, language).map(plain)] }
}

/** `cats` holds `cat`, and `Haustür` holds `Haus`. */
function holds(word: string, answer: string): boolean {
  if (answer.length >= TELLING) return word.includes(answer)
  return word.startsWith(answer) && word.length - answer.length < answer.length + 1
}

/** `formaggi` for `formaggio`, and `gekocht` for `kochen`. */
function inflects(word: string, answer: string): boolean {
  const stem = answer.slice(0, Math.max(3, answer.length - (answer.length > 6 ? 3 : 2)))
  const found = stem.length >= TELLING ? word.includes(stem) : word.startsWith(stem)
  return found && word.length <= answer.length + LONGEST_ENDING
}

function hide(text: string, { words: answers, forms }: Answers, tells: typeof holds): string {
  const isAnswer = (joined: string): boolean =>
    answers.includes(plain(joined.match(WORD)?.join('') ?? ''))
  // `e-mail` is `email`, though neither of its halves is.
  const whole = text.replace(JOINED, (found) => (isAnswer(found) ? GAP : found))
  return whole.replace(WORD, (found) => {
    const word = plain(found)
    const isForm = answers.some((answer) => holds(word, answer) || tells(word, answer))
    return isForm || forms.includes(word) ? GAP : found
  })
}

/** The text with a gap for each form of the entry's word. */
export function hideAnswer(text: string, written: string, language: string): string {
  return hide(text, answersOf(written, language), inflects)
}

/**
 * A meaning as a clue; nothing if only gaps would be left. A translation that merely looks like the
 * word, as `family` does for `famille`, stays if it is all there is.
 */
export function clueOf(meaning: string, written: string, language: string): string | undefined {
  const answers = answersOf(written, language)
  const saysSomething = (clue: string): boolean =>
    !clue.includes(GAP) || /[\p{L}\p{N}]{3}|\p{So}/u.test(clue.replace(/\p{L}{1,3} …/gu, ''))
  const clues = [inflects, holds].map((tells) => hide(meaning, answers, tells))
  return clues.find(saysSomething) || undefined
}
