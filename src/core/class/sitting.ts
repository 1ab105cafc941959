// A sitting: which words of a list are asked, and in which order.
import { wordsAfter, type Sitting, type Task, type WordGrade } from '../game/practice'
import type { Random } from '../game/random'
import { clueOf } from '../words/clue'
import { entryKey, lettersOf, spellingOf, type ListEntry } from '../words/entry'
import { headword, listedForms } from '../words/headword'
import type { OwnList } from '../words/own-list'
import type { WordStanding } from './schedule'

const SITTING_WORDS = 15
/** A few more are taken along, rather than left for a sitting of their own. */
const SPARE_WORDS = 3

/** How a list is asked. */
export type Asking = Pick<Sitting, 'settings' | 'reversed' | 'part' | 'answerLanguage'>

export interface Pools {
  /** The longest overdue first. */
  due: ListEntry[]
  /** Never asked, in the list's order. */
  fresh: ListEntry[]
  /** Not right first time when they were last asked. */
  hard: ListEntry[]
  /** The soonest due first. */
  known: ListEntry[]
}

export type WordPick = 'usual' | 'fresh' | 'hard'

export function partsOf({ entries }: OwnList): string[] {
  return [...new Set(entries.flatMap(({ part }) => part ?? []))]
}

/** `house, home` has two. The comma of a question belongs to it. */
function sensesOf(meaning = ''): string[] {
  const senses = meaning.split(/;|,(?![^()]*\))(?![^,;]*[?!]$)| \/ /)
  return senses.map((sense) => sense.trim()).filter(Boolean)
}

/** What may be typed for an entry, the asked one first; nothing if it cannot be asked. */
function answersFor(entry: ListEntry, { reversed, answerLanguage }: Asking): string[] {
  const answers = reversed ? sensesOf(entry.meaning) : [entry.written]
  return answers.filter((answer) => spellingOf(answer, answerLanguage).ok)
}

/** The entries of the chosen part that can be asked, by how they stand. A due one is hard or known too. */
export function poolsOf(
  list: OwnList,
  standings: Map<number, WordStanding>,
  asking: Asking,
  today: string,
): Pools {
  const words = list.entries
    .map((entry, at) => ({ entry, ...standings.get(at) }))
    .filter(({ entry }) => asking.part === undefined || entry.part === asking.part)
    .filter(({ entry }) => answersFor(entry, asking).length > 0)
    .sort(({ due: a = '' }, { due: b = '' }) => Number(a > b) - Number(a < b))
  const where = (fits: (word: (typeof words)[number]) => boolean): ListEntry[] =>
    words.filter(fits).map(({ entry }) => entry)
  return {
    due: where(({ due }) => due !== undefined && due <= today),
    fresh: where(({ due }) => due === undefined),
    hard: where(({ known }) => known === false),
    known: where(({ known }) => known === true),
  }
}

/** Those that are due, then new ones. With neither, the hard ones and those that will be due next. */
export function pickWords({ due, fresh, hard, known }: Pools, pick: WordPick): ListEntry[][] {
  const usual = due.length + fresh.length > 0 ? [due, fresh] : [hard, known]
  const groups = { usual, fresh: [fresh], hard: [hard] }[pick]
  const all = groups.reduce((count, { length }) => count + length, 0)
  let room = all <= SITTING_WORDS + SPARE_WORDS ? all : SITTING_WORDS
  return groups.map((group) => {
    const taken = group.slice(0, room)
    room -= taken.length
    return taken
  })
}

function taskOf(list: OwnList, entry: ListEntry, asking: Asking): Task | undefined {
  const { written, meaning } = entry
  const [answer, ...senses] = answersFor(entry, asking)
  if (answer === undefined) return undefined
  const shown = asking.reversed ? written : asking.settings.clue && meaning
  const clue = shown ? clueOf(shown, answer, asking.answerLanguage) : undefined
  const others = asking.reversed
    ? senses
    : [...synonymsOf(list, entry), ...secondWordOf(written, list.language)]
  return { written, meaning, answer, clue, others }
}

/** `rostro` of `cara, rostro`; but the `belle` of `beau, belle` is another form, and no answer. */
function secondWordOf(written: string, language: string): string[] {
  const others = listedForms(written, language)
  const start = lettersOf(headword(written, language), language).charAt(0)
  return others.length === 1
    ? others.filter((one) => !lettersOf(one, language).startsWith(start))
    : []
}

function synonymsOf({ entries }: OwnList, entry: ListEntry): string[] {
  const senses = sensesOf(entry.meaning?.toLowerCase())
  const sharesSense = (meaning: string): boolean =>
    // The first test only spares a long list the second.
    senses.some((sense) => meaning.includes(sense) && sensesOf(meaning).includes(sense))
  return entries
    .filter((other) => other !== entry && sharesSense(other.meaning?.toLowerCase() ?? ''))
    .map(({ written }) => written)
}

/** Each group is mixed, so that a word's place gives nothing away. null without a word. */
export function newSitting(
  list: OwnList,
  groups: ListEntry[][],
  asking: Asking,
  random: Random,
): Sitting | null {
  const mixed = groups.flatMap((group) =>
    group
      .map((entry) => ({ entry, key: random(2 ** 30) }))
      .sort((a, b) => a.key - b.key)
      .flatMap(({ entry }) => taskOf(list, entry, asking) ?? []),
  )
  const [task, ...waiting] = mixed
  if (!task) return null
  const texts = list.entries.map((entry) => (asking.reversed ? entry.meaning : entry.written))
  const letters = [
    ...new Set(lettersOf([...new Set(texts.join(''))].join(' '), asking.answerLanguage)),
  ]
  const { id, name, language } = list
  return { ...asking, list: id, name, language, letters: letters.join(''), done: [], task, waiting }
}

/**
 * The sitting at its next word; null at its end. Without a grade, the word in play is dropped.
 * `list` may have been edited meanwhile; without it, the words are asked as they were.
 */
export function nextWord(sitting: Sitting, grade?: WordGrade, list?: OwnList): Sitting | null {
  const left = grade ? wordsAfter(sitting, grade) : sitting.waiting
  const [task, ...waiting] = list ? left.flatMap((one) => renewed(one, list, sitting) ?? []) : left
  const done = grade ? [...sitting.done, { ...sitting.task, grade }] : sitting.done
  return task ? { ...sitting, done, task, waiting } : null
}

/** Nothing if the entry has left the list. */
export function renewed(task: Task, list: OwnList, asking: Asking): Task | undefined {
  const key = entryKey(task.written)
  const entry = list.entries.find(({ written }) => entryKey(written) === key)
  if (entry?.meaning === task.meaning) return entry && task
  const changed = entry && taskOf(list, entry, asking)
  return changed && { ...changed, again: task.again }
}
