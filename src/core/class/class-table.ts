import { nameKey } from '../basics/players'
import type { Translator } from '../text/translator'
import type { WordDetails } from '../words/own-list'
import type { Results } from './files'

const GRADES = { right: 'easy', found: 'hard', shown: 'missed' } as const

type Grade = (typeof GRADES)[keyof typeof GRADES]

function gradesOf({ entries, answers }: Results): Map<string | undefined, Grade> {
  return new Map(answers.toReversed().map(([at, grade]) => [entries[at]?.written, GRADES[grade]]))
}

export interface Pupil {
  /** Numbered if two have the same. */
  name: string
  done: number
  total: number
}

interface WordRow extends WordDetails {
  word: string
  written: string
  /** One for each pupil; none where the word was not played. */
  grades: (Grade | undefined)[]
  played: number
  /** How many found it hard or missed it. */
  hard: number
}

/** Pupils against the words of one list. */
export interface ClassTable {
  name: string
  language: string
  pupils: Pupil[]
  /** The hardest first. */
  words: WordRow[]
}

/** One table for each list, that with the most pupils first. Of a pupil's files the latest counts. */
export function classTables(all: readonly Results[], t: Translator): ClassTable[] {
  const lists = new Map<string, Map<string, Results>>()
  for (const results of all.toSorted((a, b) => Date.parse(a.saved) - Date.parse(b.saved))) {
    const key = results.id
    const pupils = lists.get(key) ?? new Map<string, Results>()
    lists.set(key, pupils.set(`${results.pupil.id} ${nameKey(results.pupil.name)}`, results))
  }
  const { compare } = new Intl.Collator(t.language, { numeric: true })
  const byPupil = ({ pupil: a }: Results, { pupil: b }: Results): number =>
    compare(a.name, b.name) || compare(a.id, b.id)
  return [...lists.values()]
    .map((pupils) => tableOf([...pupils.values()].sort(byPupil)))
    .sort((a, b) => b.pupils.length - a.pupils.length)
}

function tableOf(all: Results[]): ClassTable {
  const { name = '', language = '' } = all[0] ?? {}
  const namesakes = new Map<string, number>()
  const pupils = all.map((results) => {
    const { pupil, entries } = results
    const nth = (namesakes.get(nameKey(pupil.name)) ?? 0) + 1
    namesakes.set(nameKey(pupil.name), nth)
    const name = nth > 1 ? `${pupil.name} (${nth})` : pupil.name
    return { name, done: gradesOf(results).size, total: entries.length }
  })
  const byPupil = all.map(gradesOf)
  const listed = new Map(
    all.flatMap(({ entries }) => entries.map((one) => [one.written, one] as const)),
  )
  const words = [...listed].map(([word, details]) => {
    const grades = byPupil.map((grades) => grades.get(word))
    const played = grades.filter(Boolean)
    const hard = played.filter((grade) => grade !== 'easy').length
    return { word, ...details, grades, played: played.length, hard }
  })
  words.sort((a, b) => b.hard - a.hard || a.played - b.played || (a.word < b.word ? -1 : 1))
  return { name, language, pupils, words }
}

export function standingText({ done, total }: Pupil, t: Translator): string {
  return done === total ? t('class.finished') : t('class.place', { place: done, total })
}

/** The table as a spreadsheet gets it. */
export function cellsOf({ pupils, words }: ClassTable, t: Translator): string[][] {
  const headings = [t('class.word'), t('class.meaning'), t('class.playedBy'), t('class.hardFor')]
  return [
    [...headings, ...pupils.map(({ name }) => name)],
    [...headings.map(() => ''), ...pupils.map((pupil) => standingText(pupil, t))],
    ...words.map(({ written, meaning = '', played, hard, grades }) => [
      ...[written, meaning, String(played), String(hard)],
      ...grades.map((grade) => (grade ? t(`class.grade.${grade}`) : '')),
    ]),
  ]
}
