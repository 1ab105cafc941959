// Adding to an own list, from a file or by typing.
import { entryKey, type ListEntry } from './entry'
import { headword, splitEntries, isPhrase } from './headword'
import { boardWordOf, type NewList } from './own-list'
import { splitPair } from './pair'
import { shown, sift, type Finding } from './sift'

type List = Omit<NewList, 'name'>

/** An entry that is there already keeps its place, and the added meaning and part win. */
export function withEntries({ entries, language }: List, added: readonly ListEntry[]): ListEntry[] {
  const merged = [...entries]
  const places = new Map(entries.map(({ written }, at) => [entryKey(written), at]))
  const heads = new Set(entries.map(({ written }) => entryKey(headword(written, language))))
  for (const entry of added) {
    const key = entryKey(entry.written)
    // A bare `chat` says nothing new beside `le chat`.
    if (heads.has(key) && !places.has(key) && !entry.meaning) continue
    const word = boardWordOf(entry.written, language) ?? ''
    const bare = places.get(entryKey(word)) ?? -1
    // An older list has ECOLE, and l’école now says how that is written.
    const at = places.get(key) ?? (merged[bare]?.written === word ? bare : merged.length)
    merged[at] = { ...merged[at], ...entry }
    places.set(key, at)
  }
  return merged
}

/** What a line such as `cat, dog` or `le péché = sin` adds to a list, or changes in it. */
export function readTyped(
  { entries: listed, language }: List,
  typed: string,
): { entries: ListEntry[]; skipped: Finding[] } {
  const [words = '', meaning] = splitPair(typed)
  const whole = meaning !== undefined && isPhrase(words, language)
  const texts = whole ? [words] : splitEntries(words, language)
  const found = sift({ entries: texts.map((text) => ({ text, meaning })) }, language)
  const entries: ListEntry[] = []
  for (const entry of found.entries) {
    const known = knownAs(entry.written, listed, language)
    if (!known || entry.meaning)
      entries.push({ ...entry, ...(known && { written: known.written }) })
    else found.skipped.push({ text: shown(entry.written), reason: 'duplicate' })
  }
  return { entries, skipped: found.skipped }
}

/** `chat` means `le chat`, unless it could mean another entry too. */
function knownAs(typed: string, listed: ListEntry[], language: string): ListEntry | undefined {
  const key = entryKey(typed)
  const same = listed.find(({ written }) => entryKey(written) === key)
  const bare = listed.filter(({ written }) => headword(written, language) === typed)
  return same ?? (bare.length === 1 ? bare[0] : undefined)
}
