// What training offers next.
import { dayOf } from '../basics/days'
import { scoreGuess, type Code } from '../game/clue'
import type { Round } from '../game/round'
import { LESSON_OF, TECHNIQUES, type Rating, type Technique } from '../game/techniques'
import { FIRST_LEVEL, orderAt, type Order, type Rated } from './orders'
import { firstAttempts, isClean, progressOf, type Attempt, type Progress } from './player'

/** All that training knows of a player. */
export interface Past {
  /** Oldest first. `dealt` are those that training gave. */
  attempts: (Attempt & { dealt: boolean })[]
  /** Oldest first. `after` is how many of the attempts came before it. */
  lessons: { id: string; date: string; after: number }[]
  /** Positions of their own games in which one secret was left and they guessed another, latest first. */
  oversights: Rated[]
}

export type Next =
  | { kind: 'lesson'; id: 'pins' | (typeof LESSON_OF)[Technique] }
  | { kind: 'again'; round: Round }
  | { kind: 'own'; puzzle: Rated }
  | { kind: 'new'; order: Order }

/** A missed puzzle comes back after so many days, unless it is older, or was missed this often. */
const RETURN = { days: 3, withinDays: 60, misses: 3, missesInARow: 2, perDay: 2 }
/** How many levels above the player's a puzzle from the past may be. */
const STRETCH = 4
/** After so many misses in a row that are put down to one technique, it is taught again. */
const TEACH_AGAIN = 3
/** A day's steps. Its first two lessons count too, but the last step is always a puzzle. */
const DAY = { steps: 5, lessons: 2 }

export const progressIn = ({ attempts, lessons }: Past): Progress =>
  progressOf(
    attempts,
    lessons.map(({ id }) => id),
  )

export function nextOf(past: Past, today: string): Next {
  const progress = progressIn(past)
  const { level, skills } = progress
  const unmet = TECHNIQUES.find((technique) => !skills[technique].met)
  if (past.lessons.length === 0 && !progress.course.some(({ clean }) => clean)) {
    return { kind: 'lesson', id: 'pins' }
  }
  const isDue = unmet && FIRST_LEVEL[unmet] <= level
  // A lesson is tried out in a puzzle before the next, once there is enough for a puzzle.
  const latest = past.lessons.findLast(({ after }) => after === past.attempts.length)
  if (isDue && (!latest || FIRST_LEVEL[unmet] === 1))
    return { kind: 'lesson', id: LESSON_OF[unmet] }
  const stuck = !latest && stuckOn(past, progress)
  if (stuck) return { kind: 'lesson', id: LESSON_OF[stuck] }

  const at = isDue ? FIRST_LEVEL[unmet] - 1 : level
  const taught = latest?.date === today && TECHNIQUES.find((one) => LESSON_OF[one] === latest.id)
  if (taught && (FIRST_LEVEL[taught] <= at || skills[taught].misses >= TEACH_AGAIN))
    return { kind: 'new', order: orderAt(at, taught) }

  const suits = (rating: Rating): boolean =>
    rating.level <= level + STRETCH && rating.needs.every((technique) => skills[technique].met)
  // It would only be missed again, until a new puzzle has gone well.
  const isBeyond = ({ needs }: Rating): boolean =>
    needs.some((technique) => skills[technique].misses >= RETURN.missesInARow)
  const tried = new Map<string, Attempt[]>()
  for (const attempt of firstAttempts(past.attempts)) {
    const shape = shapeOf(attempt.round.secret, attempt.round.given!)
    tried.set(shape, [...(tried.get(shape) ?? []), attempt])
  }

  const returned = [...tried.values()]
    .flatMap((tries) => tries.slice(1))
    .filter(({ date }) => date === today)
  const missed = [...tried.values()].find(
    (tries) => isToReturn(tries, today) && suits(tries[0]!.rating) && !isBeyond(tries[0]!.rating),
  )
  if (missed && returned.length < RETURN.perDay) return { kind: 'again', round: missed[0]!.round }

  const triesAt = ({ secret, rows }: Rated): Attempt[] =>
    tried.get(
      shapeOf(
        secret,
        rows.map(({ guess }) => guess),
      ),
    ) ?? []
  const own = past.oversights.find((puzzle) => suits(puzzle) && triesAt(puzzle).length === 0)
  // One a day, so that there is always something new.
  if (own && !past.oversights.some((puzzle) => triesAt(puzzle)[0]?.date === today))
    return { kind: 'own', puzzle: own }

  return { kind: 'new', order: orderAt(at, weakestOf(progress, at)) }
}

/** The technique that was just missed once too often, unless it was taught on that very day. */
function stuckOn({ lessons }: Past, { skills, course }: Progress): Technique | undefined {
  return TECHNIQUES.find((technique) => {
    const { met, misses, last } = skills[technique]
    const isJustMissed = met && misses > 0 && last === course.length - 1
    return (
      isJustMissed &&
      misses % TEACH_AGAIN === 0 &&
      !lessons.some(({ id, date }) => id === LESSON_OF[technique] && date >= course[last]!.date)
    )
  })
}

function isToReturn(tries: Attempt[], today: string): boolean {
  const { date, round } = tries.at(-1)!
  const days = dayOf(today) - dayOf(date)
  return (
    !isClean(round) &&
    tries.length < RETURN.misses &&
    days >= RETURN.days &&
    days <= RETURN.withinDays
  )
}

/** Among equals, the one that has waited longest, and then the one that was taught last. */
function weakestOf({ skills }: Progress, level: number): Technique {
  const weakness = (technique: Technique): number =>
    skills[technique].mastery === 'mastered' ? Infinity : skills[technique].strength
  const [weakest] = TECHNIQUES.filter((technique) => FIRST_LEVEL[technique] <= level)
    .reverse()
    .sort((one, other) => weakness(one) - weakness(other) || skills[one].last - skills[other].last)
  return weakest!
}

/** What no disguise changes: how the rows score against the secret, and against each other. */
function shapeOf(secret: Code, guesses: readonly Code[]): string {
  const pins = (one: Code, other: Code): string => Object.values(scoreGuess(one, other)).join('/')
  const rows = guesses.map((guess) =>
    [pins(secret, guess), guesses.map((other) => pins(other, guess)).sort()].join(':'),
  )
  return rows.sort().join(' ')
}

export interface Day {
  puzzles: number
  clean: number
  /** Until the day's natural end; below 0 once the player has gone on. */
  left: number
}

export function dayIn({ attempts, lessons }: Past, today: string): Day {
  const dealtOf = (count: number): Attempt[] =>
    attempts.slice(0, count).filter(({ date, dealt }) => date === today && dealt)
  const dealt = dealtOf(attempts.length)
  const taught = lessons
    .filter(({ date }) => date === today)
    .slice(0, DAY.lessons)
    .filter(({ after }, earlier) => dealtOf(after).length + earlier + 1 < DAY.steps).length
  return {
    puzzles: dealt.length,
    clean: dealt.filter(({ round }) => isClean(round)).length,
    left: DAY.steps - taught - dealt.length,
  }
}

/** The new puzzle that follows, at once or after a lesson; none if something from the past does. */
export function orderAfter(past: Past, today: string): Order | undefined {
  const next = nextOf(past, today)
  if (next.kind !== 'lesson') return next.kind === 'new' ? next.order : undefined
  const lessons = [...past.lessons, { id: next.id, date: today, after: past.attempts.length }]
  return orderAfter({ ...past, lessons }, today)
}
