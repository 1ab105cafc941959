// When a word is due. It is worked out from the answers each time, and never stored.
import { createEmptyCard, fsrs, Rating, type Card } from 'ts-fsrs'
import { UNDATED, type GivenAnswer } from './files'

export interface WordStanding {
  /** It was right first time when it was last asked. */
  known: boolean
  /** The day from which it should be asked again. */
  due: string
}

/** Whole days only: within a sitting a missed word comes back anyway. */
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false })

/** By an entry's place in its list. One that has never been asked has none. */
export function standingsOf(answers: readonly GivenAnswer[]): Map<number, WordStanding> {
  const cards = new Map<number, Card>()
  const standings = new Map<number, WordStanding>()
  for (const [entry, grade, date] of answers) {
    const known = grade === 'right'
    if (date === UNDATED) {
      // Nobody knows how long ago that was, so it is due, and its schedule begins afresh.
      standings.set(entry, { known, due: UNDATED })
      continue
    }
    const before = cards.get(entry)
    // Travelling west, a later answer can have an earlier date.
    const day = new Date(Math.max(Date.parse(date), before?.last_review?.getTime() ?? 0))
    const rating = known ? Rating.Good : Rating.Again
    const { card } = scheduler.next(before ?? createEmptyCard(day), day, rating)
    cards.set(entry, card)
    standings.set(entry, { known, due: card.due.toISOString().slice(0, 10) })
  }
  return standings
}

export function countDue(standings: Map<number, WordStanding>, today: string): number {
  return [...standings.values()].filter(({ due }) => due <= today).length
}
