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

type Mastery = 'new' | 'learning' | 'mastered'

/** What the puzzles alone say of a technique. */
interface TrackRecord {
  /** Rises with each credit, and falls with each miss that is put down to it. */
  strength: number
  /** The clean solves that needed it. */
  credits: number
  /** The misses that were put down to it since its last credit. */
  misses: number
  /** The place of the last attempt that bore on it; -1 without one. */
  last: number
}

interface Skill extends TrackRecord {
  mastery: Mastery
  /** Its lesson is done, or a puzzle has shown that none is needed. */
  met: boolean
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
/** The most that a clean solve adds after no miss, one, two, three, and more. */
const RISES = [1.5, 1.5, 0.7, 0.4, 0.3]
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
  const blamed = TECHNIQUES.filter((one) => shown.includes(one))
  // Bookkeeping ends most hints, and is not what the player was missing.
  if (blamed.length > 1) return blamed.filter((one) => one !== 'last-left')
  return blamed.length > 0 ? blamed : rating.needs.slice(-1)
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
  const start = startOf(lessons)
  const stairs = new Staircase(start)
  const records = byTechnique((): TrackRecord => ({ strength: 0, credits: 0, misses: 0, last: -1 }))
  const course = firstAttempts(all).map((attempt, at) => {
    const clean = isClean(attempt.round)
    for (const technique of clean ? attempt.rating.needs : blamedFor(attempt)) {
      const { strength, credits, misses } = records[technique]
      records[technique] = clean
        ? {
            strength: Math.min(STRENGTH.max, strength + 1),
            credits: credits + 1,
            misses: 0,
            last: at,
          }
        : {
            strength: Math.max(-1, strength - STRENGTH.miss),
            credits,
            misses: misses + 1,
            last: at,
          }
    }
    if (clean) stairs.solve(attempt.rating.level, isReadyForMore(records, stairs.exact))
    else stairs.miss(attempt.rating.level)
    return { date: attempt.date, exact: stairs.exact, clean }
  })
  const skills = byTechnique((technique): Skill => {
    const { strength, credits } = records[technique]
    const met = credits > 0 || lessons.includes(LESSON_OF[technique])
    const mastery = strength >= STRENGTH.mastered ? 'mastered' : met ? 'learning' : 'new'
    return { ...records[technique], met, mastery }
  })
  return { level: Math.floor(stairs.exact), exact: stairs.exact, course, skills }
}

function byTechnique<Value>(make: (technique: Technique) => Value): Record<Technique, Value> {
  return Object.fromEntries(TECHNIQUES.map((one) => [one, make(one)])) as Record<Technique, Value>
}

/** All techniques so far are mastered, and the next has not been tried. */
function isReadyForMore(records: Record<Technique, TrackRecord>, level: number): boolean {
  const open = TECHNIQUES.find((one) => records[one].strength < STRENGTH.mastered)
  return !!open && FIRST_LEVEL[open] > level && records[open].last < 0
}

/** Just below the first level that needs a lesson which is not done. */
function startOf(lessons: readonly string[]): number {
  const untaught = TECHNIQUES.find((technique) => !lessons.includes(LESSON_OF[technique]))
  const below = untaught ? FIRST_LEVEL[untaught] - 1 : Infinity
  return Math.max(LEVELS.min, Math.min(HIGHEST_START.lessons, below))
}

/** The low levels each bring a technique, so none of them is skipped. */
const paceAt = (exact: number): number => (exact < 3 ? 0.5 : exact < 7 ? 1 : 1.5)

/** The level, as it follows solves and misses of puzzles of known levels. */
class Staircase {
  private misses = 0
  private run = 0
  private isPlaced = false

  constructor(public exact: number) {}

  solve(level: number, isReadyForMore: boolean): void {
    // From the first clean solve on, the puzzles alone decide, so that a CSV file carries the level.
    if (!this.isPlaced) [this.exact, this.misses] = [Math.min(level, HIGHEST_START.puzzle), 0]
    this.isPlaced = true
    if (level <= this.exact - FAR) return
    const hurries = ++this.run > RUN || isReadyForMore
    const step = Math.min(paceAt(this.exact), hurries ? Infinity : riseAfter(this.misses))
    // An easier puzzle, such as one that comes back, shows less of what the player can do.
    const share = 1 - Math.max(0, Math.floor(this.exact) - level) / FAR
    this.move(Math.max(share * step, (level - this.exact) / 2))
  }

  miss(level: number): void {
    if (level >= this.exact + FAR) return
    this.run = 0
    const fall = SOLVES_PER_MISS * riseAfter(++this.misses)
    this.move(-Math.min(fall, MAX_FALL.levels, this.exact * MAX_FALL.share))
  }

  private move(by: number): void {
    const rounded = Math.round((this.exact + by) * 100) / 100
    this.exact = Math.max(LEVELS.min, Math.min(LEVELS.max, rounded))
  }
}

const riseAfter = (misses: number): number => RISES[Math.min(misses, RISES.length - 1)]!
