// What the class's tables say, in the window and in a spreadsheet.
import type { Translator } from '../text/translator'
import {
  isUnsaid,
  misspellingOf,
  misspellingsOf,
  pupilTotals,
  type ClassTable,
  type Pupil,
  type Tally,
  type WordRow,
} from './class-table'
import { gradeOfMark, RIGHT } from './marks'

const MISSPELLINGS_SHOWN = 3

export function outOf(place: number, total: number, t: Translator): string {
  return t('class.place', { place, total })
}

function standingText({ done, total }: Tally, t: Translator): string {
  return done === total ? t('class.finished') : outOf(done, total, t)
}

/** `élevé (4), eleve` */
export function misspellingsText(table: ClassTable, word: WordRow): string {
  return misspellingsOf(table, word)
    .slice(0, MISSPELLINGS_SHOWN)
    .map(([typed, count]) => (count > 1 ? `${typed} (${count})` : typed))
    .join(', ')
}

/** Whether a word that was first right no longer is, or the other way round. */
export function changeOf(
  { first, latest }: Pupil,
  { index }: WordRow,
): 'learnt' | 'lost' | undefined {
  if ((first[index] === RIGHT) === (latest[index] === RIGHT)) return undefined
  return latest[index] === RIGHT ? 'learnt' : 'lost'
}

/** `found with help; wrote eleve; right first time since` */
export function answerText(pupil: Pupil, word: WordRow, t: Translator): string {
  const grade = gradeOfMark(pupil.first[word.index])
  const [typed, change] = [misspellingOf(pupil, word), changeOf(pupil, word)]
  return [
    t(`class.grade.${grade ?? 'none'}`),
    ...(grade !== 'right' && isUnsaid(pupil, word) ? [t('class.notKnown')] : []),
    ...(change === 'lost' ? [t('class.change.lost')] : []),
    ...(typed ? [t('class.wrote', { typed })] : []),
    ...(change === 'learnt' ? [t('class.change.learnt')] : []),
  ].join('; ')
}

export function wordCells(table: ClassTable, t: Translator): string[][] {
  const { pupils, words } = table
  const before = [t('class.word'), t('class.meaning'), t('class.playedBy'), t('class.hardFor')]
  const under = (label: string, text: (pupil: Pupil) => string): string[] => [
    ...before.map((_, at) => (at === 0 ? label : '')),
    ...pupils.map(text),
    '',
  ]
  return [
    [...before, ...pupils.map(({ name }) => name), t('class.misspellings')],
    under('', (pupil) => standingText(pupil, t)),
    ...words.map((word) => [
      ...[word.written, word.meaning ?? '', String(word.played), String(word.played - word.right)],
      ...pupils.map((pupil) => (pupil.first[word.index] ? answerText(pupil, word, t) : '')),
      misspellingsText(table, word),
    ]),
    under(t('class.rightFirst'), ({ right }) => String(right)),
  ]
}

export function pupilCells(tables: ClassTable[], t: Translator): string[][] {
  const headings = ['pupil', 'set', 'done', 'rightFirst', 'known'] as const
  return [
    [...headings.map((key) => t(`class.${key}`)), ...tables.map(({ name }) => name)],
    ...pupilTotals(tables).map(({ name, total, done, right, known, lists }) => [
      ...[name, total, done, right, known].map(String),
      ...tables.map((_, at) => (lists[at] ? outOf(lists[at].right, lists[at].done, t) : '')),
    ]),
  ]
}
