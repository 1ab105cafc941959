// A player's level and mastery. Nothing here is stored: it all follows from the recorded puzzles.
import { statusOf, type Round } from '../game/round'
import { LESSON_OF, LEVELS, TECHNIQUES, type Rating, type Technique } from '../game/techniques'
import { FIRST_LEVEL } from './orders'

/** A finished puzzle, in training or not. */
export interface Attempt {
  date: string
  round: Round
  rating: Rating
}

export type Mastery = 'new' | 'learning' | 'mastered'

interface Skill {
  mastery: Mastery
  /** Rises with each credit, and falls with each miss that is put down to it. */
  strength: number
  /** The clean solves that needed it. */
  credits: number
  /** Its lesson is done, or a puzzle has shown that none is needed. */
  met: boolean
  /** The place of the last attempt that bore on it; -1 without one. */
  last: number
}

export interface Progress {
  level: number
  /** The level, and after the point how far it is to the next. */
  exact: number
  /** `exact` after each attempt that counted. */
  course: { date: string; exact: number; clean: boolean }[]
  skills: Record<Technique, Skill>
}

/** Lessons alone, or one first puzzle, place a player no higher than this. */
const HIGHEST_START = { lessons: 6, puzzle: 8 }
/** A solve this far below the level, or a miss this far above it, says nothing new. */
const FAR = 4
/** The most that a clean solve adds after up to one miss, after two, three, and more. */
const RISES = [1.5, 0.7, 0.4, 0.3]
/** A miss takes as much as this many solves give, so the level rests where one in five is missed. */
const SOLVES_PER_MISS = 4
/** But no more than this, nor than this share of the level. */
const MAX_FALL = { levels: 2, share: 1 / 3 }
/** So many clean solves in a row show that the level is too low, and it rises as it did at first. */
const RUN = 8
const STRENGTH = { mastered: 3, max: 4, miss: 2 }

export function isClean(round: Round): boolean {
  const { outcome, guesses, hinted } = statusOf(round)
  return outcome === 'won' && guesses === 1 && !hinted
}

/** The techniques that a miss is put down to: those that its hints showed, or else its hardest. */
export function blamedFor({ round, rating }: Pick<Attempt, 'round' | 'rating'>): Technique[] {
  const shown = round.moves.flatMap((move) => (move.type === 'hint' && move.technique) || [])
  return shown.length > 0 ? TECHNIQUES.filter((one) => shown.includes(one)) : rating.needs.slice(-1)
}

/** Only the first attempt at the same rows counts, since the player has seen the answer since. */
export function firstAttempts(attempts: readonly Attempt[]): Attempt[] {
  const seen = new Set<string>()
  return attempts.filter(({ round }) => {
    const key = `${round.secret} ${String(round.given)}`
    return !seen.has(key) && seen.add(key)
  })
}

/** From the puzzles, oldest first, and the ids of the lessons done. */
export function progressOf(all: readonly Attempt[], lessons: readonly string[]): Progress {
  const attempts = firstAttempts(all)
  const start = startOf(lessons)
  const course = courseOf(attempts, start)
  const exact = course.at(-1)?.exact ?? start
  const skills = TECHNIQUES.map((one) => [one, skillOf(one, attempts, lessons)])
  return {
    level: Math.floor(exact),
    exact,
    course,
    skills: Object.fromEntries(skills) as Progress['skills'],
  }
}

/** Just below the first level that needs a lesson which is not done. */
function startOf(lessons: readonly string[]): number {
  const untaught = TECHNIQUES.find((technique) => !lessons.includes(LESSON_OF[technique]))
  const below = untaught ? FIRST_LEVEL[untaught] - 1 : Infinity
  return Math.max(LEVELS.min, Math.min(HIGHEST_START.lessons, below))
}

/** The low levels each bring a technique, so none of them is skipped. */
const paceAt = (exact: number): number => (exact < 3 ? 0.5 : exact < 7 ? 1 : 1.5)

function courseOf(attempts: readonly Attempt[], start: number): Progress['course'] {
  let [exact, misses, run, isPlaced] = [start, 0, 0, false]
  return attempts.map(({ date, round, rating: { level } }) => {
    const clean = isClean(round)
    const rise = RISES[Math.min(Math.max(0, misses - 1), RISES.length - 1)]!
    // From the first clean solve on, the puzzles alone decide, so that a CSV file carries the level.
    if (clean && !isPlaced)
      [exact, misses, isPlaced] = [Math.min(level, HIGHEST_START.puzzle), 0, true]
    if (clean && level > exact - FAR) {
      const step = Math.min(paceAt(exact), ++run > RUN ? Infinity : rise)
      exact += Math.max(step, (level - exact) / 2)
    } else if (!clean && level < exact + FAR) {
      const fall = SOLVES_PER_MISS * RISES[Math.min(misses++, RISES.length - 1)]!
      exact -= Math.min(fall, MAX_FALL.levels, exact * MAX_FALL.share)
      run = 0
    }
    exact = Math.max(LEVELS.min, Math.min(LEVELS.max, Math.round(exact * 100) / 100))
    return { date, exact, clean }
  })
}

function skillOf(
  technique: Technique,
  attempts: readonly Attempt[],
  lessons: readonly string[],
): Skill {
  let [strength, credits, last] = [0, 0, -1]
  for (const [at, attempt] of attempts.entries()) {
    const clean = isClean(attempt.round)
    if (!(clean ? attempt.rating.needs : blamedFor(attempt)).includes(technique)) continue
    strength = clean ? Math.min(STRENGTH.max, strength + 1) : Math.max(-1, strength - STRENGTH.miss)
    credits += Number(clean)
    last = at
  }
  const met = credits > 0 || lessons.includes(LESSON_OF[technique])
  const mastery = strength >= STRENGTH.mastered ? 'mastered' : met ? 'learning' : 'new'
  return { mastery, strength, credits, met, last }
}
