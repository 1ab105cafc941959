// What a player has answered in one list, from the facts that their rounds have settled.
import { distance } from 'fastest-levenshtein'
import type { Facts } from '../game/facts'
import type { WordGrade } from '../game/practice'
import { entryKey, layoutOf, spellingOf, type ListEntry } from '../words/entry'
import { boardWordOf, olderListId, type OwnList } from '../words/own-list'
import { UNDATED, type GivenAnswer } from './files'

export type PracticeFacts = Pick<Facts, 'practice' | 'oldPractice'>
type List = Pick<OwnList, 'id' | 'language' | 'entries'>
type OldAttempt = Facts['oldPractice'][number]['value']['attempts'][number]

/** Of one word, a pupil's file holds the very first answer and the latest ones. */
const ANSWERS_PER_WORD = 5

/** Oldest first. Answers to entries that have left the list are passed over. */
export function answersIn(list: List, facts: PracticeFacts, reversed = false): GivenAnswer[] {
  const places = new Map(list.entries.map(({ written }, at) => [entryKey(written), at]))
  const older = facts.oldPractice.flatMap(({ value }) =>
    !reversed && olderListId(value.list, list.language) === list.id
      ? olderAnswers(list, value.attempts)
      : [],
  )
  const newer = facts.practice.flatMap(({ date, value }): GivenAnswer[] => {
    if (value.list !== list.id || !!value.reversed !== reversed) return []
    const entry = places.get(entryKey(value.written))
    if (entry === undefined) return []
    return [value.first ? [entry, value.grade, date, value.first] : [entry, value.grade, date]]
  })
  return [...older, ...newer]
}

/** A class's files share one array of entries. */
const boardPlaces = new WeakMap<ListEntry[], Map<string | undefined, number>>()

/** Version 1 kept how many guesses a word took, but not what they were. Later attempts were repeats. */
export function olderAnswers(
  { entries, language }: Omit<List, 'id'>,
  attempts: readonly OldAttempt[],
): GivenAnswer[] {
  const places =
    boardPlaces.get(entries) ??
    new Map(entries.map(({ written }, at) => [boardWordOf(written, language), at]))
  boardPlaces.set(entries, places)
  const open = new Map(places)
  return attempts.flatMap((attempt): GivenAnswer[] => {
    const entry = open.get(attempt.word)
    open.delete(attempt.word)
    return entry === undefined ? [] : [[entry, olderGrade(attempt), UNDATED]]
  })
}

function olderGrade({ grade, guesses }: OldAttempt): WordGrade {
  if (grade === 'missed') return 'shown'
  return grade === 'easy' && guesses === 1 ? 'right' : 'found'
}

/** The id and the name by which the teacher knows a list that came in a hand-out. */
export function handedOutAs(
  list: List & Pick<OwnList, 'handout'>,
  { oldPractice }: PracticeFacts,
): { id: string; name: string } | undefined {
  const { id, language, handout } = list
  // Version 1 noted it with the progress, and not in the list.
  const older = oldPractice.find(({ value }) => olderListId(value.list, language) === id)
  const name = older?.value.handout
  return handout ?? (name === undefined ? undefined : { id: olderListId(name, language), name })
}

/** What the teacher gets. */
export function answersToHandIn(list: List, facts: PracticeFacts): GivenAnswer[] {
  const all = answersIn(list, facts)
  const left = new Map<number, number>()
  for (const [entry] of all) left.set(entry, (left.get(entry) ?? 0) + 1)
  const met = new Set<number>()
  return all.flatMap(([entry, grade, date, first]): GivenAnswer[] => {
    const later = (left.get(entry) ?? 0) - 1
    left.set(entry, later)
    if (met.has(entry) && later >= ANSWERS_PER_WORD - 1) return []
    met.add(entry)
    if (!first) return [[entry, grade, date]]
    return [[entry, grade, date, misspelling(list.entries[entry]!, first, list.language)]]
  })
}

/** Letters with the spaces and the capital of the word that they were meant to be: `pome de terre`. */
function misspelling({ written }: ListEntry, typed: string, language: string): string {
  const spelling = spellingOf(written, language)
  if (!spelling.ok) return typed
  const { letters, parts } = spelling.value
  // A letter may be missing or too many, so each space goes where both sides fit best.
  const placeOf = (field: number): number => {
    const slips = Array.from(
      { length: typed.length + 1 },
      (_, at) =>
        distance(letters.slice(0, field), typed.slice(0, at)) +
        distance(letters.slice(field), typed.slice(at)),
    )
    return slips.lastIndexOf(Math.min(...slips))
  }
  const layout = layoutOf(spelling.value, language)
  let [word, from] = ['', 0]
  for (const [at, part] of layout.entries()) {
    const field = layout[at + 1]?.[0]
    if (at === 0 || typeof part !== 'string' || typeof field !== 'number') continue
    const to = Math.max(from, placeOf(field))
    word += typed.slice(from, to) + part
    from = to
  }
  const small = (word + typed.slice(from)).replace(/ +/g, ' ').trim().toLocaleLowerCase(language)
  const capital = /^\p{Lu}/u.test(parts.find(({ asked }) => asked)?.text ?? '')
  return capital ? small.replace(/\p{L}/u, typed.charAt(0)) : small
}
