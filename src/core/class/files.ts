// What a teacher and her pupils pass to each other. Older files are read into the same shapes.
import type { PracticeSettings, WordGrade } from '../game/practice'
import type { OwnList } from '../words/own-list'

/** `id` and `name` are those that the list has for the teacher. */
interface ClassFile extends Pick<OwnList, 'id' | 'name' | 'language' | 'entries'> {
  saved: string
  /** Of format 2: its id is made from its name. */
  older?: true
}

export interface Handout extends ClassFile {
  kind: 'handout'
  settings: PracticeSettings
}

/** The day of an answer from version 1, which noted neither that nor what was typed. It sorts first. */
export const UNDATED = ''

/**
 * A word that came up in a sitting: its place in `entries`, how it went, and the day. `first` is
 * the first answer if that was wrong, spelled as the pupil did: `pome de terre`.
 */
export type GivenAnswer = [entry: number, grade: WordGrade, date: string, first?: string]

export interface Results extends ClassFile {
  kind: 'results'
  /** The id is random, so two pupils of one name stay two. In an older file it comes from the name. */
  pupil: { id: string; name: string }
  /** Oldest first, so a word's first answer is from when the pupil first met it. */
  answers: GivenAnswer[]
}
