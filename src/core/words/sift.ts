import type { Translator } from '../text/translator'
import { ENTRY_LETTERS, entryKey, spellingOf, type ListEntry } from './entry'
import { headword, writtenForm } from './headword'
import { boardWordOf, boardWordsOf, MAX_DETAIL } from './own-list'
import type { Line, Source } from './source'
import { isGarbledWord } from './wrong-encoding'

export interface Finding {
  /** The entry as the file has it, cut short if it is long. */
  text: string
  line?: number
  reason:
    'wordless' | 'symbol' | 'short' | 'long' | 'encoding' | 'duplicate' | 'misfiled' | 'notPlain'
}

export interface Sifted {
  /** In the file's order. */
  entries: ListEntry[]
  /** Those that the games by length can use, as they spell them. */
  words: string[]
  skipped: Finding[]
  /** Kept by import, but faults to the strict check. */
  untidy: Finding[]
}

const MAX_SHOWN = 40

/** Sorts a file's entries into those to keep and those to skip. */
export function sift({ entries: found, language: declared }: Source, language: string): Sifted {
  const kept = new Map<string, ListEntry>()
  const skipped: Finding[] = []
  const untidy: Finding[] = []
  for (const { text, line, filedUnder, ...given } of found) {
    const finding = (reason: Finding['reason']): Finding => ({ text: shown(text), line, reason })
    const written = oneLine(given.written ?? '') || oneLine(writtenForm(text))
    const spelling = spellingOf(written, language)
    if (given.wordless) skipped.push(finding('wordless'))
    else if (isGarbledWord(headword(text, language), language)) skipped.push(finding('encoding'))
    else if (!spelling.ok) skipped.push(finding(spelling.error))
    else {
      const [meaning, part] = [oneLine(given.meaning ?? ''), oneLine(given.part ?? '')]
      const first = kept.get(entryKey(written))
      if (first) {
        if (!addSense(first, meaning)) skipped.push(finding('duplicate'))
        continue
      }
      kept.set(entryKey(written), { written, ...(meaning && { meaning }), ...(part && { part }) })
      if (filedUnder !== undefined && filedUnder !== spelling.value.letters.length) {
        untidy.push(finding('misfiled'))
      } else if (declared && !given.written && text !== boardWordOf(written, language)) {
        untidy.push(finding('notPlain'))
      }
    }
  }
  const entries = [...kept.values()]
  return { entries, words: boardWordsOf({ entries, language }), skipped, untidy }
}

/** The same entry again with another meaning is no duplicate: the first gains that meaning. */
function addSense(first: ListEntry, meaning: string): boolean {
  if (!first.meaning || !meaning || first.meaning.split('; ').includes(meaning)) return false
  first.meaning = oneLine(`${first.meaning}; ${meaning}`)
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
  const sentence = t(`lists.reason.${reason}`, { text, ...ENTRY_LETTERS })
  return line === undefined ? sentence : t('lists.atLine', { line, sentence })
}

/** Names the first rows that were taken for headings, titles or totals, and counts the others. */
export function titlesText(titles: Line[], count: number, t: Translator): string {
  const named = t('lists.titles', { titles: titles.map(({ text }) => shown(text)).join('; ') })
  return count > titles.length
    ? `${named} … ${t('lists.more', { count: count - titles.length })}`
    : named
}

/** A file's control characters must not reach a terminal. */
export function shown(text: string): string {
  const cut = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}…` : text
  return cut.replace(/\p{Cc}/gu, '\uFFFD')
}
