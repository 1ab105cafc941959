// What a player has answered in one list, from the facts that their rounds have settled.
import type { Facts } from '../game/facts'
import type { WordGrade } from '../game/practice'
import { entryKey, spellingOf, spelledLike, type ListEntry } from '../words/entry'
import { boardWordOf, olderListId, type OwnList } from '../words/own-list'
import type { GivenAnswer } from './files'

export type PracticeFacts = Pick<Facts, 'practice' | 'oldPractice'>
type List = Pick<OwnList, 'id' | 'language' | 'entries'>
type OldAttempt = Facts['oldPractice'][number]['value']['attempts'][number]

/** Of one word, a pupil's file holds the very first answer and the latest ones. */
const ANSWERS_PER_WORD = 5

/** In place of the day of an answer from version 1, which noted none. It sorts before every day. */
export const UNDATED = ''

/** Oldest first. Answers to entries that have left the list are passed over. */
export function answersIn(list: List, facts: PracticeFacts, reversed = false): GivenAnswer[] {
  const places = new Map(list.entries.map(({ written }, at) => [entryKey(written), at]))
  const older = facts.oldPractice.flatMap(({ value }) =>
    !reversed && olderListId(value.list, list.language) === list.id
      ? olderAnswers(list, value.attempts, UNDATED)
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
  date: string,
): GivenAnswer[] {
  const places =
    boardPlaces.get(entries) ??
    new Map(entries.map(({ written }, at) => [boardWordOf(written, language), at]))
  boardPlaces.set(entries, places)
  const open = new Map(places)
  return attempts.flatMap((attempt): GivenAnswer[] => {
    const entry = open.get(attempt.word)
    open.delete(attempt.word)
    return entry === undefined ? [] : [[entry, olderGrade(attempt), date]]
  })
}

function olderGrade({ grade, guesses }: OldAttempt): WordGrade {
  if (grade === 'missed') return 'shown'
  return grade === 'easy' && guesses === 1 ? 'right' : 'found'
}

/** What the teacher gets. */
export function answersToHandIn(list: List, facts: PracticeFacts, today: string): GivenAnswer[] {
  const all = answersIn(list, facts)
  const earliest = all.find(([, , date]) => date !== UNDATED)?.[2] ?? today
  const left = new Map<number, number>()
  for (const [entry] of all) left.set(entry, (left.get(entry) ?? 0) + 1)
  const met = new Set<number>()
  return all.flatMap(([entry, grade, day, first]): GivenAnswer[] => {
    const date = day === UNDATED ? earliest : day
    const later = (left.get(entry) ?? 0) - 1
    left.set(entry, later)
    if (met.has(entry) && later >= ANSWERS_PER_WORD - 1) return []
    met.add(entry)
    if (!first) return [[entry, grade, date]]
    return [[entry, grade, date, misspelling(list.entries[entry]!, first, list.language)]]
  })
}

function misspelling({ written }: ListEntry, letters: string, language: string): string {
  const spelling = spellingOf(written, language)
  return spelling.ok ? spelledLike(spelling.value, letters, language) : letters
}
