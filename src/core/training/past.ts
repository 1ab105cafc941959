// From a player's records to what training knows of them.
import type { Stamp } from '../basics/stamp'
import type { Fact } from '../game/facts'
import type { Rating } from '../game/techniques'
import type { PlayedRecord } from '../stats/record'
import type { Past } from './next'
import type { Rated } from './orders'

/** By the id of a record: what the worker found in a puzzle that training did not deal, or in a game. */
export type Findings = ReadonlyMap<string, Rated | null>

const momentOf = ({ date, time }: Stamp): string => `${date} ${time}`

/** For records that are oldest first. */
export function pastOf(
  records: PlayedRecord[],
  findings: Findings,
  lessons: Fact<'lesson'>[],
): Past {
  const puzzles = records.flatMap((record) => {
    const { id, date, round, mode } = record
    const dealt = mode.kind === 'training'
    const rating: Rating | null | undefined = dealt ? mode.rating : findings.get(id)
    const moment = momentOf(record)
    return round.given && rating ? { moment, attempt: { date, round, rating, dealt } } : []
  })
  return {
    attempts: puzzles.map(({ attempt }) => attempt),
    lessons: lessons.map((lesson) => ({
      id: lesson.value.id,
      date: lesson.date,
      after: puzzles.filter(({ moment }) => moment < momentOf(lesson)).length,
    })),
    oversights: records
      .flatMap(({ id, round }) => (!round.given && findings.get(id)) || [])
      .reverse(),
  }
}
