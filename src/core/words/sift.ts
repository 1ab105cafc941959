import { WORD_LENGTH } from '../game/rules'
import type { Translator } from '../text/translator'
import { headword, writtenForm } from './headword'
import { checkWord, MAX_DETAIL, type WordDetails, type WordFault } from './own-list'
import type { Source } from './source'
import { isGarbledWord } from './wrong-encoding'

export interface Finding {
  /** The entry as the file has it, cut short if it is long. */
  text: string
  line?: number
  reason: WordFault | 'encoding' | 'duplicate' | 'misfiled' | 'notPlain'
}

export interface Sifted {
  /** In the file's order. */
  words: string[]
  details: Record<string, WordDetails>
  skipped: Finding[]
  /** Kept by import, but faults to the strict check. */
  untidy: Finding[]
}

const MAX_SHOWN = 40

/** Sorts a file's entries into the words to keep and the entries to skip. `known` words are duplicates. */
export function sift(
  { entries, language: declared }: Source,
  language: string,
  known: readonly string[] = [],
): Sifted {
  const words = new Set(known)
  const details: Sifted['details'] = {}
  const skipped: Finding[] = []
  const untidy: Finding[] = []
  for (const { text, line, filedUnder, ...given } of entries) {
    const finding = (reason: Finding['reason']): Finding => ({ text: shown(text), line, reason })
    const head = headword(text, language)
    const checked = checkWord(head, language)
    if (isGarbledWord(head, language)) skipped.push(finding('encoding'))
    else if (!checked.ok) skipped.push(finding(checked.error))
    else {
      const word = checked.value
      const found = detailsOf(word, given.written ?? writtenForm(text), given.meaning ?? '')
      if (words.has(word)) {
        if (!addSense(details[word], found)) skipped.push(finding('duplicate'))
        continue
      }
      words.add(word)
      if (found) details[word] = found
      if (filedUnder !== undefined && filedUnder !== word.length) untidy.push(finding('misfiled'))
      else if (declared && text !== word) untidy.push(finding('notPlain'))
    }
  }
  return { words: [...words].slice(known.length), details, skipped, untidy }
}

/** Letter case alone is not worth keeping, so that a plain list stays one. */
function detailsOf(word: string, written: string, meaning: string): WordDetails | undefined {
  const form = oneLine(written) || word
  const plain = form.toLowerCase() === word.toLowerCase()
  if (oneLine(meaning) === '') return plain ? undefined : { written: form }
  return { ...(form !== word && { written: form }), meaning: oneLine(meaning) }
}

/** The same word again with another meaning is no duplicate: the first entry gains that meaning. */
function addSense(first: WordDetails | undefined, again: WordDetails | undefined): boolean {
  if (!first?.meaning || !again?.meaning || first.written !== again.written) return false
  if (first.meaning.split('; ').includes(again.meaning)) return false
  first.meaning = oneLine(`${first.meaning}; ${again.meaning}`)
  return true
}

function oneLine(text: string): string {
  const line = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC')
  return (line.length > MAX_DETAIL ? `${line.slice(0, MAX_DETAIL - 1)}…` : line).toWellFormed()
}

export function findingText({ text, line, reason }: Finding, t: Translator): string {
  const sentence = t(`lists.reason.${reason}`, { text, ...WORD_LENGTH })
  return line === undefined ? sentence : t('lists.atLine', { line, sentence })
}

/** A file's control characters must not reach a terminal. */
export function shown(text: string): string {
  const cut = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}…` : text
  return cut.replace(/\p{Cc}/gu, '\uFFFD')
}
