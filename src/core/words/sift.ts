import type { Translator } from '../text/translator'
import { checkWord, WORD_LENGTH, type WordFault } from './own-list'
import type { Source } from './source'

export interface Finding {
  /** The entry as the file has it, cut short if it is long. */
  text: string
  line?: number
  reason: WordFault | 'duplicate' | 'misfiled' | 'notPlain'
}

export interface Sifted {
  /** In the file's order. */
  words: string[]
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
  const skipped: Finding[] = []
  const untidy: Finding[] = []
  for (const { text, line, filedUnder } of entries) {
    const finding = (reason: Finding['reason']): Finding => ({ text: shown(text), line, reason })
    const word = checkWord(text, language)
    if (!word.ok) skipped.push(finding(word.error))
    else if (words.has(word.value)) skipped.push(finding('duplicate'))
    else {
      words.add(word.value)
      if (filedUnder !== undefined && filedUnder !== word.value.length) {
        untidy.push(finding('misfiled'))
      } else if (declared && text !== word.value) untidy.push(finding('notPlain'))
    }
  }
  return { words: [...words].slice(known.length), skipped, untidy }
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
