// A word of an own list that is asked as it is written. Its round has any letters, and any length.
import { scoreFields, type Code, type Pins } from './clue'

/** As much of a round as its grade and its hints follow from. */
interface Round {
  setup: { easyPins?: boolean }
  secret: Code
  moves: ({ type: 'guess'; code: Code } | { type: 'hint' | 'end' })[]
}

export const PRACTICE_GAME = 'practice'
/** Room for the longest word with its article. */
export const MAX_ANSWER = 40

export const SPEAKING = ['never', 'after', 'before'] as const

export interface PracticeSettings {
  /** The meaning is shown as the clue. */
  clue: boolean
  /** When the word is spoken: `before` the round makes a dictation. */
  speak: (typeof SPEAKING)[number]
  easyPins: boolean
}

export const USUAL_SETTINGS: PracticeSettings = { clue: true, speak: 'after', easyPins: true }

/** Right first time, found with the pins or a hint, or shown. Only the first is known. */
export const WORD_GRADES = ['right', 'found', 'shown'] as const

export type WordGrade = (typeof WORD_GRADES)[number]

/** One word of a sitting. It holds all that is needed to ask it, should the list be out of reach. */
export interface Task {
  /** The list's entry. */
  written: string
  meaning?: string
  /** The entry, or in the other direction one of its meanings. */
  answer: string
  clue?: string
  /** Answers that fit the clue too. */
  others: string[]
  /** It was missed earlier in this sitting, so it no longer tells whether the word is known. */
  again?: boolean
}

export interface Sitting {
  /** The id and the name of the list. */
  list: string
  name: string
  /** Those of the entries, and of the answers. */
  language: string
  answerLanguage: string
  settings: PracticeSettings
  /** The meanings are asked. */
  reversed?: boolean
  /** The part of the list that was chosen. */
  part?: string
  /** Every letter of the list's answers. */
  letters: string
  /** The words that are behind the player, in order. */
  done: (Task & { grade: WordGrade })[]
  task: Task
  waiting: Task[]
}

/** So that everybody can finish. */
const MOST_TIMES = 3

/** The words still to come once the one in play has gone so. One that was not known comes back. */
export function wordsAfter({ done, task, waiting }: Sitting, grade: WordGrade): Task[] {
  const times = done.filter(({ written }) => written === task.written).length + 1
  return grade === 'right' || times >= MOST_TIMES ? waiting : [...waiting, { ...task, again: true }]
}

export function hasWordsLeft(sitting: Sitting, round: Round): boolean {
  const grade = gradeOf(round)
  return !grade || wordsAfter(sitting, grade).length > 0
}

/** Which word a round of practice was about. */
export type Practised = Pick<Sitting, 'list' | 'reversed'> & Pick<Task, 'written' | 'again'>

export function practisedIn({ list, reversed, task: { written, again } }: Sitting): Practised {
  return { list, written, ...(reversed && { reversed }), ...(again && { again }) }
}

/** What is kept of a word each time it is asked, for its schedule and for the teacher. */
export interface Answer extends Omit<Practised, 'again'> {
  grade: WordGrade
  /** The first guess, if it was wrong. */
  first?: Code
}

/** Nothing while the round is open. */
export function gradeOf({ moves, secret }: Round): WordGrade | undefined {
  const last = moves.at(-1)
  if (last?.type === 'end') return 'shown'
  if (last?.type !== 'guess' || last.code !== secret) return undefined
  return moves.length === 1 ? 'right' : 'found'
}

export function answerOf(word: Practised, round: Round): Answer | undefined {
  const grade = gradeOf(round)
  if (!grade || word.again) return undefined
  const { list, written, reversed } = word
  const first = round.moves.find((move) => move.type === 'guess')?.code
  const wrong = first !== undefined && first !== round.secret
  return { list, written, ...(reversed && { reversed }), grade, ...(wrong && { first }) }
}

/** Letters that Unicode does not take apart into a letter and its accent. */
export const STROKED: Record<string, string> = { Ł: 'L', Ø: 'O', Đ: 'D', Ħ: 'H' }

export function withoutAccent(letter: string): string {
  return STROKED[letter] ?? letter.normalize('NFD').charAt(0).toUpperCase()
}

/** A letter that is right but for its accent earns no pin, and leaves none for another field. */
export function scoreSpelling(secret: Code, guess: Code, easyPins = false): Pins {
  const accents = [...guess].flatMap((letter, field) => {
    const wanted = secret.charAt(field)
    return letter !== wanted && withoutAccent(letter) === withoutAccent(wanted) ? field : []
  })
  const mended = [...guess].map((letter, at) => (accents.includes(at) ? secret[at] : letter))
  const { black, white, fields } = scoreFields(secret, mended.join(''))
  return {
    black: black - accents.length,
    white,
    accents,
    ...(easyPins && { fields: fields.map((pin, at) => (accents.includes(at) ? null : pin)) }),
  }
}

/** The fields that hints have shown: each gave the first letter that the player had not seen to be right. */
export function hintedFields({ moves, secret, setup }: Round): number[] {
  const seen = new Set<number>()
  const hinted: number[] = []
  for (const move of moves) {
    if (move.type === 'guess' && setup.easyPins) {
      for (const [at, letter] of [...move.code].entries()) if (letter === secret[at]) seen.add(at)
    } else if (move.type === 'hint') {
      const field = [...secret].findIndex((_, at) => !seen.has(at) && !hinted.includes(at))
      if (field >= 0) hinted.push(field)
    }
  }
  return hinted
}
