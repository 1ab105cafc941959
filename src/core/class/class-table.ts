import type { Results } from '../api/class'
import { nameKey } from '../basics/players'
import type { Translator } from '../text/translator'
import type { WordDetails } from '../words/own-list'
import { countDone, gradesOf, type Attempt } from './practice'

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
  grades: (Attempt['grade'] | undefined)[]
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
    const key = `${results.language} ${nameKey(results.name)}`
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
  const pupils = all.map(({ pupil, words, attempts }) => {
    const nth = (namesakes.get(nameKey(pupil.name)) ?? 0) + 1
    namesakes.set(nameKey(pupil.name), nth)
    const name = nth > 1 ? `${pupil.name} (${nth})` : pupil.name
    return { name, done: countDone(words, attempts), total: words.length }
  })
  const byPupil = all.map(({ attempts }) => gradesOf(attempts))
  const words = [...new Set(all.flatMap(({ words }) => words))].map((word) => {
    const details = all.find((results) => results.details?.[word])?.details?.[word]
    const grades = byPupil.map((grades) => grades.get(word))
    const played = grades.filter(Boolean)
    const hard = played.filter((grade) => grade !== 'easy').length
    return { word, written: word, ...details, grades, played: played.length, hard }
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
