// A pupil's results in the form that the class's table needs. 500 pupils with 2,000 words each
// are a million answers, which are too many to pass to the window as objects.
import { WORD_GRADES, type WordGrade } from '../game/practice'
import { UNDATED, type Results } from './files'

export interface Marks extends Omit<Results, 'kind' | 'answers'> {
  fileName: string
  /** For each entry, how it went when the pupil first met it, and the last time: see `gradeOfMark`. */
  first: Uint8Array
  latest: Uint8Array
  /** 1 for each entry that was first met in version 1; nothing if none was. */
  unsaid?: Uint8Array
  /** The earliest misspelling of each entry, one after the other, and where each ends. */
  misspelt: string
  ends: Uint32Array
}

export const RIGHT = 1 + WORD_GRADES.indexOf('right')

/** 0 is a word that has not come up. */
export function gradeOfMark(mark = 0): WordGrade | undefined {
  return WORD_GRADES[mark - 1]
}

export function marksOf({ answers, kind: _, ...head }: Results, fileName: string): Marks {
  const { length } = head.entries
  const [first, latest] = [new Uint8Array(length), new Uint8Array(length)]
  const typed = Array<string>(length).fill('')
  let unsaid: Uint8Array | undefined
  for (const [entry, grade, date, wrong] of answers) {
    if (date === UNDATED) (unsaid ??= new Uint8Array(length))[entry] = 1
    latest[entry] = 1 + WORD_GRADES.indexOf(grade)
    first[entry] ||= latest[entry]
    typed[entry] ||= wrong ?? ''
  }
  const ends = new Uint32Array(length)
  for (let entry = 0, end = 0; entry < length; entry++) ends[entry] = end += typed[entry]!.length
  return { ...head, fileName, first, latest, unsaid, misspelt: typed.join(''), ends }
}

export function misspellingIn({ misspelt, ends }: Marks, entry: number): string {
  return misspelt.slice(ends[entry - 1] ?? 0, ends[entry])
}
