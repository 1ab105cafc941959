// Playing a list through: every word once, and then those that were missed.
import type { PracticeStep } from '../game/mode'
import type { Play } from '../game/play'
import { seededRandom } from '../game/random'
import { statusOf } from '../game/round'
import { detailsOf, type OwnList } from '../words/own-list'
import { spell } from '../words/spelling'

export const SPEAKING = ['never', 'after', 'before'] as const

export interface PracticeSettings {
  /** The meaning is shown as the clue. */
  clue: boolean
  speak: PracticeStep['speak']
  easyPins: boolean
}

export const USUAL_SETTINGS: PracticeSettings = { clue: true, speak: 'after', easyPins: true }

export interface Attempt {
  word: string
  guesses: number
  /** `hard` is solved, but slowly or with a hint. */
  grade: 'easy' | 'hard' | 'missed'
}

/** All that is remembered of one player's way through one list. */
export interface Practice {
  settings: PracticeSettings
  /** Decides the order of the words. */
  seed: number
  attempts: Attempt[]
  /** The round of the last attempt, so that none counts twice. */
  lastRound?: string
  /** The name under which the list was handed out. */
  handout?: string
}

/** After so many misses a word stays missed, so that everybody can finish. */
const MAX_MISSES = 3
/** The most guesses in which a word counts as easy. */
const EASY_WITHIN = { withClue: 2, easyPins: 5, groupedPins: 8 }

/** By word: `hard` also if it was solved only after a miss. A word that was not played has none. */
export function gradesOf(attempts: readonly Attempt[]): Map<string, Attempt['grade']> {
  const grades = new Map<string, Attempt['grade']>()
  for (const { word, grade } of attempts) {
    grades.set(word, grade === 'easy' && grades.has(word) ? 'hard' : grade)
  }
  return grades
}

/** The words that have not been played, and those that come back, longest ago first. */
function wordsLeft(
  words: readonly string[],
  attempts: readonly Attempt[],
): { fresh: string[]; again: string[] } {
  const listed = new Set(words)
  const misses = new Map<string, number>()
  const again = new Set<string>()
  for (const { word, grade } of attempts) {
    const missed = (misses.get(word) ?? 0) + Number(grade === 'missed')
    misses.set(word, missed)
    again.delete(word)
    if (grade === 'missed' && missed < MAX_MISSES && listed.has(word)) again.add(word)
  }
  return { fresh: words.filter((word) => !misses.has(word)), again: [...again] }
}

/** How many words need not be played any more. */
export function countDone(words: readonly string[], attempts: readonly Attempt[]): number {
  const { fresh, again } = wordsLeft(words, attempts)
  return words.length - fresh.length - again.length
}

/** null once the list is through. The list may have been edited since the last word. */
export function nextStep(
  list: OwnList,
  { attempts, seed, settings }: Practice,
): { word: string; step: PracticeStep } | null {
  const { words, language } = list
  const { fresh, again } = wordsLeft(words, attempts)
  const draw = seededRandom(seed + attempts.length)
  const word = fresh.length > 0 ? fresh[draw(fresh.length)] : again[0]
  if (word === undefined) return null
  const { written = word, meaning } = detailsOf(list)[word] ?? {}
  const where =
    fresh.length > 0
      ? { place: words.length - fresh.length + 1, total: words.length }
      : { total: again.length }
  const clue = settings.clue && meaning ? clueOf(meaning, word, language) : undefined
  return { word, step: { ...where, seed, clue, written, speak: settings.speak } }
}

/** A longer meaning that has the word in it gets a gap there. `lion` for LION is a fair clue. */
function clueOf(meaning: string, word: string, language: string): string {
  if (meaning.split(' ').length < 3) return meaning
  return meaning.replace(/\p{L}+/gu, (part) => (spell(part, language) === word ? '…' : part))
}

/** Adds a finished round, unless it is in already or belongs to an earlier way through the list. */
export function withRound(practice: Practice, { round, roundId, mode }: Play): Practice {
  const step = mode.kind === 'practice' ? mode.step : undefined
  const { outcome, guesses, hinted } = statusOf(round)
  if (!outcome || step?.seed !== practice.seed || practice.lastRound === roundId) return practice
  const clued = step.clue !== undefined || step.speak === 'before'
  const within = EASY_WITHIN[clued ? 'withClue' : round.setup.easyPins ? 'easyPins' : 'groupedPins']
  const grade = outcome !== 'won' ? 'missed' : hinted || guesses > within ? 'hard' : 'easy'
  const attempts = [...practice.attempts, { word: round.secret, guesses, grade } as const]
  return { ...practice, attempts, lastRound: roundId }
}
